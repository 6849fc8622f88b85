#include "editor/board/BoardDocument.h"

#include "core/formats/BoardFile.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/Annealing.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/validation/RulesTrial.h"
#include "core/wording/FigureWords.h"
#include "core/wording/ProblemWords.h"

namespace raymaze {
namespace {

BoardDefinition withSize(const BoardDefinition& old, int size)
{
    BoardDefinition next{.board = {.size = size},
                         .rules = old.rules,
                         .name = old.name,
                         .author = old.author,
                         .logged = old.logged};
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

BoardDocument::BoardDocument(BoardDefinition board) : ValueDocument(std::move(board))
{
    connect(this, &Document::changed, this, &BoardDocument::analyse);
    analyse();
}

BoardDefinition BoardDocument::blank()
{
    return {generateBoard(5, 0, RulesChoice().inForce()).value()};
}

QByteArray BoardDocument::bytes() const
{
    return boardFile(value());
}

void BoardDocument::analyse()
{
    cancelWork();
    UncannyProblems problems = validateSetUp(value());
    if (problems.empty()) {
        takePuzzle(Puzzle(value().board, value().rules.inForce()));
        if (const std::optional<UncannyProblem> obstacle = obstacleOf(*m_puzzle, m_analysis))
            problems.push_back(*obstacle);
        std::ranges::copy(m_idleParts, std::back_inserter(problems));
    } else {
        m_puzzle.reset();
        m_analysis = {};
    }
    std::vector<ProblemEntry> list;
    for (const UncannyProblem& problem : problems)
        list.push_back(entryOf(problem));
    if (!ProblemWords::warnings(value()).isEmpty())
        list.push_back({[board = value()] { return ProblemWords::warnings(board).front(); }, true});
    setProblems(std::move(list));
}

// Under counters these searches can be felt, so typing a name must not repeat them.
void BoardDocument::takePuzzle(Puzzle puzzle)
{
    const bool hasNewRules = !m_puzzle || m_puzzle->rules != puzzle.rules;
    if (hasNewRules)
        m_idleParts = findIdleParts(puzzle.rules);
    if (hasNewRules || m_puzzle->board != puzzle.board)
        m_analysis = BoardAnalysis::of(puzzle);
    m_puzzle = std::move(puzzle);
}

ProblemEntry BoardDocument::entryOf(const UncannyProblem& problem)
{
    using enum UncannyProblem::Kind;
    ProblemEntry entry{[problem] { return ProblemWords::describe(problem); }, problem.isWarning()};
    if (problem.kind == BlockedLeg)
        entry.place = problem.leg.from;
    if (problem.isOfTheDigits()) {
        entry.fixName = LIVE_TR("Make solvable");
        entry.fix = [this] { makeSolvable(); };
    } else if (problem.kind == NoStart || problem.kind == NoGoal || problem.kind == StartIsGoal) {
        entry.fixName = LIVE_TR("Put it in a corner");
        entry.fix = [this, put = problem.kind == NoStart ? putStartInCorner : putGoalInCorner] {
            edit(LIVE_TR("Place"), put);
        };
    }
    return entry;
}

void BoardDocument::resize(int size)
{
    edit(LIVE_TR("Resize"), [size](BoardDefinition& board) { board = withSize(board, size); });
}

std::optional<FileError> BoardDocument::pasteText(const QString& text)
{
    const Loaded<BoardDefinition> pasted = decodeText(text.toUtf8()).then(parseBoard);
    if (!pasted)
        return pasted.error();
    BoardDefinition next = withSize(value(), pasted->board.size);
    next.board.digits = pasted->board.digits;
    next.pinned = pasted->pinned != 0 ? pasted->pinned : next.pinned;
    next.logged = pasted->logged ? pasted->logged : next.logged;
    next.name = pasted->name.isEmpty() ? next.name : pasted->name;
    next.author = pasted->author.isEmpty() ? next.author : pasted->author;
    if (pasted->rules != RulesChoice())
        next.rules = pasted->rules;
    next.board.start = pasted->hasStart ? pasted->board.start : next.board.start;
    next.board.goal = pasted->hasGoal ? pasted->board.goal : next.board.goal;
    next.hasStart |= pasted->hasStart;
    next.hasGoal |= pasted->hasGoal;
    change(LIVE_TR("Paste"), next);
    return std::nullopt;
}

void BoardDocument::makeSolvable()
{
    if (!m_puzzle)
        return;
    runInBackground(
        [puzzle = *m_puzzle, pinned = value().pinned](const ProgressCallback& reportProgress) {
            return repairBoard(puzzle.board, pinned, puzzle.rules, reportProgress);
        },
        [this](const std::optional<Board>& board) {
            emit repaired(takeDigits(LIVE_TR("Make solvable"), board));
        });
}

bool BoardDocument::hasUsableRules() const
{
    return validateFields(value().rules.inForce()).empty();
}

void BoardDocument::generate(const BoardWishes& wishes, Seed seed)
{
    if (!hasUsableRules())
        return;
    const BoardRequest request{value().board.size, seed, wishes, {value().pinned, value().board}};
    const auto search = [request,
                         rules = value().rules.inForce()](const ProgressCallback& reportProgress) {
        return searchForBoard(request, rules, reportProgress);
    };
    runInBackground(search, [this, wishes](const FoundBoard& found) {
        if (found) {
            edit(LIVE_TR("Generate"), [&found](BoardDefinition& definition) {
                definition.board = *found;
                definition.hasStart = definition.hasGoal = true;
            });
        }
        emit generated(shortfallOf(found, wishes));
    });
}

void BoardDocument::improve(const BoardWishes& wishes)
{
    if (!m_puzzle)
        return;
    const auto search = [puzzle = *m_puzzle, pinned = value().pinned,
                         wishes](const ProgressCallback& reportProgress) {
        return improveBoard({pinned, puzzle.board}, wishes, puzzle.rules, reportProgress);
    };
    runInBackground(search, [this, wishes](const FoundBoard& found) {
        emit improved(takeDigits(LIVE_TR("Improve"), found ? *found : found.error().board),
                      shortfallOf(found, wishes));
    });
}

LiveText BoardDocument::shortfallOf(const FoundBoard& found, const BoardWishes& wishes) const
{
    if (found)
        return nullptr;
    return [wishes, closest = found.error(), rules = value().rules.inForce()] {
        return FigureWords::shortfall(wishes, closest, rules);
    };
}

std::vector<Square> BoardDocument::takeDigits(const LiveText& undoText,
                                              const std::optional<Board>& board)
{
    std::vector<Square> changed;
    if (!board)
        return changed;
    for (const Square tile : board->tiles()) {
        if (board->at(tile) != value().board.at(tile))
            changed.push_back(tile);
    }
    edit(undoText, [&](BoardDefinition& definition) { definition.board = *board; });
    return changed;
}

} // namespace raymaze
