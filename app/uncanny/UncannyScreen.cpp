#include "app/uncanny/UncannyScreen.h"

#include "app/input/Controls.h"
#include "app/play/PausePanel.h"
#include "app/profile/Profile.h"
#include "app/uncanny/BoardPlayView.h"
#include "app/uncanny/BoardResultPanel.h"
#include "app/uncanny/BoardSession.h"
#include "app/uncanny/BoardStartPanel.h"
#include "app/uncanny/NewBoardPanel.h"
#include "app/uncanny/NewGames.h"
#include "app/uncanny/PictureNotice.h"
#include "app/widgets/Look.h"
#include "core/course/ShareCode.h"
#include "core/wording/PackWords.h"
#include "render/widgets/Announce.h"

#include <QPainter>
#include <QTimer>

namespace raymaze {

UncannyScreen::UncannyScreen(Profile& profile, Controls& controls, Mixer& mixer)
    : m_profile(profile), m_controls(controls), m_mixer(mixer)
{
    look::useCrimsonIn(*this);
    // Losing the keyboard is no reason to pause: the player may be reading a manual.
    connect(&controls, &Controls::gamepadLost, this, &UncannyScreen::pause);
    connect(&controls, &Controls::pressed, this, [this](Action action) {
        // A key that is typed beside the board is no move. A gamepad's Start always pauses.
        if (m_phase != Phase::Playing || m_playView->hasGameFocus() ||
            m_controls.device() == Controls::Device::Gamepad)
            perform(action);
    });
}

UncannyScreen::~UncannyScreen()
{
    unload();
}

bool UncannyScreen::showNoticeBefore(const std::function<void()>& next)
{
    if (m_profile.progress.current().hasSeenPictureNotice)
        return false;

    auto* notice = new PictureNotice(m_profile.settings);
    connect(notice, &PictureNotice::answered, this, [this, next] {
        m_profile.progress.add({.hasSeenPictureNotice = true});
        next();
    });
    connect(notice, &Panel::backRequested, this, &UncannyScreen::left);
    enter(Phase::NoBoard, notice);
    return true;
}

void UncannyScreen::chooseBoard(const RulesChoice& rules)
{
    m_lastRules = rules;
    m_profile.records.synchronise();
    unload();
    if (showNoticeBefore([this] { chooseBoard(m_lastRules); }))
        return;

    auto* panel = new NewBoardPanel(m_profile, m_lastRules, m_isPlaytest);
    connect(panel, &NewBoardPanel::gameChosen, this, &UncannyScreen::load);
    connect(panel, &NewBoardPanel::packChosen, this, &UncannyScreen::packRequested);
    connect(panel, &NewBoardPanel::pasted, this, &UncannyScreen::pasted);
    connect(panel, &NewBoardPanel::fileRequested, this, &UncannyScreen::fileRequested);
    connect(panel, &NewBoardPanel::helpRequested, this, &UncannyScreen::helpRequested);
    connect(panel, &Panel::backRequested, this, &UncannyScreen::left);
    enter(Phase::NoBoard, panel);
}

void UncannyScreen::load(const UncannyGame& game)
{
    unload();
    const auto pictures = m_packPlace ? m_packPlace->pictures : TilePictures::builtIn();
    if (pictures->isBuiltIn() && showNoticeBefore([this, game] { load(game); }))
        return;

    if (!m_packPlace)
        m_lastRules = game.definition.rules;
    UncannyGame played = game;
    played.isFresh = game.isFresh && !m_isPlaytest;
    m_session = std::make_unique<BoardSession>(std::move(played), pictures);

    // A pack's own pictures have no order from which to tell their digits.
    createPlayView(
        {.showsNumbers = game.isGuided || isLesson() || !pictures->isBuiltIn() || m_showsNumbers});
    m_keeper = std::make_unique<BoardKeeper>(m_profile, *m_session, occasion());
    connect(m_keeper.get(), &BoardKeeper::timeCounted, m_playView.get(),
            &BoardPlayView::refreshClock);
    connect(m_session.get(), &BoardSession::played, this, [this](Move, MoveResult result) {
        if (result == MoveResult::Solved)
            finish();
    });

    if (isLesson()) {
        enter(Phase::Playing, nullptr);
        // Once the screen is shown, and has the focus.
        QTimer::singleShot(0, m_playView.get(), [this] { greet(); });
        return;
    }

    const auto& unfinished = m_profile.unfinishedBoard.game();
    const bool replaces = !m_isPlaytest && unfinished && *unfinished != game;

    auto* panel = new BoardStartPanel(*m_session, m_controls, replaces, m_packPlace);
    connect(panel, &BoardStartPanel::startRequested, this, &UncannyScreen::resume);
    connect(panel, &BoardStartPanel::helpRequested, this, &UncannyScreen::helpRequested);
    connect(panel, &Panel::backRequested, this, &UncannyScreen::leaveBoard);
    enter(Phase::Ready, panel);
}

void UncannyScreen::createPlayView(BoardViewOptions view)
{
    m_playView =
        std::make_unique<BoardPlayView>(*m_session, m_controls, m_mixer, view, m_packPlace);
    addLayer(m_playView.get());
    m_playView->hide();
    connect(m_playView.get(), &BoardPlayView::pauseRequested, this, &UncannyScreen::pause);
    connect(m_playView.get(), &BoardPlayView::viewChanged, this, [this] {
        update();
        emit needsFrame();
    });
}

void UncannyScreen::setPlaytest(bool isPlaytest)
{
    if (m_isPlaytest)
        m_lastRules = {};
    m_isPlaytest = isPlaytest;
}

void UncannyScreen::unload()
{
    enter(Phase::NoBoard, nullptr);
    if (m_playView)
        m_showsNumbers = m_playView->showsNumbers();
    m_keeper.reset();
    m_playView.reset();
    m_session.reset();
    m_profile.unfinishedBoard.reload();
}

void UncannyScreen::enter(Phase phase, Panel* panel)
{
    m_phase = phase;
    const bool plays = phase == Phase::Playing;
    if (plays)
        m_keeper->start();
    else if (m_keeper)
        m_keeper->stop();
    if (m_playView)
        m_playView->setVisible(plays);
    setPanel(panel, m_focusBeforePause ? m_focusBeforePause.data() : m_playView.get());
    update();
    emit needsFrame();
}

void UncannyScreen::leaveBoard()
{
    if (m_isPlaytest || m_packPlace || m_session->game().daily)
        emit left();
    else
        chooseBoard(m_lastRules);
}

void UncannyScreen::resume()
{
    enter(Phase::Playing, nullptr);
    greet();
}

BoardKeeper::Occasion UncannyScreen::occasion() const
{
    if (m_isPlaytest)
        return BoardKeeper::Occasion::Playtest;
    return isLesson() ? BoardKeeper::Occasion::Lesson : BoardKeeper::Occasion::Game;
}

void UncannyScreen::greet()
{
    if (m_phase != Phase::Playing)
        return;
    if (isLesson())
        announce(*m_playView, PackWords::title(*m_packPlace->pack, m_packPlace->index) + ". " +
                                  PackWords::text(*m_packPlace->pack, m_packPlace->index));
    m_playView->greet();
}

void UncannyScreen::pause()
{
    if (m_phase != Phase::Playing)
        return;
    m_keeper->stop();
    // Resume must return to the notes, or typing would be played as moves.
    m_focusBeforePause = m_playView->focusWidget();

    auto* panel = new PausePanel(LIVE_TR("Uncanny"), m_session->game().ticks,
                                 shareCode(m_session->game()).value_or(QString()), nullptr);
    connect(panel, &PausePanel::resumeRequested, this, &UncannyScreen::resume);
    connect(panel, &PausePanel::settingsRequested, this, &UncannyScreen::settingsRequested);
    connect(panel, &PausePanel::fullScreenRequested, &m_controls,
            [this] { emit m_controls.pressed(Action::FullScreen); });
    connect(panel, &PausePanel::helpRequested, this, &UncannyScreen::helpRequested);
    connect(panel, &PausePanel::menuRequested, this, &UncannyScreen::leaveBoard);
    enter(Phase::Paused, panel);
}

void UncannyScreen::finish()
{
    const std::optional<Record> best = m_keeper->submit();
    auto* panel = new BoardResultPanel(*m_session, best, m_isPlaytest, m_packPlace.has_value());
    connect(panel, &BoardResultPanel::nextRequested, this, &UncannyScreen::nextItemRequested);
    connect(panel, &Panel::backRequested, this, &UncannyScreen::leaveBoard);
    connect(panel, &BoardResultPanel::anotherRequested, this,
            [this, size = m_session->puzzle().board.size, length = m_session->game().length] {
                if (const auto next = freshGame(size, m_lastRules, length))
                    load(*next);
                else
                    chooseBoard(m_lastRules);
            });
    enter(Phase::Solved, panel);
}

void UncannyScreen::perform(Action action)
{
    if (!isVisible())
        return;
    // The menu bar's Map works during a pause too.
    if (m_phase == Phase::Playing || (m_phase == Phase::Paused && action == Action::Map))
        m_playView->perform(action);
    else if (m_phase == Phase::Paused && action == Action::Pause)
        resume();
}

bool UncannyScreen::isMoving() const
{
    return m_phase == Phase::Playing && m_playView->isWalking();
}

std::shared_ptr<const Scene> UncannyScreen::nextFrame(std::chrono::nanoseconds elapsed)
{
    return isMoving() ? m_playView->nextWalkFrame(elapsed) : nullptr;
}

std::optional<QRect> UncannyScreen::viewArea() const
{
    return isMoving() ? std::optional(m_playView->walkArea()) : std::nullopt;
}

void UncannyScreen::paintEvent(QPaintEvent* /*event*/)
{
    QRadialGradient gloom(QRectF(rect()).center(), 0.75 * std::max(width(), height()));
    gloom.setStops({{0, QColor(0x52, 0x06, 0x0e)},
                    {0.55, QColor(0x34, 0x03, 0x08)},
                    {1, QColor(0x12, 0x00, 0x02)}});
    if (look::style().isLight)
        gloom.setStops({{0, QColor(0xfa, 0xee, 0xec)}, {1, QColor(0xf0, 0xdc, 0xd9)}});
    QPainter painter(this);
    painter.setClipRegion(QRegion(rect()) - viewArea().value_or(QRect()));
    painter.fillRect(rect(), look::style().isHighContrast ? QBrush(look::crimson().base) : gloom);
}

bool UncannyScreen::event(QEvent* event)
{
    // A dialog of the program's own has come in front.
    if (event->type() == QEvent::WindowBlocked) {
        pause();
        // The preview in the settings has textures of its own.
        if (m_playView)
            m_playView->dropWalkTextures();
    }
    return PanelHost::event(event);
}

// The help page has come in front, or the window is closing.
void UncannyScreen::hideEvent(QHideEvent* /*event*/)
{
    pause();
}

} // namespace raymaze
