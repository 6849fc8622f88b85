#include "app/games/uncanny/BoardStatus.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "core/wording/CodeWords.h"
#include "core/wording/ExitWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

LiveText BoardStatus::firstMessage(const BoardSession& session)
{
    const Puzzle& puzzle = session.puzzle();
    if (puzzle.rules.jumps())
        return LIVE_TR("Click a tile, or move the cursor and press Go.");
    if (session.endsOnGoal())
        return LIVE_TR("Find a way to the goal.");
    return puzzle.code.sequence.empty() ? LIVE_TR("Walk to the goal, and Append.")
                                        : LIVE_TR("Work out the sequence, and walk it.");
}

BoardStatus::BoardStatus(const BoardSession& session)
    : m_session(session)
    , m_message(look::label(look::Text::Body, firstMessage(session)))
    , m_appended(look::label(look::Text::Note))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (QLabel* line : std::initializer_list<QLabel*>{m_message, m_appended}) {
        line->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        column->addWidget(line);
    }
    connect(&session, &BoardSession::played, this, [this](Move move, MoveResult result) {
        setMessage([=, this] { return words(move, result); });
    });
    connect(&session, &BoardSession::retraced, this, [this](Move move, bool isUndone) {
        setMessage([=, this] {
            return MoveWords::retraced(move, isUndone, m_session.puzzle().rules,
                                       situationOf(m_session.puzzle(), m_session.progress()));
        });
    });
    connect(&session, &BoardSession::progressChanged, this, &BoardStatus::showAppended);
    followLanguage(this, [this] { showAppended(); });
}

void BoardStatus::setMessage(const LiveText& message)
{
    m_message->setLiveText(message);
}

void BoardStatus::setAdvice(const LiveText& advice)
{
    m_advice = advice;
    showAppended();
}

// Reserves room for the longest message, so that the board does not change size with the text.
int BoardStatus::fitTo(int width)
{
    const auto heightOf = [width](const QLabel* line, const QString& text) {
        return line->fontMetrics()
            .boundingRect(0, 0, width - 8, 0, Qt::TextWordWrap, text)
            .height();
    };
    int tallest = heightOf(m_message, m_message->text());
    for (int result = 0; result <= int(MoveResult::Solved); ++result) {
        for (const Direction side : allDirections)
            tallest = std::max(tallest,
                               heightOf(m_message, words(Move::towards(side), MoveResult(result))));
    }
    // A refusal that names a rule or a counter is longer than any that is true here and now.
    const bool namesRules = !m_session.puzzle().rules.hasFixedSteps() && width < look::scaled(620);
    m_message->setFixedHeight(
        std::max(tallest, namesRules ? 2 * m_message->fontMetrics().lineSpacing() : 0));
    m_appended->setFixedHeight(
        std::max(heightOf(m_appended, appendedWords(std::vector(mostShown() + 1, Square{3, 3}))),
                 heightOf(m_appended, wordsOf(m_advice))));
    return m_message->height() + layout()->spacing() + m_appended->height();
}

std::size_t BoardStatus::mostShown() const
{
    // Of the built-in codes, only that of 4x4 is long.
    const Puzzle& puzzle = m_session.puzzle();
    const bool mayBeLong = puzzle.board.size == usualBoardSizes.front() ||
                           std::holds_alternative<OwnCode>(puzzle.rules.codeFor(puzzle.board.size));
    return mayBeLong && !puzzle.code.sequence.empty() ? longestCode + 1 : 10;
}

void BoardStatus::showAppended()
{
    m_appended->setText(m_advice ? m_advice() : appendedWords(m_session.progress().appended));
}

QString BoardStatus::appendedWords(std::span<const Square> appended) const
{
    if (appended.empty())
        return m_session.puzzle().code.sequence.empty() ? QString() : tr("Nothing appended yet");
    const QString names =
        CodeWords::tileNames(appended.last(std::min(appended.size(), mostShown())));
    return tr("Appended (%1): %2")
        .arg(appended.size())
        .arg(appended.size() > mostShown() ? "… " + names : names);
}

QString BoardStatus::words(Move move, MoveResult result) const
{
    const QString here = tileName(m_session.progress().position);
    const std::optional<Direction> side = move.direction();
    switch (result) {
    case MoveResult::Moved:
        if (m_session.puzzle().code.sequence.empty() &&
            m_session.progress().position == m_session.puzzle().board.goal)
            return m_session.puzzle().moveRules().mayFinish(m_session.counters())
                       ? tr("You are on the goal. Append submits.")
                       : tr("You are on the goal, but it does not count yet.");
        return side ? tr("You went %1, to %2.").arg(RulesWords::name(*side), here)
                    : tr("You jumped to %1.").arg(here);
    case MoveResult::AtEdge: return tr("The board ends there.");
    case MoveResult::Refused: return tr("✗ %1").arg(m_session.refusalOf(move));
    case MoveResult::Appended: return tr("Appended %1.").arg(here);
    case MoveResult::WasReset: return tr("Reset: you are back on %1.").arg(here);
    case MoveResult::WrongSubmission:
        return (m_session.wasOnlyUnfinished() ? tr("✗ The goal did not count yet. Back to %1.")
                                              : tr("✗ Wrong sequence. Back to %1."))
            .arg(here);
    case MoveResult::StrikeForMove: return tr("✗ Strike: %1").arg(m_session.refusalOf(move));
    case MoveResult::StrikeForAppend:
        return m_session.wasOnlyUnfinished() ? tr("✗ Strike: the goal does not count yet.")
                                             : tr("✗ Strike: %1 is not the next tile.").arg(here);
    case MoveResult::StruckOut: return tr("✗ Third strike. Back to %1.").arg(here);
    case MoveResult::Solved: return m_session.isLock() ? tr("✓ The lock opens.") : QString();
    case MoveResult::Nothing: break;
    }
    return {};
}

} // namespace raymaze
