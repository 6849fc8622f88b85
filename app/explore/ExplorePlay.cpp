#include "app/explore/ExplorePlay.h"

#include "app/explore/ExploreHud.h"
#include "core/run/Run.h"
#include "core/wording/SquareWords.h"
#include "render/art/Noise.h"
#include "render/scenery/Props.h"

namespace raymaze {
namespace {

constexpr float doorSlideTicks = 0.3F * ticksPerSecond;

} // namespace

ExplorePlay::ExplorePlay(const RunStart& start)
    : m_state{World(start.maze, start.walking)}, m_props(squaresWithProps(*start.maze))
{
    for (const Square square : world().maze->grid.squares()) {
        const SquareKind kind = world().maze->at(square);
        if (const auto colour = keyColour(kind))
            m_keysInMaze = m_keysInMaze.with(*colour);
        if (doorColour(kind))
            m_doors.push_back(square);
    }
}

Cues ExplorePlay::advance(Command command)
{
    Cues cues;
    for (const ExploreEvent& event : step(m_state, command))
        cues.push_back(cueOf(event));
    return cues;
}

void ExplorePlay::jumpTo(const Simulation& moment)
{
    m_state = *moment.explore();
}

Cue ExplorePlay::cueOf(const ExploreEvent& event)
{
    const auto key = [colour = event.colour] { return SquareWords::keyName(colour); };
    const Vec2 place = event.square.centre();
    switch (event.kind) {
    case ExploreEvent::Kind::KeyTaken:
        return {Sound::Key, {}, [key] { return tr("You have the %1 key").arg(key()); }};
    case ExploreEvent::Kind::DoorOpened:
        return {Sound::Door, place, [key] { return tr("The %1 door opens").arg(key()); }};
    case ExploreEvent::Kind::DoorNeedsKey:
        return {Sound::Locked, place,
                [key] { return tr("This door needs the %1 key").arg(key()); }};
    }
    return {};
}

bool ExplorePlay::stillHolds(Square square) const
{
    const bool isTakenKey = keyColour(world().maze->at(square)) && world().trail.walked[square];
    return !isTakenKey && !world().doorOpenedAtTick.contains(square);
}

void ExplorePlay::fill(Scene& scene, const FrameTime& moment) const
{
    for (const Square square : m_props) {
        if (stillHolds(square))
            addProp(scene, world().maze->at(square), square, moment.animationSeconds());
    }
    for (const Square door : m_doors) {
        float opening = 0;
        if (const auto opened = world().doorOpenedAtTick.find(door);
            opened != world().doorOpenedAtTick.end())
            opening = moment.reducesMotion
                          ? 1
                          : smoothStep(0, doorSlideTicks, float(moment.tick - opened->second));
        scene.blocks[door].opening = opening;
    }
}

QString ExplorePlay::goal() const
{
    if (m_doors.empty())
        return tr("Find the green portal, as quickly as you can.");
    return tr("Find the green portal. On the way, open %n door(s): a key has the colour and the "
              "shape of its door.",
              nullptr, int(m_doors.size()));
}

std::vector<GameHud*> ExplorePlay::createHud() const
{
    return {new ExploreHud(*this)};
}

} // namespace raymaze
