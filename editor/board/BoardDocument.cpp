#include "editor/board/BoardDocument.h"

#include "core/base/Background.h"
#include "core/formats/BoardFile.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/BoardRepair.h"
#include "core/wording/LiveText.h"
#include "core/wording/ProblemWords.h"

#include <QtConcurrentRun>

namespace raymaze {
namespace {

BoardDefinition withSize(const BoardDefinition& old, int size)
{
    BoardDefinition next{
        .board = {.size = size}, .rules = old.rules, .name = old.name, .author = old.author};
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

void putStartInCorner(BoardDefinition& definition)
{
    Board& board = definition.board;
    board.start = definition.hasGoal ? cornerOtherThan(board, board.goal) : Square{};
    definition.hasStart = true;
}

void putGoalInCorner(BoardDefinition& definition)
{
    definition.board.goal = cornerOtherThan(definition.board, definition.board.start);
    definition.hasGoal = true;
}

} // namespace

BoardDocument::BoardDocument(std::vector<BoardDefinition> boards)
    : ValueDocument(std::move(boards)), m_beforeChange(snapshot())
{
    // Each step keeps every board of the file.
    undoStack().setUndoLimit(std::max(500'000 / boardCount(), 20));
    connect(this, &Document::changed, this, &BoardDocument::followChange);
    analyse();
}

BoardDefinition BoardDocument::blank()
{
    return {generateBoard(5, 0, RulesChoice().inForce()).value()};
}

QByteArray BoardDocument::bytes() const
{
    if (boardCount() == 1)
        return boardFile(shown());
    QByteArray lines;
    for (const BoardDefinition& board : value())
        lines += boardLine(board);
    return lines;
}

void BoardDocument::show(int index)
{
    index = std::clamp(index, 0, boardCount() - 1);
    if (index == m_shownIndex)
        return;
    m_shownIndex = index;
    emit changed();
}

void BoardDocument::editShown(const LiveText& undoText,
                              const std::function<void(BoardDefinition&)>& apply, Gesture gesture)
{
    edit(
        undoText, [&](std::vector<BoardDefinition>& boards) { apply(boards[m_shownIndex]); },
        gesture);
}

bool BoardDocument::replaceContent(const LiveText& undoText, const AnyFile& file)
{
    const auto* boards = std::get_if<std::vector<BoardDefinition>>(&file);
    if (boards)
        change(undoText, *boards);
    return boards != nullptr;
}

// Undo must not change a board unseen.
void BoardDocument::followChange()
{
    if (m_beforeChange != snapshot()) {
        const auto firstChanged = std::ranges::mismatch(value(), *m_beforeChange).in1;
        m_shownIndex = std::min(int(firstChanged - value().begin()), boardCount() - 1);
        m_beforeChange = snapshot();
    }
    analyse();
}

void BoardDocument::analyse()
{
    cancelWork();
    m_puzzle.reset();
    if (validateSetUp(shown()).empty())
        m_puzzle.emplace(shown().board, shown().rules.inForce());
    std::vector<ProblemEntry> list;
    for (const UncannyProblem& problem : validate(shown()))
        list.push_back(entryOf(problem));
    setProblems(std::move(list));
}

ProblemEntry BoardDocument::entryOf(const UncannyProblem& problem)
{
    using enum UncannyProblem::Kind;
    ProblemEntry entry{[problem] { return ProblemWords::describe({problem}).front(); }};
    if (problem.kind == BlockedLeg)
        entry.place = problem.leg.from;
    if (problem.kind == BlockedLeg || problem.kind == MissingDigit ||
        problem.kind == CodeHasNoValue) {
        entry.fixName = LIVE_TR("Make solvable");
        entry.fix = [this] { makeSolvable(); };
    } else if (problem.kind == NoStart || problem.kind == NoGoal || problem.kind == StartIsGoal) {
        entry.fixName = LIVE_TR("Put it in a corner");
        entry.fix = [this, isStart = problem.kind == NoStart] {
            editShown(LIVE_TR("Place"), [isStart](BoardDefinition& definition) {
                if (isStart)
                    putStartInCorner(definition);
                else
                    putGoalInCorner(definition);
            });
        };
    }
    return entry;
}

void BoardDocument::resize(int size)
{
    editShown(LIVE_TR("Resize"), [size](BoardDefinition& board) { board = withSize(board, size); });
}

std::optional<FileError> BoardDocument::pasteText(const QString& text)
{
    const Loaded<BoardDefinition> pasted = decodeText(text.toUtf8()).then(parseBoard);
    if (!pasted)
        return pasted.error();
    BoardDefinition next = withSize(shown(), pasted->board.size);
    next.board.digits = pasted->board.digits;
    next.pinned = pasted->pinned;
    next.name = pasted->name.isEmpty() ? next.name : pasted->name;
    next.author = pasted->author.isEmpty() ? next.author : pasted->author;
    if (pasted->rules != RulesChoice())
        next.rules = pasted->rules;
    next.board.start = pasted->hasStart ? pasted->board.start : next.board.start;
    next.board.goal = pasted->hasGoal ? pasted->board.goal : next.board.goal;
    next.hasStart |= pasted->hasStart;
    next.hasGoal |= pasted->hasGoal;
    editShown(LIVE_TR("Paste"), [&next](BoardDefinition& board) { board = next; });
    return std::nullopt;
}

void BoardDocument::makeSolvable()
{
    if (!m_puzzle)
        return;
    const auto work = QtConcurrent::run(
        backgroundPool(),
        [puzzle = *m_puzzle, pinned = shown().pinned](QPromise<std::optional<Board>>& promise) {
            promise.addResult(repairBoard(puzzle.board, pinned, puzzle.rules, reportTo(promise)));
        });
    followWork(QFuture<void>(work), [this, work] { finishRepair(work.result()); });
}

bool BoardDocument::hasUsableRules() const
{
    return validateFields(shown().rules.inForce()).empty();
}

void BoardDocument::generate(MoveRange moves, Seed seed)
{
    if (!hasUsableRules())
        return;
    const BoardRequest request{shown().board.size, seed, moves, shown().pinned, shown().board};
    const auto work = QtConcurrent::run(
        backgroundPool(),
        [request, rules = shown().rules.inForce()](QPromise<std::optional<Board>>& promise) {
            promise.addResult(searchForBoard(request, rules, reportTo(promise)));
        });
    followWork(QFuture<void>(work), [this, work] {
        const std::optional<Board> board = work.result();
        if (board) {
            editShown(LIVE_TR("Generate"), [&board](BoardDefinition& definition) {
                definition.board = *board;
                definition.hasStart = definition.hasGoal = true;
            });
        }
        emit generated(board.has_value());
    });
}

void BoardDocument::finishRepair(const std::optional<Board>& board)
{
    std::vector<Square> changed;
    for (const Square tile : shown().board.tiles()) {
        if (board && board->at(tile) != shown().board.at(tile))
            changed.push_back(tile);
    }
    if (board)
        editShown(LIVE_TR("Make solvable"),
                  [&](BoardDefinition& definition) { definition.board = *board; });
    emit repaired(changed);
}

} // namespace raymaze
