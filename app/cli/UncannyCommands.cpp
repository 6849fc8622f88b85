#include "app/cli/Commands.h"
#include "app/console/CourseOptions.h"
#include "core/formats/BoardFile.h"
#include "core/formats/RulesFile.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/wording/MoveWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/RulesWords.h"
#include "render/print/Manual.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace raymaze {
namespace {

QList<QCommandLineOption> rulesOptions()
{
    return {{"rules", Cli::tr("draft (the default), released, or a ruleset file."), "RULES"},
            {"ruleseed", Cli::tr("Varies the rules. The default, 1, changes nothing."), "N"}};
}

/// Call it after the other options have been asked for.
Result<RulesChoice, ExitStatus> chosenRules(Arguments& arguments, Console& console,
                                            std::optional<RulesDefinition>* unvariedFile = nullptr)
{
    RulesChoice choice;
    if (arguments.has("ruleseed"))
        choice.ruleseed = int(arguments.wholeNumber("ruleseed", 0, lastRuleseed));
    if (arguments.error())
        return ExitStatus::BadInput;
    if (!arguments.has("rules"))
        return choice;

    const QString source = arguments.text("rules");
    if (const auto builtIn = builtInRulesNames.find(source)) {
        choice.base = *builtIn;
        return choice;
    }
    if (source != "-" && !QFile::exists(source)) {
        arguments.reject("rules", Cli::tr("draft, released or a ruleset file that exists"));
        return ExitStatus::BadInput;
    }
    const std::optional<RulesDefinition> definition = console.read(source, parseRules);
    if (!definition)
        return ExitStatus::BadInput;
    if (!console.confirmNone(source, ProblemWords::describe(validateWords(definition->rules))))
        return ExitStatus::HasProblems;
    choice.base = definition->rules;
    if (unvariedFile && choice.ruleseed == plainRuleseed)
        *unvariedFile = definition;
    return choice;
}

ExitStatus printBoards(Arguments& arguments, Console& console)
{
    const int size = CourseOptions::boardSize(arguments);
    const Seed firstSeed = CourseOptions::seed(arguments);
    const qint64 most =
        std::min<qint64>(qint64(std::numeric_limits<Seed>::max()) - firstSeed + 1, 1'000'000);
    const qint64 count = arguments.has("count") ? arguments.wholeNumber("count", 1, most) : 1;
    const auto choice = chosenRules(arguments, console);
    if (!choice)
        return choice.error();

    const Ruleset rules = choice->inForce();
    for (qint64 index = 0; index < count; ++index) {
        const std::optional<Board> board = generateBoard(size, Seed(firstSeed + index), rules);
        if (!board) {
            console.confirmNone(Cli::tr("seed %1").arg(Seed(firstSeed + index)),
                                ProblemWords::describe(
                                    {{.kind = UncannyProblem::Kind::NoBoardFound, .size = size}}));
            return ExitStatus::HasProblems;
        }
        if (!console.print(boardLine({*board, *choice})))
            return ExitStatus::BadInput;
    }
    return ExitStatus::Fine;
}

ExitStatus printRules(Arguments& arguments, Console& console)
{
    std::optional<RulesDefinition> file;
    const auto choice = chosenRules(arguments, console, &file);
    if (!choice)
        return choice.error();
    RulesDefinition definition = file.value_or(RulesDefinition{choice->inForce()});
    if (const auto* builtIn = std::get_if<BuiltInRules>(&choice->base))
        definition.base = {*builtIn, choice->ruleseed};
    return console.print(rulesFile(definition)) ? ExitStatus::Fine : ExitStatus::BadInput;
}

ExitStatus writeManual(Arguments& arguments, Console& console)
{
    const QString output = arguments.outputPath("output");
    if (output != "-" && !output.contains(QRegularExpression(
                             "\\.(pdf|html?)$", QRegularExpression::CaseInsensitiveOption)))
        arguments.reject("output", Cli::tr("a file that ends in .html or .pdf"));
    PicturePolicy pictures{.numbersOnly = !arguments.has("blur")};
    if (arguments.has("blur"))
        pictures.blurThreshold = int(arguments.wholeNumber("blur", -1000, 1000));
    std::optional<RulesDefinition> file;
    const auto choice = chosenRules(arguments, console, &file);
    if (!choice)
        return choice.error();
    const Manual manual(file ? RulesWords::name(*file) : RulesWords::name(*choice),
                        choice->inForce(), pictures);
    if (!console.write(output, manual.fileFor(output)))
        return ExitStatus::BadInput;
    // It lacks the examples of those sizes.
    return console.confirmNone(arguments.has("rules") ? arguments.text("rules") : output,
                               ProblemWords::describe(validate(choice->inForce())))
               ? ExitStatus::Fine
               : ExitStatus::HasProblems;
}

QString solutionJson(const Puzzle& puzzle, const Route& route)
{
    QJsonArray exits;
    for (int y = 0; y < puzzle.board.size; ++y) {
        QJsonArray row;
        for (int x = 0; x < puzzle.board.size; ++x)
            row.append(puzzle.exits.letters({x, y}));
        exits.append(row);
    }
    QJsonArray sequence;
    for (const Square tile : puzzle.code.sequence)
        sequence.append(tileName(tile));
    const QJsonObject object{{"exits", exits},
                             {"code", puzzle.code.text()},
                             {"sequence", puzzle.code.missingDigit ? QJsonValue() : sequence},
                             {"solvable", route.exists()},
                             {"steps", route.exists() ? route.steps() : QJsonValue()},
                             {"route", route.exists() ? route.letters() : QJsonValue()}};
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

ExitStatus solveBoard(const QString& label, const BoardDefinition& definition, bool asJson,
                      Console& console)
{
    if (!console.confirmNone(label, ProblemWords::describe(validateSetUp(definition)))) {
        // Still a line, so that a script can pair each board with its answer.
        if (asJson)
            console.printLine(
                R"({"code":null,"exits":null,"route":null,"sequence":null,"solvable":false,"steps":null})");
        return ExitStatus::HasProblems;
    }
    const Puzzle puzzle(definition.board, definition.rules.inForce());
    const Route route = puzzle.solution();
    QString text = asJson ? solutionJson(puzzle, route) : Console::displayName(label) + u'\n';
    if (!asJson) {
        for (const TextSection& section : MoveWords::solution(puzzle))
            text += u'\n' + section.plainText();
    }
    if (!console.printLine(text))
        return ExitStatus::BadInput;
    return route.exists() ? ExitStatus::Fine : ExitStatus::HasProblems;
}

ExitStatus solveFiles(Arguments& arguments, Console& console)
{
    ExitStatus worst = ExitStatus::Fine;
    for (const QString& path : arguments.files()) {
        const auto boards = console.read(path, parseBoards);
        if (!boards)
            worst = ExitStatus::BadInput;
        for (std::size_t index = 0; boards && index < boards->size(); ++index)
            worst = std::max(worst, solveBoard(Console::boardLabel(path, index, boards->size()),
                                               (*boards)[index], arguments.has("json"), console));
    }
    return worst;
}

} // namespace

std::vector<CliCommand> uncannyCommands()
{
    const QList<QCommandLineOption> boardOptions{
        {"size", Cli::tr("4, 5 or 6 tiles a side."), "N"},
        {"seed", Cli::tr("The number that picks the first board."), "S"},
        {"count", Cli::tr("How many boards, for seeds S, S+1 and so on."), "K"}};
    return {
        {"uncanny new",
         Cli::tr("Prints solvable boards."),
         {"raymaze-cli uncanny new --size N --seed S [--count K] [--rules RULES] [--ruleseed N]",
          Cli::tr("Prints solvable board files, one a line."), boardOptions + rulesOptions()},
         printBoards},
        {"uncanny solve",
         Cli::tr("Solves boards, and shows the working."),
         {"raymaze-cli uncanny solve FILE... [--json]",
          Cli::tr("Solves boards. A file may hold many, one a line."),
          {{"json", Cli::tr("Prints one JSON object for each board, one a line.")}},
          1,
          std::numeric_limits<int>::max()},
         solveFiles},
        {"uncanny rules",
         Cli::tr("Prints a ruleset file."),
         {"raymaze-cli uncanny rules [--rules RULES] [--ruleseed N]",
          Cli::tr("Prints a ruleset file, with the ruleseed applied."), rulesOptions()},
         printRules},
        {"uncanny manual",
         Cli::tr("Writes a ruleset's manual."),
         {"raymaze-cli uncanny manual [--rules RULES] [--ruleseed N] [--blur T] -o "
          "OUT.html|OUT.pdf",
          Cli::tr("Writes a manual of the rules, with a worked example for each size."),
          rulesOptions()
              << QCommandLineOption(
                     "blur", Cli::tr("Adds the pictures, blurred from digit T up. 0 blurs none."),
                     "T")
              << QCommandLineOption({"o", "output"}, Cli::tr("The file to write."), "OUT")},
         writeManual}};
}

} // namespace raymaze
