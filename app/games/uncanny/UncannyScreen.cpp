#include "app/games/uncanny/UncannyScreen.h"

#include "app/devices/input/Controls.h"
#include "app/games/common/GamePanels.h"
#include "app/games/uncanny/BoardPanels.h"
#include "app/games/uncanny/BoardPlayView.h"
#include "app/games/uncanny/LogicPanel.h"
#include "app/games/uncanny/NewBoardPanel.h"
#include "app/games/uncanny/NewGames.h"
#include "app/games/uncanny/PictureNotice.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/Look.h"
#include "core/course/ShareCode.h"
#include "core/pack/PackProgress.h"
#include "core/wording/PackWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "render/scene/Scene.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Speech.h"

#include <QPainter>
#include <QTimer>

namespace raymaze {

namespace {

BoardRole roleIn(const PlayContext& context)
{
    return context.isInterlude() ? BoardRole::Lock : BoardRole::Game;
}

} // namespace

UncannyScreen::UncannyScreen(Profile& profile, Controls& controls, Mixer& mixer)
    : AttemptScreen(controls, mixer), m_profile(profile)
{
    look::useCrimsonIn(*this);
    // Losing the keyboard is no reason to pause: the player may be reading a manual.
    connect(&controls, &Controls::pressed, this, [this, &controls](Action action) {
        // A key that is typed beside the board is no move. A gamepad's Start always pauses.
        if (m_phase != Phase::Playing || m_playView->hasGameFocus() ||
            controls.device() == Controls::Device::Gamepad)
            perform(action);
    });
}

// NOLINTNEXTLINE(bugprone-exception-escape): saving compares variants, which are never valueless.
UncannyScreen::~UncannyScreen()
{
    unload();
}

bool UncannyScreen::showNoticeBefore(const std::function<void()>& next)
{
    if (m_profile.progress.value().hasSeenPictureNotice)
        return false;

    auto* notice = new PictureNotice(m_profile.settings);
    connect(notice, &PictureNotice::answered, this, [this, next] {
        m_profile.progress.add({.hasSeenPictureNotice = true});
        next();
    });
    connect(notice, &Panel::backRequested, this, &UncannyScreen::leave);
    setPanel(notice);
    return true;
}

void UncannyScreen::open(const RulesChoice& rules, const PlayContext& context)
{
    unloadBoard();
    setContext(context);
    if (context.isFromMenus())
        m_lastRules = rules;
    if (showNoticeBefore([this, rules, context] { open(rules, context); }))
        return;

    auto* panel = new NewBoardPanel(m_profile, rules, context);
    connect(panel, &NewBoardPanel::gameChosen, this, [this, context](const UncannyGame& game) {
        open(game, context.chosenFrom(Game::Uncanny));
    });
    connect(panel, &NewBoardPanel::offerChosen, this, &UncannyScreen::offerChosen);
    connect(panel, &NewBoardPanel::logicMazesRequested, this, &UncannyScreen::showLogicMazes);
    connect(panel, &NewBoardPanel::pasted, this, &UncannyScreen::pasted);
    connect(panel, &NewBoardPanel::fileRequested, this, &UncannyScreen::fileRequested);
    connect(panel, &NewBoardPanel::helpRequested, this, &UncannyScreen::helpRequested);
    connect(panel, &Panel::backRequested, this, &UncannyScreen::leave);
    setPanel(panel);
}

void UncannyScreen::showLogicMazes()
{
    auto* panel = new LogicPanel(m_profile, m_lastLogicRules);
    connect(panel, &LogicPanel::packChosen, this, &UncannyScreen::offerChosen);
    connect(panel, &LogicPanel::courseChosen, this, [this](LogicCourse course) {
        searchAndOpen([course](const ProgressCallback& reportProgress) {
            return freshGame(course, reportProgress);
        });
    });
    connect(panel, &Panel::backRequested, this,
            [this] { open(RulesChoice(m_lastRules), PlayContext(context())); });
    setPanel(panel);
}

bool UncannyScreen::searchAndOpen(
    const std::function<std::optional<UncannyGame>(const ProgressCallback&)>& search)
{
    const auto game = runWithProgress(window(), tr("Searching for a board…"), search);
    if (game && *game)
        open(**game, context().chosenFrom(Game::Uncanny));
    return !game || *game;
}

void UncannyScreen::open(const UncannyGame& game, const PlayContext& context)
{
    unloadBoard();
    setContext(context);

    if (context.pictures->isBuiltIn() &&
        !BoardSession(game, context.pictures, roleIn(context)).isPlain() &&
        showNoticeBefore([this, game, context] { open(game, context); }))
        return;
    BoardDefinition definition = game.definition;
    if (game.logic) {
        m_lastLogicRules = game.logic->rules;
        definition.rules = BuiltInPacks::translated(game.logic->rules).choice();
    } else if (context.isFromMenus() && !context.place) {
        m_lastRules = definition.rules;
    }
    const std::shared_ptr<const SavedGame> saved = context.scorekeeper->savedGame(saveName(game));
    const BoardDefinition* stored =
        saved && saved->board() ? &saved->board()->game.definition : nullptr;
    const bool resumes =
        stored && (*stored == definition || contentKey(*stored) == contentKey(definition));
    UncannyGame played = resumes ? saved->board()->game : game;
    // A saved board plays the same, but its names and texts may be out of date.
    if (played.history.restore(Puzzle(definition.board, definition.rules.inForce()),
                               played.progress))
        played.definition = definition;
    load(played, resumes ? saved.get() : nullptr);
    if (isLesson() || m_session->isLock()) {
        enter(Phase::Playing);
        // The greeting waits until the screen is shown and has the focus.
        QTimer::singleShot(0, m_playView.get(), [this] { greet(); });
    } else {
        enter(Phase::Ready);
    }
}

void UncannyScreen::load(const UncannyGame& game, const SavedGame* saved)
{
    const std::shared_ptr<const TilePictures> pictures = context().pictures;
    m_session = std::make_unique<BoardSession>(game, pictures, roleIn(context()));
    // Numbers start on with a pack's own pictures, because nothing else tells their digits, and in
    // a logic maze, whose rule speaks of nothing else.
    BoardView view{.showsNumbers = game.isGuided || isLesson() || m_session->isLock() ||
                                   !pictures->isBuiltIn() ||
                                   !m_session->puzzle().rules.hasFixedSteps() || m_showsNumbers};
    if (saved)
        view = saved->board()->view.value_or(view);
    m_keeper = std::make_unique<BoardKeeper>(*m_session, context(), saved, view);
    createPlayView(view);
    connect(m_session.get(), &BoardSession::played, this, [this](Move, MoveResult result) {
        if (result == MoveResult::Solved)
            finish();
    });
}

void UncannyScreen::finish()
{
    m_bestBefore = m_keeper->submit();
    // A lock stays in view for a moment, so that the last key is let go before the maze returns.
    if (m_session->isLock())
        leaveAfter(std::chrono::milliseconds(700));
    else
        enter(Phase::Finished);
}

void UncannyScreen::createPlayView(BoardView view)
{
    m_playView =
        std::make_unique<BoardPlayView>(*m_session, controls(), mixer(), view, context().place);
    addLayer(m_playView.get());
    m_playView->hide();
    // There is no need to pause where no clock counts, so the same key leaves.
    connect(m_playView.get(), &BoardPlayView::pauseRequested, this, [this] {
        if (m_session->isLock())
            leaveAfter({});
        else
            pause();
    });
    connect(m_playView.get(), &BoardPlayView::viewChanged, this, [this] {
        m_keeper->setView(m_playView->view());
        if (!m_playView->isWalking())
            m_keeper->setWaiting(false);
        update();
        emit needsFrame();
    });
}

// Leaving destroys the board, which is still handling the key that led here.
void UncannyScreen::leaveAfter(std::chrono::milliseconds delay)
{
    m_phase = Phase::Ending;
    QTimer::singleShot(delay, this, [this] {
        if (m_phase == Phase::Ending)
            leave();
    });
}

void UncannyScreen::restart()
{
    const UncannyGame game = m_session->game().restarted();
    unloadBoard();
    load(game, nullptr);
    play();
}

void UncannyScreen::unloadBoard()
{
    m_phase = Phase::Ready;
    if (m_keeper)
        m_keeper->stop();
    setPanel(nullptr);
    if (m_playView)
        m_showsNumbers = m_playView->view().showsNumbers;
    m_playView.reset();
    m_keeper.reset();
    m_session.reset();
    update();
    emit needsFrame();
}

void UncannyScreen::unload()
{
    unloadBoard();
    setContext({});
}

void UncannyScreen::enter(Phase phase)
{
    m_phase = phase;
    if (phase == Phase::Playing)
        m_keeper->start();
    else
        m_keeper->stop();
    m_playView->setVisible(phase == Phase::Playing);
    showPhase();
    update();
    emit needsFrame();
}

void UncannyScreen::showPhase()
{
    const UncannyGame& game = m_session->game();
    switch (m_phase) {
    case Phase::Ready:
        showReadyPanel(new BoardStartPanel(*m_session, context(), controls()));
        break;
    case Phase::Playing:
        setPanel(nullptr, m_focusBeforePause ? m_focusBeforePause.data() : m_playView.get());
        break;
    case Phase::Paused:
        showPausePanel(new PausePanel(LIVE_TR("Uncanny"), game.ticks,
                                      shareCode(game).value_or(QString()), context().exitName()));
        break;
    case Phase::Ending:
    case Phase::Finished: showResult(); break;
    }
}

void UncannyScreen::play()
{
    enter(Phase::Playing);
    greet();
}

void UncannyScreen::greet()
{
    if (m_phase != Phase::Playing)
        return;
    if (isLesson())
        announce(*m_playView, PackWords::title(*context().place->pack, context().place->index) +
                                  ". " +
                                  PackWords::text(*context().place->pack, context().place->index));
    if (m_session->isLock())
        announce(*m_playView, tr("A lock.") + u' ' + shortText(m_session->puzzle().rules.text));
    m_playView->greet();
}

void UncannyScreen::pause()
{
    if (m_phase != Phase::Playing)
        return;
    // Resume must return to the notes, or typing would be played as moves.
    m_focusBeforePause = m_playView->focusWidget();

    enter(Phase::Paused);
}

void UncannyScreen::showResult()
{
    auto* panel = new BoardResultPanel(*m_session, m_bestBefore, context(), controls().settings());
    connect(panel, &BoardResultPanel::nextRequested, this, &UncannyScreen::openNext);
    connect(panel, &Panel::backRequested, this, &UncannyScreen::leave);
    setPanel(panel);
}

void UncannyScreen::openNext()
{
    if (followNext())
        return;
    const UncannyGame solved = m_session->game();
    const auto search = [solved](const ProgressCallback& reportProgress) {
        return solved.logic ? freshGame(*solved.logic, reportProgress)
                            : freshGame(solved.definition.board.size, solved.definition.rules,
                                        solved.length, reportProgress);
    };
    if (!searchAndOpen(search))
        open(solved.definition.rules, context().chosenFrom(Menu::Home));
}

void UncannyScreen::perform(Action action)
{
    if (!isVisible())
        return;
    // The menu bar's Map works during a pause too.
    if (m_phase == Phase::Playing || (m_phase == Phase::Paused && action == Action::Map))
        m_playView->perform(action);
    else if (m_phase == Phase::Paused && action == Action::Pause)
        play();
}

bool UncannyScreen::isMoving() const
{
    return m_phase == Phase::Playing && m_playView->isWalking();
}

std::shared_ptr<const Scene> UncannyScreen::nextFrame(std::chrono::nanoseconds elapsed)
{
    std::shared_ptr<const Scene> scene = isMoving() ? m_playView->nextWalkFrame(elapsed) : nullptr;
    if (m_keeper)
        m_keeper->setWaiting(scene && !scene->isPainted());
    return scene;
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
    // This comes before the parts of the screen get the event, and ask for their texts again.
    if (event->type() == QEvent::LanguageChange && m_session) {
        if (const std::optional<LogicCourse> logic = m_session->game().logic)
            m_session->reword(BuiltInPacks::translated(logic->rules).choice());
        else if (context().builtInRules)
            m_session->reword(BuiltInPacks::translated(*context().builtInRules));
    }
    // A dialog of the program's own has come in front.
    if (event->type() == QEvent::WindowBlocked) {
        pause();
        // The preview in the settings has textures of its own.
        if (m_playView)
            m_playView->dropWalkTextures();
    }
    return GameScreen::event(event);
}

} // namespace raymaze
