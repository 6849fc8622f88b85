#include "app/cli/Options.h"
#include "core/formats/AnyFile.h"
#include "core/formats/PackFile.h"
#include "core/formats/TextFile.h"
#include "core/pack/PackProgress.h"
#include "core/wording/PackWords.h"
#include "render/art/PackPictures.h"
#include "render/import/OpenedFile.h"
#include "render/print/Sheet.h"

#include <limits>

namespace raymaze {
namespace {

std::optional<Pack> readAsPack(const QString& path, Console& console)
{
    const std::optional<OpenedFile> file = console.open(path);
    return file ? console.valueOf(path, asPack(file->content, path == "-" ? QString() : path))
                : std::nullopt;
}

/// Says why the pack or any of its items cannot be played, and returns HasProblems if so.
ExitStatus reportUnplayable(const QString& path, const Pack& pack, Console& console)
{
    bool isFine = console.confirmNone(path, PackWords::problems(pack));
    for (int index = 0; index < std::ssize(pack.items); ++index) {
        const PackItem& item = pack.items[index];
        if (const ItemReport report = ItemReport::of(*item.content); !report.isPlayable()) {
            console.confirmNone(pack.items.size() > 1 ? Console::itemLabel(path, pack, index)
                                                      : path,
                                PackWords::problems(item, report));
            isFine = false;
        }
    }
    return isFine ? ExitStatus::Fine : ExitStatus::HasProblems;
}

ExitStatus writePack(Arguments& arguments, Console& console)
{
    const QString output = arguments.outputPath("output");
    Pack pack{.name = arguments.text("name"),
              .author = arguments.has("author") ? arguments.text("author") : QString(),
              .inOrder = arguments.has("in-order")};
    if (pack.name.trimmed().isEmpty())
        arguments.reject("name", Cli::tr("a name for the pack"));
    if (arguments.error())
        return ExitStatus::BadInput;

    ExitStatus worst = ExitStatus::Fine;
    for (const QString& path : arguments.files()) {
        const std::optional<Pack> part = readAsPack(path, console);
        if (!part) {
            worst = ExitStatus::BadInput;
        } else if (std::ssize(pack.items) + std::ssize(part->items) > Pack::mostItems) {
            console.say(path,
                        {FileError::Cause::TooManyItems, {}, {}, QString::number(Pack::mostItems)});
            return ExitStatus::BadInput;
        } else {
            worst = std::max(worst, reportUnplayable(path, *part, console));
            if (std::ranges::any_of(part->items, &PackItem::unreadable))
                worst = ExitStatus::BadInput;
            for (const PackItem& item : part->items)
                pack.append(item);
            if (pack.pictures.isEmpty())
                pack.pictures = part->pictures;
        }
    }
    if (worst == ExitStatus::BadInput)
        return worst;

    // The identity is a hash of the content, so that the same command always gives the same file.
    pack.identity = {keyOfBytes(packFile(pack)), 1};
    const QByteArray file = packFile(pack);
    if (file.size() > maxPackBytes) {
        console.say(output, {FileError::Cause::TooManyBytes});
        return ExitStatus::BadInput;
    }
    return console.write(output, file) ? worst : ExitStatus::BadInput;
}

ExitStatus writeSheet(Arguments& arguments, Console& console)
{
    const QString output = arguments.outputPath("output");
    if (output != "-" && !output.endsWith(".pdf", Qt::CaseInsensitive))
        arguments.reject("output", Cli::tr("a file that ends in .pdf"));
    SheetOptions options{.withAnswers = arguments.has("answers")};
    if (arguments.has("paper"))
        options.paper = arguments.choice("paper", EnumNames<Paper, 2>{{"a4", "letter"}});
    options.pictures = chosenPictures(arguments);
    if (arguments.error())
        return ExitStatus::BadInput;

    const QString path = arguments.files().front();
    const std::optional<Pack> pack = readAsPack(path, console);
    if (!pack || !console.write(output, Sheet::pdf(*pack, options)))
        return ExitStatus::BadInput;

    ExitStatus status = reportUnplayable(path, *pack, console);
    for (const FileError& fault : faultsOfPictures(
             {.pictures = arguments.has("blur") ? pack->pictures : QList<QByteArray>()})) {
        console.say(path, fault);
        status = ExitStatus::HasProblems;
    }
    return status;
}

} // namespace

CliCommand packCommand()
{
    return {"pack",
            Cli::tr("Joins mazes and boards into a pack."),
            {"raymaze-cli pack FILE... --name NAME [--author A] [--in-order] -o OUT.raypack",
             Cli::tr("Writes a pack of the files' mazes and boards, in the order given. A file may "
                     "itself be a pack."),
             {{"name", Cli::tr("The pack's name."), "NAME"},
              {"author", Cli::tr("The pack's author."), "A"},
              {"in-order", Cli::tr("Finishing an item opens the next.")},
              outputOption()},
             1,
             std::numeric_limits<int>::max()},
            writePack};
}

CliCommand sheetCommand()
{
    return {
        "sheet",
        Cli::tr("Prints a maze, a board or a pack for solving on paper."),
        {"raymaze-cli sheet FILE [--answers] [--blur T] [--paper a4|letter] -o OUT.pdf",
         Cli::tr("Writes a sheet with the puzzles, room for working, and the rules of any boards."),
         {{"answers", Cli::tr("Adds the answers, on pages of their own.")},
          blurOption(),
          {"paper", Cli::tr("The size of the pages. Without it they are A4."), "a4|letter"},
          outputOption()},
         1,
         1},
        writeSheet};
}

} // namespace raymaze
