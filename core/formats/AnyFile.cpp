#include "core/formats/AnyFile.h"

#include "core/formats/BoardFile.h"
#include "core/formats/JsonFields.h"
#include "core/formats/MazeFile.h"
#include "core/formats/PlainBoard.h"
#include "core/formats/RulesFile.h"
#include "core/formats/RunFile.h"

namespace raymaze {
namespace {

enum class FileKind { Maze, Run, Rules, Board };

constexpr EnumNames<FileKind, 4> fileKindNames{{mazeFormat, runFormat, rulesFormat, boardFormat}};

Loaded<FileKind> kindOfFile(const QString& text)
{
    if (!looksLikeJson(text))
        return looksLikePlainBoard(text) ? FileKind::Board : FileKind::Maze;
    if (holdsBoardsByLine(text))
        return FileKind::Board;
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
        case FileKind::Board: return asAnyFile(parseBoards(text));
        case FileKind::Maze: break;
        }
        return asAnyFile(parseMaze(text));
    });
}

} // namespace raymaze
