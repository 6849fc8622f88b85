#include "app/cli/Commands.h"
#include "core/formats/MazeFile.h"
#include "render/import/OpenedFile.h"
#include "render/import/Outline.h"

namespace raymaze {
namespace {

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

/// Single characters side by side, or anything with commas between.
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
    return console.print(mazeFile(imported->maze)) ? ExitStatus::Fine : ExitStatus::BadInput;
}

} // namespace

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
