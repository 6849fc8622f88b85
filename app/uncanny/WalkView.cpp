#include "app/uncanny/WalkView.h"

#include "app/input/Controls.h"
#include "app/input/Steering.h"
#include "app/input/TouchControls.h"
#include "app/play/FirstPerson.h"
#include "app/play/Vignette.h"
#include "app/uncanny/BoardArea.h"
#include "app/uncanny/BoardWalk.h"
#include "core/wording/RulesWords.h"

namespace raymaze {

class WalkView::FocusedSteering : public Steering {
public:
    FocusedSteering(Controls& controls, QWidget& area) : Steering(controls, &area), m_area(area) {}

    Command nextCommand(const World& world) override
    {
        if (m_area.hasFocus())
            return Steering::nextCommand(world);
        reset();
        return {};
    }

private:
    const QWidget& m_area;
};

WalkView::WalkView(BoardSession& session, Controls& controls, Mixer& mixer, BoardArea& area)
    : m_session(session)
    , m_controls(controls)
    , m_mixer(mixer)
    , m_area(area)
    , m_steering(std::make_unique<FocusedSteering>(controls, area))
{
    area.setOverlay(m_steering->touch());
    Pointer* pointer = &m_steering->pointer();
    QObject::connect(pointer, &Pointer::middleClicked, pointer, &Pointer::disengage);
    QObject::connect(&area, &BoardArea::focusLost, pointer, &Pointer::disengage);
    // Only on a click, because the buttons and the coach need the mouse too.
    QObject::connect(&area, &BoardArea::clicked, pointer, [this, pointer] {
        if (m_walk && !pointer->isEngaged())
            m_steering->engagePointer();
    });
}

WalkView::~WalkView() = default;

void WalkView::setWalking(bool isWalking)
{
    if (isWalking && !m_walk) {
        m_steering->reset();
        m_walk = std::make_unique<BoardWalk>(m_session, *m_steering, m_mixer);
    } else if (!isWalking) {
        m_steering->pointer().disengage();
        m_walk.reset();
    }
    m_steering->touch().setWanted(isWalking);
}

void WalkView::resetSteering()
{
    m_steering->reset();
}

void WalkView::dropTextures()
{
    if (m_walk)
        m_walk->dropScene();
}

QString WalkView::caption() const
{
    QString facing = tr("Facing %1").arg(RulesWords::name(m_walk->facing()));
    if (m_controls.device() != Controls::Device::KeyboardAndMouse)
        return facing;
    return m_steering->pointer().isEngaged() ? tr("%1 · Tab frees the mouse").arg(facing)
                                             : tr("%1 · Click to look round").arg(facing);
}

std::shared_ptr<const Scene> WalkView::nextFrame(std::chrono::nanoseconds elapsed,
                                                 bool showsNumbers)
{
    const Settings& settings = m_controls.settings();
    m_walk->advance(atGameSpeed(elapsed, settings));
    m_area.setFacing(m_walk->facing());
    m_area.setCaption(caption());
    std::shared_ptr<const Scene> scene = m_walk->scene(settings, showsNumbers);
    m_area.vignette().follow(scene->camera, m_walk->seconds());
    return scene;
}

} // namespace raymaze
