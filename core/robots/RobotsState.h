#pragma once

#include "core/base/Random.h"
#include "core/robots/RobotsEvent.h"
#include "core/robots/RobotsTuning.h"
#include "core/world/World.h"

#include <set>

namespace raymaze {

/// The mazes that follow the first in an expedition.
using LaterFloors = std::vector<std::shared_ptr<const Maze>>;

/// What a player has destroyed and found, and how much there was, on one floor or on several.
struct Findings {
    struct Count {
        int some = 0;
        int all = 0;

        bool operator==(const Count&) const = default;
    };

    Count robots;
    std::map<ThingKind, Count> things;

    bool operator==(const Findings&) const = default;
};

/// The player's weapons.
struct Arsenal {
    std::set<Weapon> carried{Weapon::Blaster};
    Weapon inHand = Weapon::Blaster;
    int readyAtTick = 0;
    std::optional<int> chargedAtTick;
    std::optional<int> lastShotTick;
    int shots = 0;
    /// The shots that did some damage.
    int shotsLanded = 0;

    bool operator==(const Arsenal&) const = default;
};

/// A game of Robots, in one maze or through the floors of an expedition.
struct RobotsState {
    static constexpr int fullCharge = 100;

    RobotsState(World firstWorld, const RobotsTuning& robotsTuning, Seed gameSeed,
                LaterFloors floors = {});

    // These belong to the present floor.
    World world;
    Random random;
    /// Destroyed robots stay in the list, so an index always means the same robot.
    std::vector<Robot> robots;
    std::vector<Bolt> bolts;
    /// The squares whose cell or weapon is gone.
    std::set<Square> takenPickups;
    int shortestRouteSteps = 0;
    /// Once a floor is finished, nothing happens until the player has picked one of these.
    std::vector<Upgrade> offer;

    // These carry over.
    RobotsTuning tuning;
    Seed seed;
    LaterFloors laterFloors;
    int floor = 0; ///< counted from 0
    Findings onEarlierFloors;
    int shield = fullCharge;
    double energy = fullCharge;
    int safeUntilTick = 0;
    Arsenal arsenal;
    /// In the order in which they were taken.
    std::vector<Upgrade> upgrades;
    /// When each upgrade that has a time was last set off on this floor.
    std::map<Upgrade, int> triggeredAtTick;
    Vec2 dashDirection;
    /// The kind of robot that hit the player last.
    std::optional<RobotKind> lastHitBy;

    bool isExpedition() const { return !laterFloors.empty(); }
    int floorCount() const { return int(laterFloors.size()) + 1; }
    int floorsFinished() const
    {
        return floor + (world.outcome == Outcome::Won || !offer.empty() ? 1 : 0);
    }
    int costOfAHit() const
    {
        return tuning.noDamage ? 0 : tuning.boltDamage + int(floor * tuning.damagePerFloor);
    }
    int robotsLeft() const;
    Findings::Count robotsOnThisFloor() const;
    /// Returns the shield that the end of the present floor gives back.
    int repairEarned() const;
    /// Adds the present floor to the earlier ones.
    Findings findings() const;
    /// Returns the share of the shots that did some damage, which is 0 without a shot.
    double accuracy() const { return double(arsenal.shotsLanded) / std::max(arsenal.shots, 1); }

    bool has(Upgrade upgrade) const
    {
        return std::ranges::find(upgrades, upgrade) != upgrades.end();
    }
    /// Checks whether an upgrade was set off less than its time ago.
    bool isRunning(Upgrade upgrade) const
    {
        const auto found = triggeredAtTick.find(upgrade);
        return found != triggeredAtTick.end() &&
               world.ticks < found->second + tuning.of(upgrade).ticks;
    }
    bool isReady(Upgrade upgrade) const { return has(upgrade) && !isRunning(upgrade); }

    void addShield(int amount) { shield = std::min(shield + amount, fullCharge); }
    void addEnergy(double amount) { energy = std::min<double>(energy + amount, fullCharge); }
    /// Works out which hives are shielded, and what seals the exit. Call it when a boss or a
    /// generator has fallen or risen.
    void reviewSeals();
    void enterNextFloor();

    bool operator==(const RobotsState&) const = default;

private:
    void placeRobots();
};

} // namespace raymaze
