#include "app/menus/dialogs/ViewPreview.h"

#include "app/games/common/FirstPerson.h"
#include "app/widgets/ComfortAids.h"
#include "core/formats/MazeFile.h"
#include "render/art/Themes.h"
#include "render/scenery/MazeScene.h"
#include "render/scenery/Props.h"
#include "render/widgets/LiveWidgets.h"

namespace raymaze {
namespace {

constexpr int previewFramesPerSecond = 30;
constexpr Square previewExit{5, 3};

/// Builds the corridor in the theme of the game behind the dialog, whose textures are in memory
/// already.
Scene previewCorridor()
{
    const Maze maze = *parseMaze(R"(
        ########
        ####.###
        ####.###
        #S...E.#
        ###.####
        ###.####
        ########)");
    Scene scene = emptyScene(maze, themeInMemory().value_or(Theme::Keep));
    scene.camera.position = maze.find(SquareKind::Start).front().centre();
    return scene;
}

} // namespace

ViewPreview::ViewPreview(const Settings& settings) : CpuView(nullptr), m_settings(settings)
{
    setLiveAccessibleName(this, LIVE_TR("Preview"));
    setMinimumHeight(80);
    new CentreDot(settings, this);
    m_timer.setInterval(1000 / previewFramesPerSecond);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_seconds += 1.0 / previewFramesPerSecond;
        refresh();
    });
    connect(&settings, &Settings::changed, this, &ViewPreview::refresh);
}

void ViewPreview::paintEvent(QPaintEvent* event)
{
    // The scene is built only now, so that a game which pauses for the dialog can free its own
    // textures first.
    if (!m_corridor) {
        m_corridor = std::make_shared<Scene>(previewCorridor());
        refresh();
    }
    CpuView::paintEvent(event);
}

void ViewPreview::refresh()
{
    if (!m_corridor)
        return;
    m_corridor->clearContents();
    addContents(*m_corridor, {SquareKind::Exit}, previewExit, m_seconds);
    applyViewSettings(*m_corridor, m_settings, m_seconds * WalkTuning::current().speed);
    present(m_corridor);

    if (m_settings.reducesMotion())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
}

} // namespace raymaze
