#include "render/import/OpenedFile.h"

#include "core/formats/TextFile.h"
#include "core/import/ForeignText.h"
#include "render/import/MazePicture.h"

namespace raymaze {

namespace {

bool isNoKnownForm(const Loaded<Sketch>& sketch)
{
    return !sketch && sketch.error().cause == FileError::Cause::NoKnownForm;
}

bool isJsonObject(const QString& text)
{
    return QStringView(text).trimmed().startsWith(u'{');
}

} // namespace

Loaded<Sketch> importMaze(const QByteArray& bytes, Polarity polarity)
{
    const Loaded<QString> text = decodeText(bytes);
    Loaded<Sketch> typed = text.then(sketchFromText);
    if (typed && polarity == Polarity::Swapped)
        swapWallAndFloor(*typed);
    if (typed)
        return completed(std::move(*typed));
    // Some formats of pictures are text.
    const Loaded<Sketch> drawn = sketchFromPicture(bytes, polarity);
    const bool isMeantAsText = text || !bytes.contains('\0');
    return isMeantAsText && isNoKnownForm(drawn) ? typed : drawn.then(completed);
}

Loaded<OpenedFile> openAnyFile(const QByteArray& bytes)
{
    const Loaded<QString> text = decodeText(bytes);
    const Loaded<AnyFile> own = text.then(parseAnyFile);
    const Maze* maze = own ? std::get_if<Maze>(&*own) : nullptr;
    if (own && (!maze || isJsonObject(*text) || !hasForeignEnds(*maze)))
        return OpenedFile{*own, *text};
    if (text && isJsonObject(*text))
        return own.error();

    Loaded<Sketch> imported = importMaze(bytes);
    if (imported)
        return OpenedFile{std::move(imported->maze), {}, std::move(imported->assumptions)};
    // A text is blamed for a symbol only by a reader that has known it for a maze.
    const bool isFaultyOwnFile = text && !own &&
                                 own.error().cause != FileError::Cause::UnknownSymbol &&
                                 isNoKnownForm(imported);
    return isFaultyOwnFile ? own.error() : imported.error();
}

} // namespace raymaze
