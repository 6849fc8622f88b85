#include "app/cli/Commands.h"
#include "core/base/Overloaded.h"
#include "core/formats/AnyFile.h"
#include "core/formats/BoardFile.h"
#include "core/validation/Validation.h"
#include "core/wording/PackWords.h"
#include "core/wording/ProblemWords.h"
#include "render/art/PackPictures.h"

namespace raymaze {
namespace {

ExitStatus report(Console& console, const QString& label, QStringList lines, bool isFine)
{
    if (lines.isEmpty())
        lines << Cli::tr("no problems");
    for (QString& line : lines)
        line.prepend(Console::displayName(label) + ": ");
    if (!console.printLine(lines.join(u'\n')))
        return ExitStatus::BadInput;
    return isFine ? ExitStatus::Fine : ExitStatus::HasProblems;
}

ExitStatus reportUncanny(Console& console, const QString& label, const UncannyProblems& problems)
{
    return report(console, label, ProblemWords::describe(problems), problems.empty());
}

ExitStatus checkBoard(Console& console, const QString& label, const BoardDefinition& board)
{
    const UncannyProblems problems = validate(board);
    return report(console, label, ProblemWords::describe(problems) + ProblemWords::warnings(board),
                  problems.empty());
}

ExitStatus checkEachBoard(const QString& path, const QString& text, Console& console)
{
    const std::vector<Loaded<BoardDefinition>> boards = parseEachBoard(text);
    ExitStatus worst = ExitStatus::Fine;
    for (std::size_t index = 0; index < boards.size(); ++index) {
        const std::optional<BoardDefinition> board = console.valueOf(path, boards[index]);
        worst = std::max(
            worst,
            board ? checkBoard(console, Console::boardLabel(path, index, boards.size()), *board)
                  : ExitStatus::BadInput);
    }
    return worst;
}

ExitStatus checkPack(const QString& path, const Pack& pack, Console& console)
{
    QStringList ofWhole = PackWords::problems(pack);
    std::ranges::transform(faultsOfPictures(pack.pictures), std::back_inserter(ofWhole),
                           PackWords::describe);
    ExitStatus worst = ofWhole.isEmpty() ? ExitStatus::Fine : report(console, path, ofWhole, false);
    for (int index = 0; index < std::ssize(pack.items); ++index) {
        const PackItem& item = pack.items[index];
        const ItemReport found = ItemReport::of(*item.content);
        worst = std::max(worst, report(console, Console::itemLabel(path, pack, index),
                                       PackWords::problems(item, found), found.isPlayable()));
    }
    return worst;
}

ExitStatus checkFile(const QString& path, Console& console)
{
    const auto checkMaze = [&](const Maze& maze) {
        const Problems problems = validate(maze);
        QStringList lines;
        for (const Problem& problem : problems)
            lines << ProblemWords::describe(problem);
        return report(console, path, lines, isPlayable(problems));
    };

    const std::optional<QString> text = console.readText(path);
    if (!text)
        return ExitStatus::BadInput;
    if (holdsSeveralBoards(*text))
        return checkEachBoard(path, *text, console);
    const std::optional<AnyFile> file = console.valueOf(path, parseAnyFile(*text));
    if (!file)
        return ExitStatus::BadInput;
    return std::visit(
        Overloaded{checkMaze,
                   [&](const BoardDefinition& board) { return checkBoard(console, path, board); },
                   [&](const Pack& pack) { return checkPack(path, pack, console); },
                   [&](const Run& run) { return checkMaze(*run.start.maze); },
                   [&](const RulesDefinition& definition) {
                       return reportUncanny(console, path, validate(definition.rules));
                   }},
        *file);
}

ExitStatus checkFiles(Arguments& arguments, Console& console)
{
    ExitStatus worst = ExitStatus::Fine;
    for (const QString& path : arguments.files())
        worst = std::max(worst, checkFile(path, console));
    return worst;
}

} // namespace

CliCommand checkCommand()
{
    return {
        "check",
        Cli::tr("Lists the problems of mazes, boards, packs, rulesets and runs."),
        {"raymaze-cli check FILE...",
         Cli::tr("Lists each file's problems, one a line. Warnings alone leave the exit status 0."),
         {},
         1,
         std::numeric_limits<int>::max()},
        checkFiles};
}

} // namespace raymaze
