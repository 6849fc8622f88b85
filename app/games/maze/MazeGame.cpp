#include "app/games/maze/MazeGame.h"

#include "app/games/common/FirstPerson.h"
#include "app/games/maze/GameHud.h"
#include "core/run/Run.h"
#include "core/wording/SquareWords.h"

namespace raymaze {

SquareKind MazeGame::kindNow(Square square) const
{
    const SquareKind kind = world().maze->at(square);
    if (isBarrier(kind))
        return world().isBarred(square) ? SquareKind::ShutBarrier : SquareKind::OpenBarrier;
    const bool hasGone = specOf(kind).robot || (keyColour(kind) && world().trail.walked[square]) ||
                         world().doorOpenedAtTick.contains(square);
    return hasGone ? SquareKind::Floor : kind;
}

void MazeGame::fill(Scene& scene, const FrameTime& moment) const
{
    m_worldScene.fill(scene, world(), moment, [this](Square square) { return kindNow(square); });
}

std::vector<GameHud*> MazeGame::createHud() const
{
    const bool hasKeys = std::ranges::any_of(
        allKeyColours, [this](KeyColour colour) { return world().maze->has(keyOf(colour)); });
    return hasKeys ? std::vector<GameHud*>{new KeysHud(world())} : std::vector<GameHud*>();
}

Cue MazeGame::cueOf(const WorldEvent& event) const
{
    const SquareKind kind = world().maze->at(event.square);
    const auto key = [kind] {
        return SquareWords::keyName(keyColour(kind) ? keyColour(kind).value()
                                                    : doorColour(kind).value());
    };
    const Vec2 place = event.square.centre();
    switch (event.kind) {
    case WorldEvent::Kind::KeyTaken:
        return {Sound::Key, {}, [key] { return tr("You have the %1 key").arg(key()); }};
    case WorldEvent::Kind::DoorOpened:
        return {Sound::Door, place, [key] { return tr("The %1 door opens").arg(key()); }};
    case WorldEvent::Kind::DoorNeedsKey:
        return {Sound::Locked, place,
                [key] { return tr("This door needs the %1 key").arg(key()); }};
    case WorldEvent::Kind::Teleported:
        return {Sound::Teleport, {}, [kind] {
                    return tr("You are on the other teleporter %1").arg(symbolOf(kind));
                }};
    case WorldEvent::Kind::GatePassed: return {Sound::Gate};
    case WorldEvent::Kind::GateRefuses:
        return {Sound::Barred, place, LIVE_TR("A gate lets you pass only along its arrows")};
    case WorldEvent::Kind::BarrierRefuses:
        return {Sound::Barred, place, LIVE_TR("A switch opens this barrier")};
    case WorldEvent::Kind::Switched: return {Sound::Switch, {}, LIVE_TR("Every barrier flips")};
    }
    return {};
}

void MazeGame::jumpTo(const Simulation& moment)
{
    setState(moment);
    m_playerBefore.reset();
}

Cues MazeGame::tick(Command command)
{
    const Player before = world().player;
    Cues cues = advance(command);
    m_playerBefore = world().hasJust(WorldEvent::Kind::Teleported) ? world().player : before;
    for (const WorldEvent& event : world().events)
        cues.push_back(cueOf(event));
    if (hasTakenStep(before, world().player))
        cues.push_back({Sound::Step});
    if (world().outcome != Outcome::Unfinished)
        cues.push_back({world().outcome == Outcome::Won ? Sound::Won : Sound::Lost});
    return cues;
}

} // namespace raymaze
