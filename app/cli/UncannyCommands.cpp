#include "app/cli/Commands.h"
#include "app/cli/PrintOptions.h"
#include "app/cli/RulesOptions.h"
#include "app/console/CourseOptions.h"
#include "core/formats/BoardFile.h"
#include "core/formats/RulesFile.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/BoardSearch.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/RulesWords.h"
#include "render/print/Manual.h"

#include <QRegularExpression>

namespace raymaze {
namespace {

/// Release 1 left a ruleset's name out of its boards. For the rulesets that it could read, the
/// output stays the same to the byte.
RulesChoice rulesForBoards(RulesChoice choice)
{
    if (choice.author.isEmpty() && !choice.inForce().hasOwnRules())
        choice.name.clear();
    return choice;
}

QString noBoardMessage(int size, std::optional<MoveRange> moves)
{
    UncannyProblem problem{.kind = UncannyProblem::Kind::NoBoardFound, .size = size};
    if (!moves)
        return ProblemWords::describe(problem);
    return Cli::tr("error: no %1x%1 board with %2 to %3 moves was found under these rules; try a "
                   "wider range or another size")
        .arg(size)
        .arg(moves->fewest)
        .arg(moves->most);
}

ExitStatus printBoards(Arguments& arguments, Console& console)
{
    const int size = CourseOptions::boardSize(arguments);
    const Seed firstSeed = CourseOptions::seed(arguments);
    const qint64 most =
        std::min<qint64>(qint64(std::numeric_limits<Seed>::max()) - firstSeed + 1, 1'000'000);
    const qint64 count = arguments.has("count") ? arguments.wholeNumber("count", 1, most) : 1;
    std::optional<MoveRange> moves;
    if (arguments.has("moves")) {
        const auto [fewest, mostMoves] =
            arguments.range("moves", 0, std::numeric_limits<int>::max());
        moves = {fewest, mostMoves};
    }
    if (arguments.has("length")) {
        if (moves)
            arguments.fail(Cli::tr("--length cannot be given with --moves."));
        moves = movesOf(size, arguments.choice("length", boardLengthNames));
    }
    const auto chosen = chosenRules(arguments, console);
    if (!chosen)
        return chosen.error();

    const RulesChoice choice = rulesForBoards(chosen->choice);
    const Ruleset rules = choice.inForce();
    for (qint64 index = 0; index < count; ++index) {
        const auto seed = Seed(firstSeed + index);
        const std::optional<Board> board =
            moves ? searchForBoard({size, seed, *moves}, rules) : generateBoard(size, seed, rules);
        if (!board) {
            console.confirmNone(Cli::tr("seed %1").arg(seed), {noBoardMessage(size, moves)});
            return ExitStatus::HasProblems;
        }
        if (!console.print(boardLine({*board, choice})))
            return ExitStatus::BadInput;
    }
    return ExitStatus::Fine;
}

ExitStatus printRules(Arguments& arguments, Console& console)
{
    const auto chosen = chosenRules(arguments, console);
    if (!chosen)
        return chosen.error();
    return console.print(rulesFile(chosen->definition())) ? ExitStatus::Fine : ExitStatus::BadInput;
}

ExitStatus writeManual(Arguments& arguments, Console& console)
{
    const QString output = arguments.outputPath("output");
    if (output != "-" && !output.contains(QRegularExpression(
                             "\\.(pdf|html?)$", QRegularExpression::CaseInsensitiveOption)))
        arguments.reject("output", Cli::tr("a file that ends in .html or .pdf"));
    const PicturePolicy pictures = chosenPictures(arguments);
    const auto chosen = chosenRules(arguments, console);
    if (!chosen)
        return chosen.error();
    RulesDefinition definition = chosen->definition();
    if (chosen->choice.ruleseed != plainRuleseed)
        definition.name = RulesWords::name(chosen->choice);
    const Manual manual(definition, pictures);
    if (!console.write(output, manual.fileFor(output)))
        return ExitStatus::BadInput;
    // For a size at which the rules allow no board, the manual has no example.
    return console.confirmNone(arguments.has("rules") ? arguments.text("rules") : output,
                               ProblemWords::describe(validate(definition.rules)))
               ? ExitStatus::Fine
               : ExitStatus::HasProblems;
}

} // namespace

std::vector<CliCommand> uncannyCommands()
{
    const QList<QCommandLineOption> boardOptions{
        {"size", Cli::tr("4, 5 or 6 tiles a side."), "N"},
        {"seed", Cli::tr("The number that picks the first board."), "S"},
        {"count", Cli::tr("How many boards, for seeds S, S+1 and so on."), "K"},
        {"moves", Cli::tr("How many moves the shortest solution has."), "MIN-MAX"},
        {"length", Cli::tr("short, medium or long, as in the game."), "LENGTH"}};
    return {{"uncanny new",
             Cli::tr("Prints solvable boards."),
             {"raymaze-cli uncanny new --size N --seed S [--count K] [--moves MIN-MAX | --length "
              "LENGTH] [--rules RULES] [--ruleseed N]",
              Cli::tr("Prints solvable board files, one a line."), boardOptions + rulesOptions()},
             printBoards},
            solveCommand(),
            surveyCommand(),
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
              rulesOptions() << blurOption() << fileToWrite()},
             writeManual}};
}

} // namespace raymaze
