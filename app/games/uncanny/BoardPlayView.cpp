#include "app/games/uncanny/BoardPlayView.h"

#include "app/devices/input/Controls.h"
#include "app/devices/sound/Mixer.h"
#include "app/games/uncanny/BoardBars.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/BoardSidebar.h"
#include "app/games/uncanny/BoardStatus.h"
#include "app/games/uncanny/CoachView.h"
#include "app/games/uncanny/SidebarParts.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "render/widgets/Keys.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace raymaze {
namespace {

std::optional<Direction> directionOfReviewKey(Action action)
{
    switch (action) {
    case Action::ReviewUp: return Direction::North;
    case Action::ReviewDown: return Direction::South;
    case Action::ReviewLeft: return Direction::West;
    case Action::ReviewRight: return Direction::East;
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

BoardPlayView::BoardPlayView(BoardSession& session, Controls& controls, Mixer& mixer,
                             BoardView view, const std::optional<PackPlace>& place)
    : m_session(session)
    , m_controls(controls)
    , m_mixer(mixer)
    , m_view{view}
    , m_otherViewShowsMap(view.isWalking)
    , m_header(new BoardHeader(session, controls.settings()))
    , m_area(new BoardArea(session, controls.settings()))
    , m_narrator(session, controls, *m_area)
    , m_walkView(session, controls, mixer, *m_area)
    , m_pencil(session)
    , m_status(new BoardStatus(session))
    , m_buttons(new BoardButtons(session, controls.settings()))
    , m_legend(new BoardLegend(session))
    , m_sidebar(new BoardSidebar(session, place))
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_header, m_area, m_status, m_buttons,
                                                         m_legend, m_sidebar})
        part->setParent(this);

    setFocusProxy(m_area);
    Controls::markAsGameView(*m_area,
                             {Action::Forward, Action::StepRight, Action::Back, Action::StepLeft,
                              Action::Append, Action::Undo, Action::Reset, Action::Numbers,
                              Action::Coach, Action::Pause});
    connect(&session, &BoardSession::played, this,
            [this](Move, MoveResult result) { m_mixer.play(soundOf(result)); });
    connect(&session, &BoardSession::timePassed, this, [this] { m_header->refresh(); });
    connect(&session, &BoardSession::retraced, this, [this] { m_mixer.play(Sound::Step); });
    connect(&m_pencil, &Pencil::wrote, this, [this](const LiveText& what) {
        m_status->setMessage(what);
        announce(*m_area, what());
    });
    connect(&m_sidebar->coach(), &CoachView::asked, this, &BoardPlayView::showMapIfHighlighted);
    connectBoard();

    connect(m_sidebar, &BoardSidebar::finished, m_area, qOverload<>(&QWidget::setFocus));
    afterRestyle(this, [this] { arrange(); });
    applyView();
}

void BoardPlayView::connectBoard()
{
    const auto press = [this](Action action) {
        m_area->setFocus();
        perform(action);
    };
    connect(m_buttons, &BoardButtons::pressed, this, press);
    connect(m_area, &BoardArea::pressed, this, press);
    connect(m_area, &BoardArea::pointed, this, &BoardPlayView::point);
    connect(m_area, &BoardArea::tileClicked, this, [this](Square tile) {
        const bool isInQuestion = m_session.puzzle().rules.jumps() ||
                                  directionBetween(m_session.progress().position, tile);
        if (isInQuestion && !m_view.holdsPencil && tile != m_session.progress().position)
            goTo(tile);
        else
            m_session.setCursor(tile);
    });
    connect(m_area, &BoardArea::dragged, this, [this](Leg way, Qt::MouseButton button) {
        if (m_view.holdsPencil || button == Qt::RightButton)
            m_pencil.cycleExit(way);
        else if (way.from == m_session.progress().position)
            goTo(way.to);
    });
    connect(m_area, &BoardArea::markRequested, this,
            [this](Square tile, std::optional<Direction> edge) {
                m_session.setCursor(tile);
                if (edge)
                    m_pencil.cycleExit(*edge);
                else
                    m_pencil.addNumber();
            });
}

void BoardPlayView::point(Square from, Direction direction)
{
    if (m_view.holdsPencil) {
        m_session.setCursor(from);
        m_pencil.cycleExit(direction);
    } else {
        steer(direction);
    }
}

void BoardPlayView::steer(Direction direction)
{
    if (m_session.puzzle().rules.jumps())
        m_narrator.review(direction);
    else
        m_session.perform(Move::towards(direction));
}

void BoardPlayView::goTo(Square tile)
{
    m_session.perform(Move::between(m_session.progress().position, tile));
}

// Without a code, a stray Append would spoil the answer unnoticed, and it is the key for Go too.
void BoardPlayView::append()
{
    if (!m_session.hasNothingToAppend()) {
        m_session.perform(Move::append());
        return;
    }
    const LiveText why = m_session.endsOnGoal()
                             ? BoardStatus::firstMessage(m_session)
                             : LIVE_TR("There is nothing to append before the goal.");
    m_status->setMessage(why);
    announce(*m_area, why());
}

bool BoardPlayView::isAiming() const
{
    return m_session.puzzle().rules.jumps() && !m_view.holdsPencil &&
           m_session.cursor() != m_session.progress().position;
}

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
    const auto stack = [](auto* part, QRect& room) {
        const int tall = part->fitTo(room.width());
        part->setGeometry(room.left(), room.bottom() + 1 - tall, room.width(), tall);
        room.setBottom(part->y() - 4);
    };
    if (isLow)
        stack(m_buttons, play);

    QRect side = play;
    if (isUpright) {
        side.setTop(play.bottom() - height() * 33 / 100);
        play.setBottom(side.top() - gap);
    } else {
        side.setLeft(play.right() - (isLow ? width() * 53 / 100
                                           : std::clamp(width() * 40 / 100, look::scaled(300),
                                                        look::scaled(640))));
        play.setRight(side.left() - gap - 2);
    }
    if (!isLow)
        stack(m_buttons, play);
    stack(m_status, isLow ? side : play);
    m_header->setGeometry(
        QRect(play.topLeft(), QSize(play.width(), m_header->sizeHint().height())));
    m_area->setGeometry(play.adjusted(0, m_header->height(), 0, 0));

    const bool isWide = isRoomy && side.width() >= look::scaled(420);
    for (QTextEdit* text : findChildren<QTextEdit*>())
        text->setFont(look::font(isWide ? look::Text::Body : look::Text::Note));
    const int legendHeight = m_legend->heightAt(side.width());
    m_legend->setGeometry(QRect(
        side.topLeft(), QSize(side.width(), std::min(legendHeight, side.height() * 45 / 100))));
    // A scroll bar that has once appeared would make the lines wrap, and so stay.
    const bool fits = m_legend->height() >= legendHeight;
    m_legend->setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    m_sidebar->setGeometry(side.adjusted(0, m_legend->height() + gap / 2, 0, 0));
    m_sidebar->setRoomy(isRoomy);
}

void BoardPlayView::showEvent(QShowEvent* /*event*/)
{
    m_walkView.resetSteering();
}

void BoardPlayView::keyPressEvent(QKeyEvent* event)
{
    const bool writes = m_view.holdsPencil && hasGameFocus();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // Where Enter is also a move, one too many must not make the solve an assisted one.
    const bool couldBeStray =
        hasGameFocus() && m_session.puzzle().rules.jumps() && m_sidebar->offersMistake();
    if (event->key() == Qt::Key_Escape)
        m_area->setFocus();
    else if (isEnter && hasGameFocus() && isAiming())
        goTo(m_session.cursor());
    else if (isEnter && !couldBeStray && m_sidebar->showNextStep())
        showMapIfHighlighted();
    else if (hasGameFocus() && event->matches(QKeySequence::Undo))
        perform(Action::Undo);
    else if (hasGameFocus() && event->matches(QKeySequence::Redo))
        perform(Action::Redo);
    else if (writes && event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9)
        m_pencil.typeDigit(event->key() - Qt::Key_0);
    else if (writes &&
             (event->key() == Qt::Key_Delete || (isMac && event->key() == Qt::Key_Backspace)))
        m_pencil.erase();
    else
        QWidget::keyPressEvent(event);
}

bool BoardPlayView::performWithPencil(Action action)
{
    const std::optional<Direction> way = compassDirectionOf(action);
    if (way && !QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier))
        m_narrator.review(*way);
    else if (const std::optional<Direction> side = way ? way : directionOfReviewKey(action))
        m_pencil.cycleExit(*side);
    else if (action == Action::Pause)
        changeView(Action::Pencil);
    else if (m_pencil.perform(action))
        m_buttons->setView(m_view);
    else
        return false;
    return true;
}

void BoardPlayView::perform(Action action)
{
    if (m_view.holdsPencil && performWithPencil(action))
        return;
    if (const auto side = compassDirectionOf(action); side && !m_view.isWalking)
        steer(*side);
    if (const auto side = directionOfReviewKey(action))
        m_narrator.review(*side);

    switch (action) {
    case Action::Append:
        if (isAiming())
            goTo(m_session.cursor());
        else
            append();
        break;
    case Action::Reset: m_session.perform(Move::reset()); break;
    case Action::Undo: m_session.undo(); break;
    case Action::Redo: m_session.redo(); break;
    case Action::Pause: emit pauseRequested(); break;
    case Action::Coach: goToSidebar(); break;
    case Action::Map:
    case Action::Numbers:
    case Action::Sums:
    case Action::SwitchView:
    case Action::Pencil: changeView(action); break;
    default: m_narrator.perform(action);
    }
}

void BoardPlayView::changeView(Action action)
{
    if (m_session.hasOnlyMap() && (action == Action::Map || action == Action::SwitchView))
        return;
    switch (action) {
    case Action::Sums:
        m_view.showsSums = !m_view.showsSums;
        m_view.showsMap |= m_view.showsSums;
        m_view.showsNumbers |= m_view.showsSums;
        break;
    case Action::Map: m_view.showsMap = !m_view.showsMap; break;
    case Action::Numbers: m_view.showsNumbers = !m_view.showsNumbers; break;
    case Action::SwitchView: toggleWalking(); break;
    case Action::Pencil: togglePencil(); break;
    default: return;
    }
    m_view.showsMap |= m_view.holdsPencil;
    applyView();
    arrange();
    m_narrator.reportView(action, m_view);
    if (action == Action::Pencil && m_view.holdsPencil)
        announce(*m_area, m_pencil.advice(m_controls));
}

void BoardPlayView::toggleWalking()
{
    m_view.isWalking = !m_view.isWalking;
    std::swap(m_view.showsMap, m_otherViewShowsMap);
}

void BoardPlayView::togglePencil()
{
    if (m_view.isWalking)
        toggleWalking();
    m_view.holdsPencil = !m_view.holdsPencil;
    if (m_view.holdsPencil) {
        m_status->setMessage(LIVE_TR("You are writing on the map."));
        m_status->setAdvice([this] { return m_pencil.advice(m_controls); });
    } else {
        m_pencil.putAway();
        m_status->setMessage(LIVE_TR("The pencil is put away."));
        m_status->setAdvice(nullptr);
        m_session.setCursor(m_session.progress().position);
    }
}

void BoardPlayView::showMapIfHighlighted()
{
    if (!m_view.showsMap && m_session.highlight() != BoardHighlight())
        changeView(Action::Map);
}

void BoardPlayView::goToSidebar()
{
    // A gamepad or a switch has no Tab key to get there by.
    if (m_controls.device() == Controls::Device::Gamepad ||
        m_controls.settings().isOn(Setting::Scanning))
        m_sidebar->focusTabs();
    else
        announce(*this, m_sidebar->showNextText());
}

void BoardPlayView::applyView()
{
    if (m_session.hasOnlyMap()) {
        m_view.isWalking = false;
        m_view.showsMap = true;
    }
    m_session.setShowsSums(m_view.showsSums);
    m_walkView.setWalking(m_view.isWalking);
    m_buttons->setView(m_view);
    m_area->setView(m_view);
    emit viewChanged();
}

void BoardPlayView::greet()
{
    if (hasGameFocus())
        m_narrator.greet();
}

std::shared_ptr<const Scene> BoardPlayView::nextWalkFrame(std::chrono::nanoseconds elapsed)
{
    return m_walkView.nextFrame(elapsed, m_view.showsNumbers);
}

} // namespace raymaze
