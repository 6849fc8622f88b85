#include "core/validation/UncannyValidation.h"

#include "core/base/Spelling.h"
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

void checkTypes(const Ruleset& rules, UncannyProblems& problems)
{
    using enum UncannyProblem::Kind;
    if (std::ssize(rules.ownTypes) > Ruleset::mostOwnTypes) {
        problems.push_back({TooManyOwnTypes});
        return;
    }
    QStringList names;
    for (const OwnType& type : rules.ownTypes) {
        names << type.name;
        if (!isFreeTypeName(type.name))
            problems.push_back({.kind = ReservedName, .text = type.name});
        const QString field = "ownTypes." + type.name +
                              (type.formula.use() == FormulaUse::Target ? ".target" : ".opens");
        if (const FormulaMistake* mistake = type.formula.mistake())
            problems.push_back(
                {.kind = MistakeInType, .text = type.name, .field = field, .mistake = *mistake});
    }
    for (int digit = 0; digit < digitCount; ++digit) {
        const auto* name = std::get_if<QString>(&rules.types[digit]);
        if (name && !names.contains(*name))
            problems.push_back({.kind = UnknownType,
                                .digit = digit,
                                .text = *name,
                                .suggestion = nearestSpelling(*name, names + moveTypeNames.all())});
    }
}

void checkCodes(const Ruleset& rules, UncannyProblems& problems)
{
    for (const int size : boardSizes) {
        const auto* formula = std::get_if<Formula>(&rules.codeFor(size));
        if (formula && formula->mistake())
            problems.push_back({.kind = UncannyProblem::Kind::MistakeInCode,
                                .size = size,
                                .field = "codes." + QString::number(size),
                                .mistake = *formula->mistake()});
    }
}

} // namespace

bool isFreeTypeName(const QString& name)
{
    return !name.trimmed().isEmpty() && !moveTypeNames.find(name);
}

UncannyProblems validateFields(const Ruleset& rules)
{
    UncannyProblems problems;
    for (int digit = 0; digit < digitCount; ++digit) {
        if (const auto fault = faultOfWord(rules.words[digit], digit))
            problems.push_back(*fault);
    }
    checkTypes(rules, problems);
    checkCodes(rules, problems);
    return problems;
}

UncannyProblems validate(const Ruleset& rules, const ProgressCallback& reportProgress)
{
    UncannyProblems problems = validateFields(rules);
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
    // Leave out the ruleseed, which would shuffle the words away from their place in the file.
    UncannyProblems problems = validateFields(RulesChoice{definition.rules.base}.inForce());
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
    if (!puzzle.code.hasValue)
        return {{UncannyProblem::Kind::CodeHasNoValue}};
    if (puzzle.code.missingDigit)
        return {{UncannyProblem::Kind::MissingDigit, *puzzle.code.missingDigit}};
    if (const auto leg = puzzle.solution().blocked)
        return {{.kind = UncannyProblem::Kind::BlockedLeg, .leg = *leg}};
    return {};
}

} // namespace raymaze
