#include "core/validation/UncannyValidation.h"

#include "core/base/Spelling.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/validation/RulesTrial.h"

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

void checkCounters(const Ruleset& rules, UncannyProblems& problems)
{
    using enum UncannyProblem::Kind;
    for (int index = 0; index < std::ssize(rules.counters); ++index) {
        const Counter& counter = rules.counters[index];
        if (!isFreeCounterName(counter.name))
            problems.push_back({.kind = BadCounterName, .text = counter.name, .index = index});
        if (counter.min > counter.max)
            problems.push_back({.kind = EmptyCounterRange, .text = counter.name, .index = index});
        for (const auto& [field, formula] :
             {std::pair("initial", &counter.initial), {"update", &counter.update}}) {
            if (const FormulaMistake* mistake = formula->mistake())
                problems.push_back({.kind = MistakeInCounter,
                                    .field = "counters." + counter.name + u'.' + field,
                                    .mistake = *mistake,
                                    .index = index});
        }
    }
    if (rules.finish && rules.finish->mistake())
        problems.push_back(
            {.kind = MistakeInFinish, .field = "finish", .mistake = *rules.finish->mistake()});
}

void checkCodes(const Ruleset& rules, UncannyProblems& problems)
{
    for (const int size : boardSizes) {
        const auto* own = std::get_if<OwnCode>(&rules.codeFor(size));
        if (own && own->formula.mistake())
            problems.push_back({.kind = UncannyProblem::Kind::MistakeInCode,
                                .size = size,
                                .field = "codes." + QString::number(size),
                                .mistake = *own->formula.mistake()});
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
    if (std::ssize(rules.counters) > mostCounters) {
        problems.push_back({UncannyProblem::Kind::TooManyCounters});
        return problems;
    }
    checkTypes(rules, problems);
    checkCounters(rules, problems);
    checkCodes(rules, problems);
    return problems;
}

UncannyProblems validate(const Ruleset& rules, const ProgressCallback& reportProgress)
{
    UncannyProblems problems = validateFields(rules);
    if (!problems.empty())
        return problems;
    const std::vector<int> sizes = rules.sizes();
    std::vector<int> withoutBoard;
    for (std::size_t done = 0; done < sizes.size(); ++done) {
        const auto goesOn = [&](int /*percentOfSearch*/) {
            return mayGoOn(reportProgress, done, sizes.size());
        };
        if (!generateBoard(sizes[done], 0, rules, goesOn) && goesOn(0))
            withoutBoard.push_back(sizes[done]);
    }
    problems = explainMissingBoards(rules, withoutBoard);
    std::ranges::copy(findIdleParts(rules), std::back_inserter(problems));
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

std::optional<UncannyProblem> obstacleOf(const Puzzle& puzzle, const BoardAnalysis& analysis)
{
    using Kind = UncannyProblem::Kind;
    using Obstacle = BoardAnalysis::Obstacle;
    if (!analysis.obstacle)
        return std::nullopt;
    switch (*analysis.obstacle) {
    case Obstacle::NoSequence:
        if (!puzzle.code.hasValue)
            return UncannyProblem{Kind::CodeHasNoValue};
        return UncannyProblem{Kind::MissingDigit, puzzle.code.missingDigit.value()};
    case Obstacle::NoInitialValue: {
        const CounterFault fault = puzzle.moveRules().initialCounters().error();
        return UncannyProblem{.kind = Kind::BadInitialValue,
                              .text = puzzle.rules.counters[fault.index].name,
                              .index = fault.index,
                              .value = fault.value};
    }
    case Obstacle::TooManySituations: return UncannyProblem{Kind::TooManySituations};
    case Obstacle::TooManyOperations: return UncannyProblem{Kind::TooManyOperations};
    case Obstacle::FinishNeverHolds: return UncannyProblem{Kind::FinishNeverHolds};
    case Obstacle::BlockedLeg: break;
    }
    return UncannyProblem{.kind = Kind::BlockedLeg, .leg = analysis.blocked};
}

UncannyProblems validate(const BoardDefinition& definition)
{
    if (UncannyProblems problems = validateSetUp(definition); !problems.empty())
        return problems;
    const Puzzle puzzle(definition.board, definition.rules.inForce());
    const std::optional<UncannyProblem> obstacle = obstacleOf(puzzle, BoardAnalysis::of(puzzle));
    return obstacle ? UncannyProblems{*obstacle} : UncannyProblems();
}

} // namespace raymaze
