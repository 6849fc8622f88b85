#include "core/formats/BoardListFile.h"

#include "core/formats/BoardFile.h"
#include "core/formats/JsonFields.h"

#include <algorithm>

namespace raymaze {
namespace {

bool opensAnObject(const QString& line)
{
    return line.contains(u'{');
}

} // namespace

Loaded<Pack> parseBoardList(const QString& text, const RulesChoice& unnamedRules)
{
    const QStringList lines = text.split(u'\n');
    const bool hasOneBoard =
        looksLikeJson(text) && std::ranges::count_if(lines, opensAnObject) == 1;
    Pack pack{.isBoardList = true};
    for (Loaded<BoardDefinition>& board : parseEachBoard(text, unnamedRules)) {
        if (board)
            pack.items.push_back(PackItem::of(std::move(*board)));
        else if (hasOneBoard)
            return board.error(); // This is one board with stray text, and not a list.
        else
            pack.items.push_back(
                PackItem::of(Unreadable{lines[board.error().place.line - 1], board.error()}));
    }
    return pack;
}

bool staysBoardList(const Pack& pack)
{
    const auto fitsOnALine = [](const PackItem& item) {
        return item.text.isEmpty() &&
               (item.board() || (item.unreadable() && item.unreadable()->source.isString()));
    };
    const bool hasMoreThanItems = !pack.name.isEmpty() || !pack.author.isEmpty() ||
                                  !pack.text.isEmpty() || pack.inOrder || !pack.rulesets.empty() ||
                                  !pack.pictures.isEmpty() || !pack.ending.isEmpty() ||
                                  !pack.cover.isEmpty();
    if (!pack.isBoardList || hasMoreThanItems || !std::ranges::all_of(pack.items, fitsOnALine) ||
        std::ranges::none_of(pack.items, &PackItem::board))
        return false;
    // One board among stray lines would be read back as a faulty file of a single board.
    const auto isMeantAsBoard = [](const PackItem& item) {
        return item.board() || opensAnObject(item.unreadable()->source.toString());
    };
    return pack.items.size() == 1 || std::ranges::count_if(pack.items, isMeantAsBoard) > 1;
}

QByteArray boardListFile(const Pack& pack)
{
    QByteArray lines;
    for (const PackItem& item : pack.items) {
        if (item.board())
            lines += boardLine(std::get<BoardDefinition>(item.namedContent()));
        else
            lines += item.unreadable()->source.toString().toUtf8() + '\n';
    }
    return lines;
}

} // namespace raymaze
