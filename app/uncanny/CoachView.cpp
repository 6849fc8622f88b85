#include "app/uncanny/CoachView.h"

#include "app/uncanny/BoardSession.h"
#include "app/uncanny/SidebarText.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/CodeWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/Announce.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

CoachView::CoachView(BoardSession& session)
    : m_session(session)
    , m_text(new SidebarText(LIVE_TR("The coach's answer")))
    , m_pager(new QWidget)
    , m_back(MenuButton::create(LIVE_TR("Back"), this, [this] { showStep(m_step - 1); }))
    , m_next(MenuButton::create(LIVE_TR("Next step"), this, &CoachView::showNextStep,
                                MenuButton::Weight::Primary))
    , m_count(look::label(look::Text::Note))
{
    auto* topics = new ChoiceRow(LIVE_TR("Ask the coach"), {LIVE_TR("Exits"), LIVE_TR("Code"),
                                                            LIVE_TR("Move"), LIVE_TR("Stuck?")});
    connect(topics, &ChoiceRow::chosen, this, [this](int index) { ask(Topic(index)); });

    auto* row = new QHBoxLayout(m_pager);
    row->setContentsMargins({});
    row->addWidget(m_back);
    row->addWidget(m_count, 1, Qt::AlignCenter);
    row->addWidget(m_next);
    m_count->setWordWrap(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(topics);
    column->addWidget(m_text, 1);
    column->addWidget(m_pager);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setFocusPolicy(Qt::TabFocus);

    // The guide gets the place of the questions, which it answers unasked.
    topics->setVisible(!session.game().isGuided);
    if (session.game().isGuided)
        m_topic = Topic::Guide;
    connect(&session, &BoardSession::played, this,
            [this] { showStep(m_topic == Topic::Guide ? int(steps().size()) - 1 : m_step); });
    const bool isUnderWay = session.progress() != Progress{session.puzzle().board.start};
    showStep(isUnderWay ? int(steps().size()) - 1 : 0);
}

void CoachView::showNextStep()
{
    if (m_step + 2 == steps().size())
        emit lastStepReached();
    showStep(m_step + 1);
}

void CoachView::ask(Topic topic)
{
    m_session.markAssisted();
    m_topic = topic;
    showStep(0);
}

QList<TextSections> CoachView::steps() const
{
    const Puzzle& puzzle = m_session.puzzle();
    const Progress& progress = m_session.progress();
    if (!m_topic)
        return {{TextSection(tr("Ask the coach"))
                 << tr("Exits: why each way out of this tile is open or shut.")
                 << tr("Code: how the sequence comes about, step by step.")
                 << tr("Move: what to do next.") << tr("Stuck?: whether only Reset can help now.")
                 << tr("Asking marks this board as assisted, and its time is kept apart.")}};

    QList<TextSections> codeSteps;
    for (const TextSection& step : CodeWords::working(puzzle))
        codeSteps.append({step});
    switch (*m_topic) {
    case Topic::Exits: return {{MoveWords::exits(puzzle, progress.position)}};
    case Topic::Code: return codeSteps;
    case Topic::NextMove: return {{MoveWords::nextMove(puzzle, progress)}};
    case Topic::Stuck: return {{MoveWords::outlook(puzzle, progress)}};
    case Topic::Guide: break;
    }
    const TextSection welcome =
        RulesWords::goal() << tr(
            "The map shows the whole board. First we work "
            "out the sequence from it, and then we walk. Press Enter or Next step to go on.");
    const TextSection walking =
        TextSection(tr("Now walk"))
        << tr("There are no walls to see. The digit of your tile picks a rule, "
              "and the rule says which neighbours you may enter. "
              "Use the arrows, and I will explain each tile as you reach it.");
    return QList<TextSections>{{welcome}}
           << codeSteps << TextSections{walking}
           << TextSections{MoveWords::nextMove(puzzle, progress),
                           MoveWords::exits(puzzle, progress.position)};
}

void CoachView::showStep(int step)
{
    const QList<TextSections> all = steps();
    m_step = std::clamp(step, 0, int(all.size()) - 1);
    const QString before = m_text->toPlainText();
    m_text->setLiveHtml([this] { return htmlOf(steps().at(m_step)); });
    if (QWidget* focused = QApplication::focusWidget();
        focused && isVisible() && before != m_text->toPlainText())
        announce(*focused, m_text->toPlainText());
    m_pager->setVisible(all.size() > 1);
    m_back->setEnabled(m_step > 0);
    m_next->setEnabled(m_step + 1 < all.size());
    m_count->setLiveText(
        [this, count = all.size()] { return tr("%1 of %2").arg(m_step + 1).arg(count); });
}

} // namespace raymaze
