#include "app/games/maze/MazeGame.h"

#include "app/games/common/FirstPerson.h"
#include "app/games/maze/GameHud.h"
#include "core/run/Run.h"
#include "core/wording/SquareWords.h"
#include "core/wording/ThingWords.h"

namespace raymaze {

const WorldScene& MazeGame::worldScene() const
{
    if (m_followedMaze != world().maze.get())
        m_worldScene.emplace(*world().maze);
    m_followedMaze = world().maze.get();
    if (m_hasChanged)
        m_worldScene->follow(world(), [this](Square square) { return hasGone(square); });
    m_hasChanged = false;
    return *m_worldScene;
}

void MazeGame::fill(Scene& scene, const FrameTime& moment) const
{
    worldScene().fill(scene, world(), moment);
}

bool MazeGame::isBusy() const
{
    constexpr double creeping = 0.0005;
    return length(world().player.velocity) > creeping;
}

std::vector<MazeGame::Tally> MazeGame::tallies() const
{
    std::vector<Tally> all;
    for (const ThingKind kind : allThingKinds) {
        if (specOf(kind).isToFind && !world().maze->find(kind).empty())
            all.push_back(
                {[kind] { return ThingWords::plural(kind); },
                 [this, kind] { return ThingWords::tally(*world().maze, kind, world().found); }});
    }
    return all;
}

std::vector<GameHud*> MazeGame::createHud() const
{
    const bool hasKeys = std::ranges::any_of(
        allKeyColours, [this](KeyColour colour) { return world().maze->has(keyOf(colour)); });
    std::vector<GameHud*> parts;
    if (world().maze->has(SquareKind::Switch))
        parts.push_back(new ChannelsHud(world()));
    if (hasKeys)
        parts.push_back(new KeysHud(world()));
    return parts;
}

Cue MazeGame::cueOf(const WorldEvent& event) const
{
    const SquareKind kind = world().maze->at(event.square);
    const auto key = [kind] {
        return SquareWords::keyName(keyColour(kind) ? keyColour(kind).value()
                                                    : doorColour(kind).value());
    };
    const Vec2 place = event.square.centre();
    const auto channel = [which = world().maze->contentsOf(event.square).channel()] {
        return ThingWords::name(which);
    };
    const auto tally = [this](ThingKind ofKind) {
        return [maze = world().maze, found = world().found, ofKind] {
            return ThingWords::tally(*maze, ofKind, found);
        };
    };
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
        return {Sound::Barred, place, [channel] {
                    return tr("The switch with the %1 opens this barrier").arg(channel());
                }};
    case WorldEvent::Kind::Switched:
        return {Sound::Switch, {}, [channel] {
                    return tr("The barriers with the %1 flip").arg(channel());
                }};
    case WorldEvent::Kind::TreasureTaken:
        return {Sound::Treasure, {}, [count = tally(ThingKind::Treasure)] {
                    return tr("Treasure! %1").arg(count());
                }};
    case WorldEvent::Kind::SecretNear: return {Sound::Draught, place};
    case WorldEvent::Kind::SecretOpened:
        return {Sound::SecretOpens, place,
                [count = tally(ThingKind::Secret)] { return tr("A secret! %1").arg(count()); }};
    case WorldEvent::Kind::LockReached: return {Sound::Locked, place};
    case WorldEvent::Kind::LockOpened: return {Sound::Door, place, LIVE_TR("The lock opens")};
    case WorldEvent::Kind::ExitRefuses:
        return {Sound::Barred, place,
                LIVE_TR("The portal is sealed while a generator or a boss stands")};
    case WorldEvent::Kind::TextFaced:
        return {.spoken = [maze = world().maze, square = event.square] {
            return ThingWords::reading(*maze, square);
        }};
    }
    return {};
}

void MazeGame::jumpTo(const Simulation& moment)
{
    setState(moment);
    m_hasChanged = true;
    m_playerBefore.reset();
}

Cues MazeGame::tick(Command command)
{
    const Player before = world().player;
    const bool awaitedChoice = awaitsChoice();
    Cues cues = advance(command);
    m_hasChanged = true;
    m_playerBefore =
        awaitedChoice || world().hasJust(WorldEvent::Kind::Teleported) ? world().player : before;
    for (const WorldEvent& event : world().events)
        cues.push_back(cueOf(event));
    if (hasTakenStep(before, world().player))
        cues.push_back({Sound::Step});
    if (world().outcome != Outcome::Unfinished)
        cues.push_back({world().outcome == Outcome::Won ? Sound::Won : Sound::Lost});
    return cues;
}

} // namespace raymaze
