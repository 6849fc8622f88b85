#include "core/validation/UncannyValidation.h"

#include "core/uncanny/BoardGenerator.h"

namespace raymaze {
namespace {

std::optional<UncannyProblem> faultOfWord(const QString& word, int digit)
{
    using enum UncannyProblem::Kind;
    for (const QChar letter : word) {
        if (letter < u'A' || letter > u'Y')
            return UncannyProblem{WordLetter, digit, letter};
    }
    if (word.isEmpty() || word.size() % 2 != 0 || word.size() > Ruleset::longestWord)
        return UncannyProblem{WordLength, digit};
    for (int pair = 0; pair < word.size(); pair += 2) {
        if (word[pair] == word[pair + 1])
            return UncannyProblem{WordDoubledPair, digit, word.mid(pair, 2)};
    }
    return std::nullopt;
}

} // namespace

UncannyProblems validateWords(const Ruleset& rules)
{
    UncannyProblems problems;
    for (int digit = 0; digit < digitCount; ++digit) {
        if (const auto fault = faultOfWord(rules.words[digit], digit))
            problems.push_back(*fault);
    }
    return problems;
}

UncannyProblems validate(const Ruleset& rules, const ProgressCallback& reportProgress)
{
    UncannyProblems problems = validateWords(rules);
    if (!problems.empty())
        return problems;
    for (const int size : boardSizes) {
        if (!mayGoOn(reportProgress, size - boardSizes.front(), boardSizes.size()))
            break;
        if (!generateBoard(size, 0, rules))
            problems.push_back({.kind = UncannyProblem::Kind::NoBoardFound, .size = size});
    }
    return problems;
}

UncannyProblems validateSetUp(const BoardDefinition& definition)
{
    using enum UncannyProblem::Kind;
    // The ruleseed would shuffle the words away from where the file has them.
    UncannyProblems problems = validateWords(RulesChoice{definition.rules.base}.inForce());
    if (!definition.hasStart)
        problems.push_back({NoStart});
    if (!definition.hasGoal)
        problems.push_back({NoGoal});
    if (definition.hasStart && definition.hasGoal &&
        definition.board.start == definition.board.goal)
        problems.push_back({StartIsGoal});
    return problems;
}

UncannyProblems validate(const BoardDefinition& definition)
{
    if (UncannyProblems problems = validateSetUp(definition); !problems.empty())
        return problems;
    const Puzzle puzzle(definition.board, definition.rules.inForce());
    if (puzzle.code.missingDigit)
        return {{UncannyProblem::Kind::MissingDigit, *puzzle.code.missingDigit}};
    if (const auto leg = puzzle.solution().blocked)
        return {{.kind = UncannyProblem::Kind::BlockedLeg, .leg = *leg}};
    return {};
}

} // namespace raymaze
