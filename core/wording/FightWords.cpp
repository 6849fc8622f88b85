#include "core/wording/FightWords.h"

#include "core/robots/RobotsTuning.h"
#include "core/wording/SquareWords.h"
#include "core/world/Command.h"

namespace raymaze {

QString FightWords::name(RobotKind kind)
{
    switch (kind) {
    case RobotKind::Patroller: return SquareWords::name(SquareKind::Robot);
    case RobotKind::Turret: return SquareWords::name(SquareKind::Turret);
    case RobotKind::Hunter: return SquareWords::name(SquareKind::Hunter);
    case RobotKind::Guard: return SquareWords::name(SquareKind::Guard);
    case RobotKind::Generator: return tr("Generator");
    case RobotKind::Overseer: return tr("The Overseer");
    case RobotKind::Ram: return tr("The Ram");
    case RobotKind::Hive: return tr("The Hive");
    }
    return {};
}

QString FightWords::lesson(RobotKind kind)
{
    switch (kind) {
    case RobotKind::Patroller:
        return tr("When a robot glows orange, step aside or break its line of sight.");
    case RobotKind::Turret:
        return tr("A turret never moves, sees far, and fires three bolts along one line. Cross "
                  "while it reloads.");
    case RobotKind::Hunter:
        return tr(
            "A hunter runs at you, and discharges from close by. Back away: one hit destroys it.");
    case RobotKind::Guard:
        return tr("Shots glance off a guard's shield, which opens only while it warns. It turns "
                  "slowly, and its back is bare.");
    case RobotKind::Generator:
        return tr("A generator builds hunters while it sees you, and keeps the exit shut until it "
                  "falls.");
    case RobotKind::Overseer:
        return tr("The Overseer's bolts fly along the marks on the floor. Stand between them, or "
                  "behind a column.");
    case RobotKind::Ram:
        return tr("Step out of the Ram's lane, and shoot while it is dazed from the crash.");
    case RobotKind::Hive:
        return tr("The Hive is shielded while its generators stand. Keep moving, or take cover, "
                  "when its beam comes.");
    }
    return {};
}

QString FightWords::use(Weapon weapon)
{
    switch (weapon) {
    case Weapon::Blaster:
        return tr("It is quick and cheap, and the best against a robot that is far away.");
    case Weapon::Spread:
        return tr(
            "It reaches only a few squares, but hardly misses a hunter, and wrecks what is close.");
    case Weapon::Lance:
        return tr("It charges for a moment. Then it fells a turret or a guard at once, right "
                  "through a shield.");
    }
    return {};
}

QString FightWords::name(Upgrade upgrade)
{
    switch (upgrade) {
    case Upgrade::Pierce: return tr("Piercing shots");
    case Upgrade::Dash: return tr("Dash");
    case Upgrade::Siphon: return tr("Siphon");
    case Upgrade::Interceptor: return tr("Interceptor");
    case Upgrade::Chain: return tr("Chain reaction");
    case Upgrade::Counter: return tr("Counter shot");
    case Upgrade::FirstStrike: return tr("First strike");
    case Upgrade::Graze: return tr("Close shave");
    case Upgrade::Coil: return tr("Shock coil");
    case Upgrade::Aegis: return tr("Aegis");
    case Upgrade::Ricochet: return tr("Ricochet");
    case Upgrade::Frost: return tr("Frost");
    case Upgrade::SecondWind: return tr("Second wind");
    case Upgrade::Frenzy: return tr("Frenzy");
    }
    return {};
}

QString FightWords::list(const std::vector<Upgrade>& upgrades)
{
    QStringList names;
    for (const Upgrade upgrade : upgrades)
        names << name(upgrade);
    return tr("Upgrades: %1").arg(names.join(", "));
}

QString FightWords::effect(Upgrade upgrade, const RobotsTuning& tuning)
{
    const auto decimal = [](double number) {
        return QString::number(number).replace(u'.', tr(".", "the decimal sign"));
    };
    const QString amount = QString::number(tuning.of(upgrade).amount);
    const QString range = decimal(tuning.of(upgrade).range);
    const QString seconds = decimal(double(tuning.of(upgrade).ticks) / ticksPerSecond);
    switch (upgrade) {
    case Upgrade::Pierce:
        return tr("Every shot goes through a guard's shield, and on into the robots behind.");
    case Upgrade::Dash:
        return tr("Dart %1 squares the way that you walk, unharmed. It is ready again after %2 s.")
            .arg(range, seconds);
    case Upgrade::Siphon:
        return tr("Each robot that falls within %1 squares of you mends your shield by %2, unless "
                  "a generator built it.")
            .arg(range, amount);
    case Upgrade::Interceptor: return tr("Your shots destroy the bolts in their way.");
    case Upgrade::Chain:
        return tr("A robot that falls deals %1 hits to all in its sight within %2 squares.")
            .arg(amount, range);
    case Upgrade::Counter:
        return tr("A robot that is warning takes %1 times the damage.").arg(amount);
    case Upgrade::FirstStrike:
        return tr("A shot that comes %2 s or more after your last is %1 hits stronger.")
            .arg(amount, seconds);
    case Upgrade::Graze:
        return tr("A bolt that just misses you fills your energy, and mends a shield below half by "
                  "%1. It works once in %2 s.")
            .arg(amount, seconds);
    case Upgrade::Coil:
        return tr("Every %2 s, a spark hits the nearest small robot within %1 squares, even behind "
                  "you.")
            .arg(range, seconds);
    case Upgrade::Aegis: return tr("Once in %1 s, a hit costs you nothing.").arg(seconds);
    case Upgrade::Ricochet:
        return tr("A shot that hits a wall jumps to a robot within %1 squares, even round a "
                  "corner.")
            .arg(range);
    case Upgrade::Frost:
        return tr("A robot that you hit, and all within %1 squares of it, move and warn slowly for "
                  "%2 s.")
            .arg(range, seconds);
    case Upgrade::SecondWind:
        return tr("Once on each floor, a broken shield comes back with %1.").arg(amount);
    case Upgrade::Frenzy:
        return tr("For %1 s after a kill, your shots are quicker and cost no energy.").arg(seconds);
    }
    return {};
}

} // namespace raymaze
