#include "app/cli/Commands.h"
#include "core/formats/MazeFile.h"
#include "render/import/OpenedFile.h"

namespace raymaze {
namespace {

ExitStatus printImportedMaze(Arguments& arguments, Console& console)
{
    const QString path = arguments.files().front();
    const Polarity polarity = arguments.has("invert") ? Polarity::Swapped : Polarity::AsDrawn;
    const std::optional<QByteArray> bytes = console.readBytes(path);
    const std::optional<Sketch> imported =
        bytes ? console.valueOf(path, importMaze(*bytes, polarity)) : std::nullopt;
    if (!imported)
        return ExitStatus::BadInput;
    console.say(path, imported->assumptions);
    return console.print(mazeFile(imported->maze)) ? ExitStatus::Fine : ExitStatus::BadInput;
}

} // namespace

CliCommand importCommand()
{
    return {"import",
            Cli::tr("Prints another program's maze as a maze file."),
            {"raymaze-cli import FILE [--invert]",
             Cli::tr("Reads a line drawing, a grid of 0 and 1, rows of #, a MovingAI or cub3D map, "
                     "or a picture. What was assumed is said on standard error."),
             {{"invert", Cli::tr("Swaps wall and floor.")}},
             1,
             1},
            printImportedMaze};
}

} // namespace raymaze
