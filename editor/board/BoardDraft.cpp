#include "editor/board/BoardDraft.h"

#include "core/formats/BoardFile.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/BoardRepair.h"
#include "editor/wording/ProblemWords.h"

namespace raymaze {
namespace {

BoardDocument withSize(const BoardDocument& old, int size)
{
    BoardDocument next{.board = {.size = size}, .rules = old.rules};
    for (const Square tile : next.board.tiles()) {
        if (!old.board.contains(tile))
            continue;
        next.board.digits[next.board.indexOf(tile)] = std::uint8_t(old.board.at(tile));
        next.pinned |= old.isPinned(tile) ? next.board.setOf(tile) : 0;
    }
    next.hasStart = old.hasStart && next.board.contains(old.board.start);
    next.hasGoal = old.hasGoal && next.board.contains(old.board.goal);
    next.board.start = next.hasStart ? old.board.start : Square{};
    next.board.goal = next.hasGoal ? old.board.goal : Square{};
    return next;
}

Square cornerOtherThan(const Board& board, Square taken)
{
    return taken == Square{} ? Square{board.size - 1, board.size - 1} : Square{};
}

} // namespace

BoardDraft::BoardDraft(BoardDocument board)
    : ValueDocument(std::move(board))
    , m_repair(*this, [this](const std::optional<Board>& result) { finishRepair(result); })
{
    connect(this, &Document::changed, this, &BoardDraft::analyse);
    analyse();
}

BoardDocument BoardDraft::blank()
{
    return {generateBoard(5, 0, RulesChoice().inForce()).value()};
}

QByteArray BoardDraft::bytes() const
{
    return boardFile(value());
}

void BoardDraft::analyse()
{
    m_repair.cancel();
    m_puzzle.reset();
    if (validateSetUp(value()).empty())
        m_puzzle.emplace(value().board, value().rules.inForce());
    std::vector<Issue> list;
    for (const UncannyProblem& problem : validate(value()))
        list.push_back(issueOf(problem));
    setIssues(std::move(list));
}

Issue BoardDraft::issueOf(const UncannyProblem& problem)
{
    using enum UncannyProblem::Kind;
    Issue issue{ProblemWords::describe({problem}).front()};
    if (problem.kind == BlockedLeg)
        issue.place = problem.leg.from;
    if (problem.kind == BlockedLeg || problem.kind == MissingDigit) {
        issue.fixName = tr("Make solvable");
        issue.fix = [this] { makeSolvable(); };
    } else if (problem.kind == NoStart || problem.kind == NoGoal || problem.kind == StartIsGoal) {
        issue.fixName = tr("Put it in a corner");
        issue.fix = [this, isStart = problem.kind == NoStart] {
            edit(tr("Place"), [isStart](BoardDocument& document) {
                Board& board = document.board;
                (isStart ? board.start : board.goal) =
                    isStart && !document.hasGoal
                        ? Square{}
                        : cornerOtherThan(board, isStart ? board.goal : board.start);
                (isStart ? document.hasStart : document.hasGoal) = true;
            });
        };
    }
    return issue;
}

void BoardDraft::resize(int size)
{
    change(tr("Resize"), withSize(value(), size));
}

std::optional<FileError> BoardDraft::pasteText(const QString& text)
{
    const Loaded<BoardDocument> pasted = decodeText(text.toUtf8()).then(parseBoard);
    if (!pasted)
        return pasted.error();
    BoardDocument next = withSize(value(), pasted->board.size);
    next.board.digits = pasted->board.digits;
    next.pinned = pasted->pinned;
    if (pasted->rules != RulesChoice())
        next.rules = pasted->rules;
    next.board.start = pasted->hasStart ? pasted->board.start : next.board.start;
    next.board.goal = pasted->hasGoal ? pasted->board.goal : next.board.goal;
    next.hasStart |= pasted->hasStart;
    next.hasGoal |= pasted->hasGoal;
    change(tr("Paste"), std::move(next));
    return std::nullopt;
}

void BoardDraft::makeSolvable()
{
    if (m_puzzle)
        m_repair.start([puzzle = *m_puzzle, pinned = value().pinned](const KeepGoing& keepGoing) {
            return repairBoard(puzzle.board, pinned, puzzle.rules, keepGoing);
        });
}

void BoardDraft::finishRepair(const std::optional<Board>& board)
{
    std::vector<Square> changed;
    for (const Square tile : value().board.tiles()) {
        if (board && board->at(tile) != value().board.at(tile))
            changed.push_back(tile);
    }
    if (board)
        edit(tr("Make solvable"), [&](BoardDocument& document) { document.board = *board; });
    emit repaired(changed);
}

} // namespace raymaze
