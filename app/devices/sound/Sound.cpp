#include "app/devices/sound/Sound.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cmath>

namespace raymaze {
namespace {

class Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    static QString name(Sound sound)
    {
        switch (sound) {
        case Sound::Key: return tr("A key chimes");
        case Sound::Door: return tr("A door slides");
        case Sound::Locked: return tr("A lock rattles");
        case Sound::PortalHum: return tr("The portal hums");
        case Sound::RobotWarns: return tr("A robot takes aim");
        case Sound::RobotFires: return tr("A robot fires");
        case Sound::RobotDestroyed: return tr("A robot explodes");
        case Sound::PlayerHit: return tr("You are hit");
        case Sound::Teleport: return tr("A teleporter whooshes");
        case Sound::Gate: return tr("A gate clicks");
        case Sound::Switch: return tr("A switch clacks, and barriers rumble");
        case Sound::Barred: return tr("The way is barred");
        case Sound::Treasure: return tr("Coins clink");
        case Sound::Draught: return tr("A draught whistles in the wall");
        case Sound::SecretOpens: return tr("A wall grinds aside");
        case Sound::TurretWarns: return tr("A turret spins up");
        case Sound::HunterRuns: return tr("A hunter screeches");
        case Sound::HunterWarns: return tr("A hunter crackles");
        case Sound::Discharge: return tr("A hunter discharges");
        case Sound::GuardWarns: return tr("A guard opens its shield");
        case Sound::ShotGlances: return tr("A shot glances off armour");

        case Sound::GeneratorWarns: return tr("A generator opens");
        case Sound::BossRoars: return tr("The boss roars");
        case Sound::FanWarns: return tr("The boss aims a fan of bolts");
        case Sound::RingWarns: return tr("The boss readies a ring of bolts");
        case Sound::ChargeWarns: return tr("The Ram lowers its head");
        case Sound::BeamWarns: return tr("The Hive aims its beam");
        case Sound::Volley: return tr("A volley flies");
        case Sound::Charge: return tr("The Ram charges");
        case Sound::Beam: return tr("A beam burns");
        case Sound::Crash: return tr("The Ram crashes");
        case Sound::BossFalls: return tr("The boss explodes");
        case Sound::ExitOpens: return tr("The portal opens");
        case Sound::SpreadShot:
        case Sound::LanceCharges:
        case Sound::LanceShot:
        case Sound::WeaponChanged:
        case Sound::WeaponTaken:
        case Sound::Dash:
        case Sound::HitAbsorbed:
        case Sound::Spark:
        case Sound::Step:
        case Sound::Won:
        case Sound::Lost:
        case Sound::RobotHit:
        case Sound::Shot:
        case Sound::Cell:
        case Sound::Append:
        case Sound::Refused:
        case Sound::Count: break;
        }
        return {};
    }

    static QString placed(const QString& name, Bearing::Side side)
    {
        switch (side) {
        case Bearing::Side::Ahead: return tr("↑ %1, ahead").arg(name);
        case Bearing::Side::Right: return tr("%1, on the right →").arg(name);
        case Bearing::Side::Behind: return tr("↓ %1, behind").arg(name);
        case Bearing::Side::Left: return tr("← %1, on the left").arg(name);
        case Bearing::Side::Here: break;
        }
        return name;
    }
};

} // namespace

Bearing Bearing::of(Vec2 place, Vec2 listener, Vec2 forward, double range)
{
    constexpr double withinReach = 0.5;
    const Vec2 offset = place - listener;
    const double distance = length(offset);
    const double nearness = std::max(1 - distance / range, 0.0);
    const double ahead = dot(offset, forward);
    const double right = dot(offset, rightOf(forward));
    Bearing bearing{float(nearness * nearness), float(right / std::max(distance, withinReach))};
    if (distance < withinReach)
        return bearing;
    if (std::abs(ahead) >= std::abs(right))
        bearing.side = ahead > 0 ? Side::Ahead : Side::Behind;
    else
        bearing.side = right > 0 ? Side::Right : Side::Left;
    return bearing;
}

bool isWarning(Sound sound)
{
    using enum Sound;
    constexpr std::array warnings{RobotWarns, TurretWarns, HunterWarns, GuardWarns, GeneratorWarns,
                                  FanWarns,   RingWarns,   ChargeWarns, BeamWarns};
    return std::ranges::count(warnings, sound) > 0;
}

bool isCue(Sound sound)
{
    return isWarning(sound) || sound == Sound::PortalHum || sound == Sound::Draught ||
           sound == Sound::Refused;
}

double rangeOf(Sound sound)
{
    // The hum's range is short, because it passes through walls and would reveal the way out.
    return sound == Sound::PortalHum ? 6 : 22;
}

QString captionOf(Sound sound, Bearing::Side side)
{
    const QString name = Captions::name(sound);
    return name.isEmpty() ? name : Captions::placed(name, side);
}

} // namespace raymaze
