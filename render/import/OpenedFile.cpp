#include "render/import/OpenedFile.h"

#include "core/formats/BoardFile.h"
#include "core/formats/JsonFields.h"
#include "core/formats/MazeFile.h"
#include "core/formats/ModuleLog.h"
#include "core/formats/PlainBoard.h"
#include "core/formats/TextFile.h"
#include "core/import/GameMaps.h"
#include "core/import/LineDrawing.h"
#include "core/import/SymbolGrid.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace raymaze {

namespace {

/// A file that is being opened.
struct Source {
    const QByteArray& bytes;
    Loaded<QString> text;
    const ImportOptions& options;
    /// Whether only a maze is wanted.
    bool isForImport = false;
};

/// Opens one form of file. It returns nothing for a file of another form; any other answer is
/// final.
using Form = std::optional<Loaded<OpenedFile>> (*)(const Source&);

Loaded<OpenedFile> openedFrom(ImportedMaze imported)
{
    Sketch& sketch = imported;
    Loaded<Sketch> whole = completed(sketch);
    if (!whole)
        return whole.error();
    sketch = std::move(*whole);
    return OpenedFile{imported.maze, {}, std::move(imported)};
}

Loaded<OpenedFile> openOwn(const Source& source)
{
    if (source.isForImport)
        return parseMaze(*source.text).then([](const Maze& maze) { return openedFrom({{maze}}); });
    return parseAnyFile(*source.text).then([&source](const AnyFile& content) {
        return Loaded<OpenedFile>({content, *source.text});
    });
}

/// Opens a text in one of Raymaze's own formats, if `knows` recognises it.
template <bool (*knows)(const Source&)>
std::optional<Loaded<OpenedFile>> ownForm(const Source& source)
{
    return source.text && knows(source) ? std::optional(openOwn(source)) : std::nullopt;
}

/// Opens a text by one of the readers in `core/import`.
template <std::optional<Loaded<Sketch>> (*read)(const QString&, const ImportOptions&)>
std::optional<Loaded<OpenedFile>> textForm(const Source& source)
{
    const std::optional<Loaded<Sketch>> sketch =
        source.text ? read(*source.text, source.options) : std::nullopt;
    if (!sketch)
        return std::nullopt;
    return sketch->then([&source](Sketch drawn) {
        if (source.options.polarity == Polarity::Swapped)
            swapWallAndFloor(drawn);
        return openedFrom({std::move(drawn)});
    });
}

std::optional<Loaded<OpenedFile>> pictureForm(const Source& source)
{
    if (!DecodedPicture::knows(source.bytes))
        return std::nullopt;
    return DecodedPicture::of(source.bytes)
        .then([&source](const DecodedPicture& picture) {
            return findMazeInPicture(picture, source.options);
        })
        .then(openedFrom);
}

bool namesOwnFormat(const Source& source)
{
    static const QRegularExpression name(R"("\s*raymaze-)",
                                         QRegularExpression::CaseInsensitiveOption);
    return looksLikeJson(*source.text) && source.text->contains(name);
}

/// Other programs write mazes as grids of digits, and those of seven rows are common.
bool isBoardAndNoMaze(const QString& text)
{
    const Loaded<BoardDefinition> definition = parseBoard(text);
    if (!definition)
        return false;
    const std::optional<Loaded<Sketch>> maze = readSymbolGrid(text, {});
    return isUsualBoardSize(definition->board.size) || definition->hasStart || !maze || !*maze;
}

bool isBoard(const Source& source)
{
    static const QRegularExpression field(R"(^\s*"?(start|goal|rules?|ruleseed)\s*[:=])",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::MultilineOption);
    const QString& text = *source.text;
    return !source.isForImport && !looksLikeJson(text) &&
           (isModuleLog(text) ||
            (looksLikePlainBoard(text) && (isBoardAndNoMaze(text) || text.contains(field))));
}

bool isOwnRows(const Source& source)
{
    if (source.isForImport || looksLikeJson(*source.text))
        return false;
    const Loaded<Maze> maze = parseMaze(*source.text);
    return maze && readsAsOwnRows(*source.text) && !hasForeignEnds(*maze);
}

/// Recognises JSON that does not name its format, but has Raymaze's fields or is broken. Any other
/// JSON is another program's.
bool isFaultyOwnJson(const Source& source)
{
    if (!QStringView(*source.text).trimmed().startsWith(u'{'))
        return false;
    const JsonFields fields = JsonFields::parse(*source.text);
    const auto has = [names = fields.names()](const char* name) { return names.contains(name); };
    return fields.error() || (has("rows") && has("mode")) || (has("tiles") && has("goal")) ||
           (has("types") && has("words")) || (has("items") && has("name")) || has("commands");
}

bool isFaultyBoard(const Source& source)
{
    return !source.isForImport && !looksLikeJson(*source.text) && looksLikePlainBoard(*source.text);
}

/// The first form that knows a file reads it. readSymbolGrid() takes nearly any grid, so readers of
/// particular formats must come before it.
constexpr auto forms = std::to_array<Form>(
    {ownForm<namesOwnFormat>, ownForm<isBoard>, ownForm<isOwnRows>, textForm<readTiledMap>,
     pictureForm, textForm<readMovingAiMap>, textForm<readCub3dMap>, textForm<readLineDrawing>,
     textForm<readUnderscores>, textForm<readSymbolGrid>, ownForm<isFaultyOwnJson>,
     ownForm<isFaultyBoard>});

Loaded<OpenedFile> openByItsForm(const Source& source)
{
    for (const Form form : forms) {
        if (std::optional<Loaded<OpenedFile>> opened = form(source))
            return std::move(*opened);
    }
    const bool isBinary = !source.text && source.text.error().cause == FileError::Cause::NotText &&
                          source.bytes.contains('\0');
    return source.text || isBinary ? FileError{FileError::Cause::NoKnownForm} : source.text.error();
}

} // namespace

Loaded<ImportedMaze> importMaze(const QByteArray& bytes, const ImportOptions& options)
{
    return openByItsForm({bytes, decodeText(bytes), options, true})
        .then([](const OpenedFile& file) { return Loaded<ImportedMaze>(file.imported.value()); });
}

Loaded<OpenedFile> openAnyFile(const QByteArray& bytes)
{
    return openByItsForm({bytes, decodeText(bytes), {}});
}

} // namespace raymaze
