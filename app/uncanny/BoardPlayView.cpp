#include "app/uncanny/BoardPlayView.h"

#include "app/input/Controls.h"
#include "app/input/TouchControls.h"
#include "app/play/FirstPerson.h"
#include "app/play/Vignette.h"
#include "app/settings/Settings.h"
#include "app/sound/Mixer.h"
#include "app/uncanny/BoardButtons.h"
#include "app/uncanny/BoardHeader.h"
#include "app/uncanny/BoardNarrator.h"
#include "app/uncanny/BoardSession.h"
#include "app/uncanny/BoardSidebar.h"
#include "app/uncanny/BoardStatus.h"
#include "app/uncanny/BoardWalk.h"
#include "app/uncanny/CoachView.h"
#include "app/widgets/Look.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/Announce.h"
#include "render/widgets/Restyle.h"

#include <QKeyEvent>

namespace raymaze {
namespace {

std::optional<Direction> directionOfKey(Action action)
{
    switch (action) {
    case Action::Forward: return Direction::North;
    case Action::Back: return Direction::South;
    case Action::StepLeft:
    case Action::TurnLeft: return Direction::West;
    case Action::StepRight:
    case Action::TurnRight: return Direction::East;
    default: return std::nullopt;
    }
}

Sound soundOf(MoveResult result)
{
    switch (result) {
    case MoveResult::Moved: return Sound::Step;
    case MoveResult::Appended: return Sound::Append;
    case MoveResult::WasReset: return Sound::Door;
    case MoveResult::Solved: return Sound::Won;
    default: return Sound::Refused;
    }
}

} // namespace

struct BoardPlayView::FocusedSteering : Steering {
    explicit FocusedSteering(BoardPlayView& owner)
        : Steering(owner.m_controls, owner.m_area), view(owner)
    {}

    Command nextCommand(const World& world) override
    {
        if (view.hasGameFocus())
            return Steering::nextCommand(world);
        reset();
        return {};
    }

    const BoardPlayView& view;
};

BoardPlayView::BoardPlayView(BoardSession& session, Controls& controls, Mixer& mixer,
                             BoardViewOptions view)
    : m_session(session)
    , m_settings(controls.settings())
    , m_controls(controls)
    , m_mixer(mixer)
    , m_view(view)
    , m_header(new BoardHeader(session))
    , m_area(new BoardArea(session, m_settings))
    , m_narrator(std::make_unique<BoardNarrator>(session, controls, *m_area))
    , m_steering(std::make_unique<FocusedSteering>(*this))
    , m_status(new BoardStatus(session))
    , m_buttons(new BoardButtons(m_settings))
    , m_sidebar(new BoardSidebar(session))
{
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_header, m_area, m_status, m_buttons, m_sidebar})
        part->setParent(this);

    setFocusProxy(m_area);
    Controls::markAsGameView(*m_area);
    m_area->setOverlay(m_steering->touch());
    connect(&session, &BoardSession::played, this,
            [this](Move, MoveResult result) { m_mixer.play(soundOf(result)); });
    connect(m_narrator.get(), &BoardNarrator::reviewed, m_area, &BoardArea::setReviewed);
    connect(&m_steering->pointer(), &Pointer::middleClicked, &m_steering->pointer(),
            &Pointer::disengage);
    connect(m_area, &BoardArea::clicked, this, &BoardPlayView::takeMouse);
    connect(m_area, &BoardArea::focusLost, &m_steering->pointer(), &Pointer::disengage);
    connect(m_buttons, &BoardButtons::pressed, this, [this](Action action) {
        m_area->setFocus();
        perform(action);
    });
    connect(m_sidebar, &BoardSidebar::finished, m_area, qOverload<>(&QWidget::setFocus));
    afterRestyle(this, [this] { arrange(); });
    applyView();
}

BoardPlayView::~BoardPlayView() = default;

void BoardPlayView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

// The parts change places with the window's shape, so that the board stays as large as it can.
void BoardPlayView::arrange()
{
    const bool isUpright = width() < 620;
    const bool isLow = !isUpright && height() < look::scaled(540);
    const bool isRoomy = !isUpright && !isLow;
    const int gap = isRoomy ? 14 : 4;
    QRect play = rect().adjusted(gap, gap / 2, -gap, -gap);
    QRect side = play;
    if (isUpright) {
        side.setTop(play.bottom() - height() * 27 / 100);
        play.setBottom(side.top() - gap);
    } else {
        side.setLeft(play.right() - (isLow ? width() * 46 / 100
                                           : std::clamp(width() * 36 / 100, look::scaled(262),
                                                        look::scaled(600))));
        play.setRight(side.left() - gap - 2);
    }

    QRect& controls = isLow ? side : play;
    const auto stack = [&controls](auto* part) {
        const int tall = part->fitTo(controls.width());
        part->setGeometry(controls.left(), controls.bottom() + 1 - tall, controls.width(), tall);
        controls.setBottom(part->y() - 4);
    };
    stack(m_buttons);
    stack(m_status);
    m_header->setGeometry(
        QRect(play.topLeft(), QSize(play.width(), m_header->sizeHint().height())));
    m_area->setGeometry(play.adjusted(0, m_header->height(), 0, 0));
    m_sidebar->setGeometry(side);

    m_sidebar->setRoomy(isRoomy);
}

void BoardPlayView::showEvent(QShowEvent* /*event*/)
{
    m_steering->reset();
}

void BoardPlayView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_area->setFocus();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
             m_sidebar->coach().isVisible())
        m_sidebar->coach().showNextStep();
    else
        QWidget::keyPressEvent(event);
}

void BoardPlayView::perform(Action action)
{
    if (const auto side = directionOfKey(action); side && !m_view.isWalking)
        m_session.perform(moveTowards(*side));
    switch (action) {
    case Action::Append: m_session.perform(Move::Append); return;
    case Action::Reset: m_session.perform(Move::Reset); return;
    case Action::Pause: emit pauseRequested(); return;
    case Action::Coach: switchSide(); return;
    case Action::Map: m_view.showsMap = !m_view.showsMap; break;
    case Action::Numbers: m_view.showsNumbers = !m_view.showsNumbers; break;
    case Action::SwitchView:
        m_view.isWalking = !m_view.isWalking;
        std::swap(m_view.showsMap, m_otherViewShowsMap);
        break;
    default: m_narrator->perform(action); return;
    }
    applyView();
    m_narrator->reportView(action, m_view);
}

void BoardPlayView::switchSide()
{
    // A gamepad has no Tab key to get there by.
    if (m_controls.device() == Controls::Device::Gamepad)
        m_sidebar->focusTabs();
    else
        announce(*this, m_sidebar->switchBetweenRulesAndCoach());
}

void BoardPlayView::applyView()
{
    if (m_view.isWalking && !m_walk) {
        m_steering->reset();
        m_walk = std::make_unique<BoardWalk>(m_session, *m_steering, m_mixer);
    } else if (!m_view.isWalking) {
        m_steering->pointer().disengage();
        m_walk.reset();
    }
    m_buttons->setView(m_view);
    m_steering->touch().setWanted(m_view.isWalking);
    m_area->setView(m_view);
    emit viewChanged();
}

// Only on a click, because the buttons and the coach need the mouse too.
void BoardPlayView::takeMouse()
{
    if (m_view.isWalking && !m_steering->pointer().isEngaged())
        m_steering->engagePointer();
}

void BoardPlayView::greet()
{
    if (hasGameFocus())
        m_narrator->greet();
}

void BoardPlayView::refreshClock()
{
    m_header->refresh();
}

QRect BoardPlayView::walkArea() const
{
    return m_area->geometry();
}

std::shared_ptr<const Scene> BoardPlayView::nextWalkFrame(std::chrono::nanoseconds elapsed)
{
    m_walk->advance(atGameSpeed(elapsed, m_settings));
    m_area->setFacing(m_walk->facing());
    const QString facing = tr("Facing %1").arg(RulesWords::name(m_walk->facing()));
    if (m_controls.device() != Controls::Device::KeyboardAndMouse)
        m_area->setCaption(facing);
    else if (m_steering->pointer().isEngaged())
        m_area->setCaption(tr("%1 · Tab frees the mouse").arg(facing));
    else
        m_area->setCaption(tr("%1 · Click to look round").arg(facing));
    std::shared_ptr<const Scene> scene = m_walk->scene(m_settings, m_view.showsNumbers);
    m_area->vignette().follow(scene->camera, m_walk->seconds());
    return scene;
}

} // namespace raymaze
