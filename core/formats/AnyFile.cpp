#include "core/formats/AnyFile.h"

#include "core/formats/BoardFile.h"
#include "core/formats/JsonFields.h"
#include "core/formats/MazeFile.h"
#include "core/formats/ModuleLog.h"
#include "core/formats/PackFile.h"
#include "core/formats/PlainBoard.h"
#include "core/formats/RulesFile.h"
#include "core/formats/RunFile.h"

#include <QFileInfo>

namespace raymaze {
namespace {

enum class FileKind { Maze, Run, Rules, Board, Pack };

constexpr EnumNames<FileKind, 5> fileKindNames{
    {mazeFormat, runFormat, rulesFormat, boardFormat, packFormat}};

Loaded<FileKind> kindOfFile(const QString& text)
{
    if (holdsSeveralBoards(text))
        return FileKind::Pack;
    if (!looksLikeJson(text))
        return isModuleLog(text) || looksLikePlainBoard(text) ? FileKind::Board : FileKind::Maze;
    JsonFields fields = JsonFields::parse(text);
    return fields.result(fields.choice("format", fileKindNames));
}

template <typename Content>
Loaded<AnyFile> asAnyFile(Loaded<Content> loaded)
{
    if (loaded)
        return AnyFile(std::move(*loaded));
    return loaded.error();
}

} // namespace

Loaded<AnyFile> parseAnyFile(const QString& text)
{
    return kindOfFile(text).then([&](FileKind kind) {
        switch (kind) {
        case FileKind::Run: return asAnyFile(parseRun(text));
        case FileKind::Rules: return asAnyFile(parseRules(text));
        case FileKind::Board: return asAnyFile(parseBoard(text));
        case FileKind::Pack: return asAnyFile(parsePack(text));
        case FileKind::Maze: break;
        }
        return asAnyFile(parseMaze(text));
    });
}

Loaded<Pack> asPack(const AnyFile& file, const QString& fileName)
{
    if (const auto* pack = std::get_if<Pack>(&file)) {
        Pack named = *pack;
        if (named.isBoardList)
            named.name = QFileInfo(fileName).completeBaseName();
        return named;
    }

    PackItem item;
    if (const auto* maze = std::get_if<Maze>(&file))
        item = PackItem::of(*maze);
    else if (const auto* board = std::get_if<BoardDefinition>(&file))
        item = PackItem::of(*board);
    else
        return FileError{FileError::Cause::NotPackable};
    if (item.name.trimmed().isEmpty())
        item.name = QFileInfo(fileName).completeBaseName();
    return Pack{.items = {item}};
}

} // namespace raymaze
