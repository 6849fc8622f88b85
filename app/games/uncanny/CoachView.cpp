#include "app/games/uncanny/CoachView.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/SidebarParts.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/AnswerWords.h"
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
    , m_pager(new QWidget)
    , m_back(MenuButton::create(LIVE_TR("Back"), this, [this] { showStep(m_step - 1); }))
    , m_next(MenuButton::create({}, this, &CoachView::showNextStep, MenuButton::Weight::Primary))
    , m_count(look::label(look::Text::Note))
{
    connect(m_topics, &ChoiceRow::chosen, this, [this](int index) { ask(Topic(index)); });
    createTileChoice();

    auto* questions = new QHBoxLayout;
    questions->addWidget(m_topics, 1);
    questions->addWidget(m_tile);
    auto* row = new QHBoxLayout(m_pager);
    row->setContentsMargins({});
    row->addWidget(m_back);
    row->addWidget(m_count, 1, Qt::AlignCenter);
    row->addWidget(m_next);
    m_count->setWordWrap(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(3);
    column->addLayout(questions);
    column->addWidget(m_text, 1);
    column->addWidget(m_pager);
    for (QPushButton* button : findChildren<QPushButton*>()) {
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
    connect(&session, &BoardSession::cursorMoved, this, [this] { showStep(m_step); });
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

void CoachView::followPlayer()
{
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
    const Square tile = m_session.cursor();
    const TextSection welcome =
        RulesWords::goal() << tr("The map shows the whole board. First we work out the sequence "
                                 "from it, and then we walk. Press Enter or Next step to go on.");
    const TextSection walking = TextSection(tr("Now walk"))
                                << tr("There are no walls to see. The digit of your tile picks a "
                                      "rule, and the rule says which neighbours you may enter. Use "
                                      "the arrows, and I will explain each tile as you reach it.");
    return QList<Step>{{{welcome}}} << codeSteps() << Step{{walking}}
                                    << Step{{MoveWords::nextMove(puzzle, m_session.progress()),
                                             MoveWords::exits(puzzle, tile)},
                                            BoardHighlight::ofExits(puzzle, tile)};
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
                  << tr("Code: how the sequence comes about, step by step.")
                  << tr("Move: what to do next.")
                  << tr("Stuck?: whether only Undo or Reset can help now.")
                  << tr("Asking marks this board as assisted, and its time is kept apart.")}}};
    switch (*m_topic) {
    case Topic::Exits:
        return {{{MoveWords::exits(puzzle, m_session.cursor())},
                 BoardHighlight::ofExits(puzzle, m_session.cursor())}};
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
        focused && isVisible() && before != m_text->toPlainText())
        announce(*focused, m_text->toPlainText());
    if (isVisible())
        m_session.setHighlight(all[m_step].highlight);

    const bool isMistake = m_topic == Topic::Mistake;
    m_tile->setVisible(m_topic == Topic::Exits);
    m_tile->setCurrentIndex(m_session.puzzle().board.indexOf(m_session.cursor()));
    m_pager->setVisible(isMistake ? m_step == 0 : all.size() > 1);
    m_back->setVisible(!isMistake);
    m_back->setEnabled(m_step > 0);
    m_next->setLiveText(isMistake ? LIVE_TR("Show my mistake") : LIVE_TR("Next step"));
    m_next->setEnabled(m_step + 1 < all.size());
    m_count->setVisible(!isMistake);
    m_count->setLiveText(
        [this, count = all.size()] { return tr("%1 of %2").arg(m_step + 1).arg(count); });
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
