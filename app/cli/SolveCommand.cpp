#include "app/cli/Options.h"
#include "core/formats/BoardFile.h"
#include "core/formats/PackFile.h"
#include "core/validation/UncannyValidation.h"
#include "core/wording/AnswerWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"

#include <QJsonArray>

namespace raymaze {

namespace {

QJsonArray jsonOfTiles(std::span<const Square> tiles)
{
    QJsonArray names;
    for (const Square tile : tiles)
        names.append(tileName(tile));
    return names;
}

/// Returns the fields of a solution, as they are for a board of which nothing is known.
QJsonObject emptySolution()
{
    QJsonObject object{{"solvable", false}};
    for (const char* field : {"exits", "code", "sequence", "steps", "route", "path", "solutions",
                              "forks", "situations", "traps", "grade"})
        object.insert(field, QJsonValue());
    return object;
}

QJsonArray jsonOfExits(const Puzzle& puzzle)
{
    const Exits exits = puzzle.fixedExits();
    QJsonArray rows;
    for (int y = 0; y < puzzle.board.size; ++y) {
        QJsonArray row;
        for (int x = 0; x < puzzle.board.size; ++x)
            row.append(exits.letters({x, y}));
        rows.append(row);
    }
    return rows;
}

QString solutionJson(const BoardDefinition& definition, const Puzzle& puzzle,
                     const BoardAnalysis& analysis)
{
    const bool onlySteps = std::ranges::all_of(
        puzzle.rules.ownTypes, [](const OwnType& type) { return type.reach == MoveReach::Step; });
    QJsonObject object = emptySolution();
    if (onlySteps && puzzle.rules.counters.empty())
        object["exits"] = jsonOfExits(puzzle);
    if (puzzle.code.hasValue)
        object["code"] = puzzle.code.text();
    if (puzzle.code.hasSequence())
        object["sequence"] = jsonOfTiles(puzzle.code.sequence);
    if (analysis.figures) {
        object["situations"] = analysis.figures->situations;
        object["traps"] = analysis.figures->traps;
    }
    if (analysis.route.exists()) {
        const ShortestSolutions shortest = analysis.figures->shortest.value();
        object["solvable"] = true;
        object["steps"] = shortest.steps;
        object["route"] = onlySteps ? analysis.route.letters() : QJsonValue();
        object["path"] = jsonOfTiles(analysis.route.path());
        object["solutions"] = shortest.count;
        object["forks"] = shortest.forks;
        object["grade"] = analysis.figures->grade();
    }
    if (const std::vector<Square>* logged = definition.loggedSequence())
        object.insert("loggedSequence", jsonOfTiles(*logged));
    return jsonLine(object);
}

QString solutionText(const QString& label, const BoardDefinition& definition, const Puzzle& puzzle,
                     const BoardAnalysis& analysis)
{
    QString text = Console::displayName(label) + u'\n';
    if (!definition.name.isEmpty() || !definition.author.isEmpty()) {
        const QString name =
            definition.name.isEmpty() ? Cli::tr("Untitled") : shortName(definition.name);
        text += Cli::tr("Board: %1").arg(RulesWords::withAuthor(name, definition.author)) + u'\n';
    }
    text += Cli::tr("Rules: %1").arg(RulesWords::nameAndAuthor(definition.rules)) + u'\n';
    for (const TextSection& section : MoveWords::solution(puzzle, analysis))
        text += u'\n' + section.plainText();
    if (const QStringList lines = AnswerWords::againstLog(definition); !lines.isEmpty())
        text += u'\n' + lines.join(u'\n') + u'\n';
    return text;
}

/// Prints a line of JSON for a board that cannot be solved at all, so that a script can still pair
/// the lines with the boards. Returns `status`.
ExitStatus withoutAnswer(ExitStatus status, bool asJson, Console& console)
{
    if (asJson)
        console.printLine(jsonLine(emptySolution()));
    return status;
}

ExitStatus solveBoard(const QString& label, const BoardDefinition& definition, bool asJson,
                      Console& console)
{
    if (!console.confirmNone(label, ProblemWords::describe(validateSetUp(definition))))
        return withoutAnswer(ExitStatus::HasProblems, asJson, console);
    const Puzzle puzzle(definition.board, definition.rules.inForce());
    const BoardAnalysis analysis = BoardAnalysis::of(puzzle);
    if (analysis.isCutShort())
        console.confirmNone(label, {ProblemWords::describe(*obstacleOf(puzzle, analysis))});
    if (!console.printLine(asJson ? solutionJson(definition, puzzle, analysis)
                                  : solutionText(label, definition, puzzle, analysis)))
        return ExitStatus::BadInput;
    return analysis.route.exists() ? ExitStatus::Fine : ExitStatus::HasProblems;
}

ExitStatus solvePack(const QString& path, const Pack& pack, bool asJson, Console& console)
{
    std::optional<ExitStatus> worst;
    for (int index = 0; index < std::ssize(pack.items); ++index) {
        const PackItem& item = pack.items[index];
        const QString label = Console::itemLabel(path, pack, index);
        ExitStatus status = ExitStatus::HasProblems;
        if (item.board()) {
            status =
                solveBoard(label, std::get<BoardDefinition>(item.namedContent()), asJson, console);
        } else if (item.unreadable() && !isMeantAsMaze(*item.unreadable())) {
            console.say(label, item.unreadable()->error);
            withoutAnswer(status, asJson, console);
        } else {
            continue;
        }
        worst = std::max(worst.value_or(status), status);
    }
    if (!worst)
        console.confirmNone(path, {Cli::tr("the pack has no boards")});
    return worst.value_or(ExitStatus::HasProblems);
}

ExitStatus solveFile(const QString& path, const RulesChoice& unnamedRules, bool asJson,
                     Console& console)
{
    const std::optional<QString> text = console.readText(path);
    if (!text)
        return ExitStatus::BadInput;
    if (hasPackFormat(*text)) {
        const std::optional<Pack> pack = console.valueOf(path, parsePackWith(*text, unnamedRules));
        return pack ? solvePack(path, *pack, asJson, console) : ExitStatus::BadInput;
    }
    const std::vector<Loaded<BoardDefinition>> boards = parseEachBoard(*text, unnamedRules);
    ExitStatus worst = ExitStatus::Fine;
    for (std::size_t index = 0; index < boards.size(); ++index) {
        if (boards[index]) {
            worst = std::max(worst, solveBoard(Console::boardLabel(path, index, boards.size()),
                                               *boards[index], asJson, console));
        } else {
            console.say(path, boards[index].error());
            worst = withoutAnswer(ExitStatus::BadInput, asJson && boards.size() > 1, console);
        }
    }
    return worst;
}

ExitStatus solveFiles(Arguments& arguments, Console& console)
{
    const auto rules = chosenRules(arguments, console);
    if (!rules)
        return rules.error();
    ExitStatus worst = ExitStatus::Fine;
    for (const QString& path : arguments.files())
        worst = std::max(worst, solveFile(path, rules->choice, arguments.has("json"), console));
    return worst;
}

} // namespace

CliCommand solveCommand()
{
    return {"uncanny solve",
            Cli::tr("Solves boards, and shows the working."),
            {"raymaze-cli uncanny solve FILE... [--rules RULES] [--ruleseed N] [--json]",
             Cli::tr("Solves boards. A file may be a pack, or hold many, one a line. The rules "
                     "given here serve for a board that names none."),
             rulesOptions() << QCommandLineOption(
                 "json", Cli::tr("Prints one JSON object for each board, one a line.")),
             1, std::numeric_limits<int>::max()},
            solveFiles};
}

} // namespace raymaze
