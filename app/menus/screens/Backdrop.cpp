#include "app/menus/screens/Backdrop.h"

#include "app/games/common/FirstPerson.h"
#include "core/formats/MazeFile.h"
#include "render/scenery/MazeScene.h"
#include "render/scenery/Props.h"

#include <QWidget>

namespace raymaze {
namespace {

constexpr Vec2 hallCentre{7.5, 7.5};
constexpr double orbitRadius = 2.35;
constexpr double orbitDegreesPerSecond = 3;
// Puts the portal to the right of the menu.
constexpr double glanceDegrees = -14;

Maze hallMaze()
{
    return *parseMaze(R"(
        ###############
        #.....#.#.....#
        #.###.#B#.###.#
        #.#.........#.#
        #.#.#.....#.#.#
        #..........a..#
        ###.........###
        #.A....E....C.#
        ###.........###
        #..c..........#
        #.#.#.....#.#.#
        #.#......b..#.#
        #.###.#.#.###.#
        #.....#.#.....#
        ###############)");
}

} // namespace

Backdrop::Backdrop(const Settings& settings, const QWidget& window)
    : m_settings(settings)
    , m_window(window)
    , m_hall(hallMaze())
    , m_scene(std::make_shared<Scene>(emptyScene(m_hall, Theme::Keep)))
{}

bool Backdrop::isMoving() const
{
    return !m_settings.reducesMotion() && m_window.isActiveWindow();
}

std::shared_ptr<const Scene> Backdrop::nextFrame(std::chrono::nanoseconds elapsed)
{
    if (isMoving())
        m_seconds += std::chrono::duration<double>(elapsed).count();
    m_scene->clearContents();
    for (const Square square : m_hall.grid.squares())
        addContents(*m_scene, m_hall.contentsOf(square), square, m_seconds);

    const double inward = -28 + m_seconds * orbitDegreesPerSecond;
    m_scene->camera.position = hallCentre - directionOfDegrees(inward) * orbitRadius;
    m_scene->camera.forward = directionOfDegrees(inward + glanceDegrees);
    applyViewSettings(*m_scene, m_settings);
    return m_scene;
}

} // namespace raymaze
