#pragma once

#include "core/base/Square.h"
#include "core/maze/Prop.h"
#include "core/maze/SquareKind.h"
#include "core/maze/Weapon.h"

#include <QByteArray>
#include <QString>

#include <map>
#include <memory>

namespace raymaze {

struct BoardDefinition;

enum class ThingKind {
    Sign,
    Picture,
    Prop,
    Treasure,
    Secret,
    Channel,
    Lock,
    Weapon,
    Boss,
    Generator
};

/// The squares on which a kind of thing can stand.
enum class Footing { Wall, InnerWall, Floor, SwitchOrBarrier };

/// What the rules, the file format and the editor know of a kind of thing. Its name, its look in
/// the view and its mark on plans are each a switch in the layer that they belong to.
struct ThingSpec {
    const char* storedAs = nullptr;
    Footing footing = Footing::Floor;
    /// Which of a Thing's fields it uses. A text is read by facing the thing.
    bool hasText = false;
    bool hasPicture = false;
    /// It comes in several sorts. See visitVariety().
    bool hasVariety = false;
    bool hasChannel = false;
    bool hasBoard = false;
    /// It bars the way until the player has opened it.
    bool isDoor = false;
    /// The result of a game counts how many of them the player has found.
    bool isToFind = false;
    /// It belongs to the fight, and so to a mode with robots.
    bool needsRobots = false;
};

constexpr ThingSpec specOf(ThingKind kind)
{
    switch (kind) {
    case ThingKind::Sign: return {.storedAs = "sign", .footing = Footing::Wall, .hasText = true};
    case ThingKind::Picture:
        return {
            .storedAs = "picture", .footing = Footing::Wall, .hasText = true, .hasPicture = true};
    case ThingKind::Prop: return {.storedAs = "prop", .hasVariety = true};
    case ThingKind::Treasure: return {.storedAs = "treasure", .isToFind = true};
    case ThingKind::Secret:
        return {
            .storedAs = "secret", .footing = Footing::InnerWall, .isDoor = true, .isToFind = true};
    case ThingKind::Channel:
        return {.storedAs = "channel", .footing = Footing::SwitchOrBarrier, .hasChannel = true};
    case ThingKind::Lock: return {.storedAs = "lock", .hasBoard = true, .isDoor = true};
    case ThingKind::Weapon: return {.storedAs = "weapon", .hasVariety = true, .needsRobots = true};
    case ThingKind::Boss: return {.storedAs = "boss", .hasVariety = true, .needsRobots = true};
    case ThingKind::Generator: return {.storedAs = "generator", .needsRobots = true};
    }
    return {};
}

constexpr const char* storedNameOfThing(ThingKind kind)
{
    return specOf(kind).storedAs;
}

inline constexpr auto allThingKinds = enumValues<ThingKind, storedNameOfThing>();
inline constexpr auto thingKindNames = enumNames<ThingKind, storedNameOfThing>();

/// What stands on a square and needs more than a symbol. Its ThingSpec says which fields count.
struct Thing {
    static constexpr int longestText = 500;

    ThingKind kind = ThingKind::Sign;
    QString text;
    /// A PNG or JPEG file.
    QByteArray picture;
    Prop prop = Prop::Lamp;
    Channel channel = Channel::First;
    std::shared_ptr<const BoardDefinition> board;
    Weapon weapon = Weapon::Spread;
    Boss boss = Boss::Overseer;

    /// Returns the robot that starts in its place, if it is one.
    std::optional<RobotKind> robot() const;

    bool operator==(const Thing& other) const;
};

/// Calls `visit` with the field that says of which sort a thing is, and with the names of all
/// sorts. A file has that field under the name of the thing's kind.
template <typename AnyThing, typename Visitor>
void visitVariety(AnyThing& thing, Visitor visit)
{
    if (thing.kind == ThingKind::Prop)
        visit(thing.prop, propNames);
    else if (thing.kind == ThingKind::Weapon)
        visit(thing.weapon, weaponNames);
    else if (thing.kind == ThingKind::Boss)
        visit(thing.boss, bossNames);
}

using Things = std::map<Square, Thing>;

/// Checks whether two pictures are the same file. That is quick if one is a copy of the other.
bool isSamePicture(const QByteArray& one, const QByteArray& other);

} // namespace raymaze
