#include "app/games/uncanny/CoachView.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/SidebarParts.h"
#include "app/games/uncanny/StepPager.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/AnswerWords.h"
#include "core/wording/ExitWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Speech.h"

#include <QApplication>
#include <QBoxLayout>

namespace raymaze {

CoachView::CoachView(BoardSession& session)
    : m_session(session)
    , m_topics(new ChoiceRow(LIVE_TR("Ask the coach"), {LIVE_TR("Exits"), LIVE_TR("Code"),
                                                        LIVE_TR("Move"), LIVE_TR("Stuck?")}))
    , m_tile(new ComboBox)
    , m_text(new SidebarText(LIVE_TR("The coach's answer")))
    , m_pager(new StepPager)
{
    connect(m_topics, &ChoiceRow::chosen, this, [this](int index) { ask(Topic(index)); });
    m_topics->button(int(Topic::Code))->setHidden(session.puzzle().code.sequence.empty());
    createTileChoice();

    auto* questions = new QHBoxLayout;
    questions->addWidget(m_topics, 1);
    questions->addWidget(m_tile);
    connect(m_pager, &StepPager::backRequested, this, [this] { showStep(m_step - 1); });
    connect(m_pager, &StepPager::nextRequested, this, &CoachView::showNextStep);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(3);
    column->addLayout(questions);
    column->addWidget(m_text, 1);
    column->addWidget(m_pager);
    for (QPushButton* button : m_topics->findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setProperty("slim", true);
    }

    // A guided board needs no buttons for questions, because the coach speaks unasked.
    const UncannyGame& game = session.game();
    m_topics->setVisible(!game.isGuided);
    if (game.isGuided)
        m_topic = Topic::Guide;
    else if (!game.wrongAnswer.empty())
        m_topic = Topic::Mistake;
    connect(&session, &BoardSession::progressChanged, this, &CoachView::followPlayer);
    connect(&session, &BoardSession::played, this, [this](Move move, MoveResult result) {
        if (isRefusal(move, result) && result != MoveResult::StruckOut)
            explainRefusal(move.from(m_session.progress().position));
    });
    connect(&session, &BoardSession::cursorMoved, this, [this] {
        if (m_topic == Topic::Exits || m_topic == Topic::Guide)
            showStep(m_step);
    });
    const bool isUnderWay = session.progress() != Progress{session.puzzle().board.start};
    showStep(game.isGuided && isUnderWay ? int(steps().size()) - 1 : 0);
}

void CoachView::createTileChoice()
{
    const Board& board = m_session.puzzle().board;
    setLiveAccessibleName(m_tile, LIVE_TR("Tile to explain"));
    m_tile->setFocusPolicy(Qt::TabFocus);
    for (const Square tile : board.tiles())
        m_tile->addItem(tileName(tile));
    connect(m_tile, &QComboBox::activated, this,
            [this, &board](int index) { m_session.setCursor(board.tileAt(index)); });
}

// A coach that has been asked anything turns to the rule or the counter that has refused a move.
void CoachView::explainRefusal(Square to)
{
    if (!isVisible() || !m_topic || m_topic == Topic::Mistake)
        return;
    m_refused = to;
    if (m_topic != Topic::Guide) {
        m_topic = Topic::Exits;
        m_topics->setCurrent(int(Topic::Exits));
    }
    showStep(m_step);
}

CoachView::Step CoachView::exitsStep() const
{
    const Puzzle& puzzle = m_session.puzzle();
    return {{ExitWords(puzzle, m_session.cursor(), m_session.counters()).explanation(m_refused)},
            BoardHighlight::ofExits(puzzle, m_session.cursor(), m_session.counters())};
}

void CoachView::followPlayer()
{
    m_refused.reset();
    if (!m_session.game().isGuided) {
        showStep(m_step);
        return;
    }
    m_topic = Topic::Guide;
    showStep(int(steps().size()) - 1);
}

void CoachView::offerMistake()
{
    m_topic = Topic::Mistake;
    m_topics->setCurrent(-1);
    showStep(0);
}

void CoachView::showNextStep()
{
    if (m_step + 2 == steps().size())
        emit lastStepReached();
    if (m_topic == Topic::Mistake) {
        m_session.markAssisted();
        emit asked();
    }
    showStep(m_step + 1);
}

void CoachView::ask(Topic topic)
{
    m_session.markAssisted();
    m_topic = topic;
    showStep(0);
    emit asked();
}

QList<CoachView::Step> CoachView::codeSteps() const
{
    QList<Step> all;
    for (const Explanation& step : CodeWords::steps(m_session.puzzle()))
        all.append({{step.text}, step.highlight});
    if (const QStringList lines = AnswerWords::againstLog(m_session.game().definition);
        !lines.isEmpty()) {
        TextSection log(tr("The module's log"));
        for (const QString& line : lines)
            log << line;
        all.last().text << log;
    }
    return all;
}

QList<CoachView::Step> CoachView::guideSteps() const
{
    const Puzzle& puzzle = m_session.puzzle();
    const TextSection welcome =
        RulesWords::goal(puzzle.rules, std::array{puzzle.board.size})
        << tr("The map shows the whole board. First we work out the sequence "
              "from it, and then we walk. Press Enter or Next step to go on.");
    const TextSection walking = TextSection(tr("Now walk"))
                                << tr("There are no walls to see. The digit of your tile picks a "
                                      "rule, and the rule says which neighbours you may enter. Use "
                                      "the arrows, and I will explain each tile as you reach it.");
    Step advice = exitsStep();
    advice.text.prepend(MoveWords::nextMove(puzzle, m_session.progress()));
    return QList<Step>{{{welcome}}} << codeSteps() << Step{{walking}} << advice;
}

QList<CoachView::Step> CoachView::mistakeSteps() const
{
    const Explanation mistake =
        AnswerWords::firstMistake(m_session.puzzle(), m_session.game().wrongAnswer);
    const TextSection offer =
        TextSection(tr("Where did it go wrong?"))
        << tr("I can show the first place, and why. Your time is then kept apart, as assisted.")
        << tr("Your answer was %1.").arg(CodeWords::tileNames(m_session.game().wrongAnswer));
    return {{{offer}}, {{mistake.text}, mistake.highlight}};
}

QList<CoachView::Step> CoachView::steps() const
{
    const Puzzle& puzzle = m_session.puzzle();
    const Progress& progress = m_session.progress();
    if (!m_topic)
        return {{{TextSection(tr("Ask the coach"))
                  << tr("Exits: why each way out of a tile is open or shut.")
                  << (puzzle.code.sequence.empty()
                          ? tr("This board has no code.")
                          : tr("Code: how the sequence comes about, step by step."))
                  << tr("Move: what to do next.")
                  << tr("Stuck?: whether only Undo or Reset can help now.")
                  << tr("Asking marks this board as assisted, and its time is kept apart.")}}};
    switch (*m_topic) {
    case Topic::Exits: return {exitsStep()};
    case Topic::Code: return codeSteps();
    case Topic::NextMove: return {{{MoveWords::nextMove(puzzle, progress)}}};
    case Topic::Stuck: return {{{MoveWords::outlook(puzzle, progress)}}};
    case Topic::Guide: return guideSteps();
    case Topic::Mistake: return mistakeSteps();
    }
    return {};
}

void CoachView::showStep(int step)
{
    const QList<Step> all = steps();
    m_step = std::clamp(step, 0, int(all.size()) - 1);

    const QString before = m_text->toPlainText();
    m_text->setLiveHtml([this] { return htmlOf(steps().at(m_step).text); });
    if (QWidget* focused = QApplication::focusWidget();
        focused && isVisible() && before != m_text->toPlainText()) {
        for (const TextSection& section : all[m_step].text)
            announce(*focused, section.spoken());
    }
    if (isVisible())
        m_session.setHighlight(all[m_step].highlight);

    m_tile->setVisible(m_topic == Topic::Exits);
    m_tile->setCurrentIndex(m_session.puzzle().board.indexOf(m_session.cursor()));
    if (m_topic != Topic::Mistake)
        m_pager->showPlace(m_step, int(all.size()));
    else if (m_step == 0)
        m_pager->showOffer(LIVE_TR("Show my mistake"));
    else
        m_pager->hide();
}

void CoachView::showEvent(QShowEvent* /*event*/)
{
    m_session.setHighlight(steps().at(m_step).highlight);
}

void CoachView::hideEvent(QHideEvent* /*event*/)
{
    m_session.setHighlight({});
}

} // namespace raymaze
