#include "app/cli/Commands.h"
#include "core/course/ModeMazes.h"
#include "core/formats/MazeFile.h"
#include "core/puzzle/PuzzleMaze.h"
#include "core/robots/RobotsLevels.h"
#include "render/import/OpenedFile.h"
#include "render/import/Outline.h"
#include "render/import/PictureFile.h"
#include "render/import/Silhouette.h"

namespace raymaze {
namespace {

QList<QCommandLineOption> generatorOptions()
{
    return {{"algorithm",
             Cli::tr("How the passages are carved: %1. The default is the first.")
                 .arg(algorithmNames.all().join(", ")),
             "A"},
            {"loops", Cli::tr("Opens this share of the dead ends, from 0 to 100."), "PERCENT"},
            {"rooms", Cli::tr("Clears this many small halls."), "K"},
            {"doors", Cli::tr("Locks the way with this many doors, up to 3."), "K"},
            {"shape", Cli::tr("Generates the maze only where this picture is dark."), "PICTURE"}};
}

Layout layoutOf(Arguments& arguments)
{
    Layout layout;
    if (arguments.text("size").contains(u'x', Qt::CaseInsensitive)) {
        const QStringList sides = arguments.text("size").toLower().split(u'x');
        layout.cellsWide = sides[0].toInt();
        layout.cellsHigh = sides.size() == 2 ? sides[1].toInt() : 0;
        const auto [shorter, longer] = std::minmax(layout.cellsWide, layout.cellsHigh);
        if (shorter < minCellsASide || longer > maxCellsASide)
            arguments.reject("size", Cli::tr("a width and a height from %1 to %2, as in 20x12")
                                         .arg(minCellsASide)
                                         .arg(maxCellsASide));
    } else {
        layout.cellsWide = layout.cellsHigh =
            int(arguments.wholeNumber("size", minCellsASide, maxCellsASide));
    }
    layout.seed = CourseOptions::seed(arguments);
    if (arguments.has("algorithm"))
        layout.algorithm = arguments.choice("algorithm", algorithmNames);
    if (arguments.has("loops"))
        layout.loopsPercent = int(arguments.wholeNumber("loops", 0, 100));
    if (arguments.has("rooms"))
        layout.rooms = int(arguments.wholeNumber("rooms", 0, Layout::maxRooms));
    return layout;
}

/// Reads the picture that --shape names. Returns false after saying why it cannot be used.
bool readShape(Layout& layout, Arguments& arguments, Console& console)
{
    const QString path = arguments.text("shape");
    const std::optional<QByteArray> bytes = console.readBytes(path);
    const std::optional<DecodedPicture> picture =
        bytes ? console.valueOf(path, DecodedPicture::of(*bytes)) : std::nullopt;
    if (!picture)
        return false;
    layout.shape = shapeOfPicture(picture->image, layout.cellsWide, layout.cellsHigh);
    if (!hasRoomForMaze(layout.shape))
        arguments.reject("shape",
                         Cli::tr("a picture that is dark over two neighbouring cells at least"));
    return !arguments.error();
}

std::optional<Maze> generatedMaze(Arguments& arguments, Mode mode, Console& console)
{
    MazeRecipe recipe{mode, layoutOf(arguments)};
    recipe.robots = robotsInFreePlay(CourseOptions::difficulty(arguments));
    if (arguments.has("doors"))
        recipe.doors = int(arguments.wholeNumber("doors", 0, allKeyColours.size()));
    if (arguments.error() ||
        (arguments.has("shape") && !readShape(recipe.layout, arguments, console)))
        return std::nullopt;
    std::optional<Maze> maze = recipe.generate();
    if (!maze)
        arguments.fail(Cli::tr("A maze of this size has no room for that many doors or rooms."));
    return maze;
}

std::optional<Maze> builtInLevel(Arguments& arguments, Mode mode)
{
    const Course course{mode, CourseOptions::source(arguments),
                        CourseOptions::difficulty(arguments)};
    for (const QCommandLineOption& option : generatorOptions()) {
        if (arguments.has(option.names().front()))
            arguments.fail(Cli::tr("--%1 needs --size and --seed.").arg(option.names().front()));
    }
    return arguments.error() ? std::nullopt : std::optional(*mazeOf(course));
}

std::optional<Maze> chosenPuzzle(Arguments& arguments, Mode mode)
{
    const int grade = int(arguments.wholeNumber("puzzle", 1, lastPuzzleGrade));
    const Seed seed = CourseOptions::seed(arguments);
    if (mode != puzzleSeries.mode)
        arguments.fail(Cli::tr("--puzzle needs --mode explore."));
    QStringList others{"level", "size"};
    for (const QCommandLineOption& option : generatorOptions())
        others << option.names();
    for (const QString& other : others) {
        if (arguments.has(other))
            arguments.fail(Cli::tr("--%1 cannot be given with --puzzle.").arg(other));
    }
    return arguments.error() ? std::nullopt : std::optional(puzzleMaze(grade, seed));
}

ExitStatus printMaze(Arguments& arguments, Console& console)
{
    const Mode mode = arguments.choice("mode", modeNames);
    std::optional<Maze> maze;
    if (arguments.has("puzzle"))
        maze = chosenPuzzle(arguments, mode);
    else if (arguments.has("size") && !arguments.has("level"))
        maze = generatedMaze(arguments, mode, console);
    else
        maze = builtInLevel(arguments, mode);
    return writeStatus(maze && console.print(mazeFile(*maze)));
}

QList<QPointF> chosenCorners(Arguments& arguments)
{
    QList<double> numbers;
    bool areNumbers = true;
    for (const QString& word : arguments.text("corners").split(u',')) {
        bool isNumber = false;
        numbers << word.toDouble(&isNumber);
        areNumbers = areNumbers && isNumber && std::isfinite(numbers.back());
    }
    QList<QPointF> corners;
    for (qsizetype index = 0; index + 1 < numbers.size(); index += 2)
        corners.emplace_back(numbers[index], numbers[index + 1]);
    if (!areNumbers || numbers.size() != 8 || !goClockwise(corners))
        arguments.reject("corners",
                         Cli::tr("four points as X,Y,X,Y,X,Y,X,Y, clockwise from the top left"));
    return corners;
}

/// Returns the symbols that --wall names: single characters side by side, or texts of any length
/// with commas between them.
QStringList chosenWalls(Arguments& arguments)
{
    const QString symbols = arguments.text("wall");
    if (symbols.size() > 1 && symbols.contains(u','))
        return symbols.split(u',', Qt::SkipEmptyParts);
    QStringList walls{symbols};
    for (const char32_t symbol : symbols.toUcs4())
        walls << QString::fromUcs4(&symbol, 1);
    return walls;
}

ExitStatus printImportedMaze(Arguments& arguments, Console& console)
{
    const QString path = arguments.files().front();
    ImportOptions options{arguments.has("invert") ? Polarity::Swapped : Polarity::Automatic};
    if (arguments.has("wall"))
        options.wallSymbols = chosenWalls(arguments);
    if (arguments.has("corners"))
        options.corners = chosenCorners(arguments);
    if (arguments.error())
        return ExitStatus::BadInput;

    const std::optional<QByteArray> bytes = console.readBytes(path);
    const std::optional<ImportedMaze> imported =
        bytes ? console.valueOf(path, importMaze(*bytes, options)) : std::nullopt;
    if (!imported)
        return ExitStatus::BadInput;
    if (arguments.has("wall") && imported->legend.empty())
        arguments.fail(Cli::tr("--wall is for a grid of symbols, which this file is not."));
    if (arguments.has("corners") && imported->underlay.isNull())
        arguments.fail(Cli::tr("--corners is for a picture, which this file is not."));
    if (arguments.error())
        return ExitStatus::BadInput;
    console.say(path, imported->assumptions);
    return writeStatus(console.print(mazeFile(imported->maze)));
}

} // namespace

CliCommand mazeCommand()
{
    return {"maze",
            Cli::tr("Prints a level or a seeded maze as a maze file."),
            {"raymaze-cli maze --mode MODE (--level N | --puzzle GRADE --seed S | --size N|WxH "
             "--seed S [OPTION...]) "
             "[--difficulty D]",
             Cli::tr("Prints the very maze that the game plays, as a maze file."),
             CourseOptions::options()
                 << CourseOptions::difficultyOption()
                 << QCommandLineOption(
                        "puzzle", Cli::tr("A puzzle maze of this grade, from 1 to 5."), "GRADE")
                 << generatorOptions()},
            printMaze};
}

CliCommand importCommand()
{
    return {
        "import",
        Cli::tr("Prints another program's maze as a maze file."),
        {"raymaze-cli import FILE [--invert] [--wall SYMBOLS] [--corners X,Y,X,Y,X,Y,X,Y]",
         Cli::tr("Reads a line drawing, a grid of symbols or numbers, a map of Tiled, MovingAI or "
                 "cub3D, or a picture. What was assumed is said on standard error."),
         {{"invert", Cli::tr("Swaps wall and floor. In a picture, light is then wall.")},
          {"wall", Cli::tr("The symbols of a grid that are wall."), "SYMBOLS"},
          {"corners",
           Cli::tr("The maze's corners in a picture, in pixels and clockwise from the top left."),
           "POINTS"}},
         1,
         1},
        printImportedMaze};
}

} // namespace raymaze
