#include "app/dialogs/ViewPreview.h"

#include "app/settings/ViewSettings.h"
#include "app/widgets/CentreDot.h"
#include "core/formats/MazeFile.h"
#include "core/world/World.h"
#include "render/scenery/MazeScene.h"
#include "render/scenery/Props.h"
#include "render/widgets/LiveWidgets.h"

namespace raymaze {
namespace {

constexpr int previewFramesPerSecond = 30;
constexpr Square previewExit{5, 3};

Maze previewMaze()
{
    return *parseMaze(R"(
        ########
        ####.###
        ####.###
        #S...E.#
        ###.####
        ###.####
        ########)");
}

} // namespace

ViewPreview::ViewPreview(const Settings& settings)
    : CpuView(nullptr)
    , m_settings(settings)
    , m_corridor(std::make_shared<Scene>(stillScene(previewMaze(), Theme::Keep)))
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
    refresh();
}

void ViewPreview::refresh()
{
    m_corridor->clearContents();
    addProp(*m_corridor, SquareKind::Exit, previewExit, m_seconds);
    applyViewSettings(*m_corridor, m_settings, m_seconds * WalkTuning::current().speed);
    present(m_corridor);

    if (m_settings.reducesMotion())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
}

} // namespace raymaze
