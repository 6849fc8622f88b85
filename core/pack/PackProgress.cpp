#include "core/pack/PackProgress.h"

#include "core/uncanny/Puzzle.h"
#include "core/validation/UncannyValidation.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace raymaze {

namespace {

/// Describes every situation and move of a board, in a way that no counter's name or value enters.
QByteArray bytesOfSituations(const Puzzle& puzzle)
{
    if (!puzzle.code.hasSequence() || !puzzle.moveRules().initialCounters())
        return {};
    const SituationGraph graph(puzzle.board, puzzle.rules, puzzle.code, puzzle.start());
    if (!graph.isComplete())
        return {};
    std::vector<qint32_le> numbers;
    for (int index = 0; index < graph.size(); ++index) {
        const std::span<const int> successors = graph.successors(index);
        numbers.emplace_back(puzzle.board.indexOf(graph.at(index).tile));
        numbers.emplace_back(int(successors.size()));
        for (const int next : successors)
            numbers.emplace_back(next);
    }
    for (const int win : graph.wins())
        numbers.emplace_back(win);
    return QByteArrayView(std::as_bytes(std::span(numbers))).toByteArray();
}

} // namespace

QString keyOfBytes(const QByteArray& bytes)
{
    constexpr int keyBytes = 12;
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(keyBytes).toHex());
}

QString contentKey(const Maze& maze)
{
    const QString facing = maze.facing ? QString::number(maze.facing->degrees(), 'f', 2) : "";
    QByteArray bytes =
        QString("%1 %2 %3 ").arg(modeNames.of(maze.mode), facing).arg(maze.grid.width()).toUtf8();
    for (const SquareKind kind : maze.grid.values())
        bytes += specOf(kind).symbol;
    // Equal locks share their board, whose key takes time.
    std::map<const BoardDefinition*, QString> boardKeys{{nullptr, {}}};
    for (const auto& [square, thing] : maze.things) {
        if (!boardKeys.contains(thing.board.get()))
            boardKeys[thing.board.get()] = contentKey(*thing.board);
        if (specOf(thing.kind).isDoor || thing.channel != Channel::First)
            bytes += QString(" %1 %2 %3 %4 %5")
                         .arg(square.x)
                         .arg(square.y)
                         .arg(thingKindNames.of(thing.kind))
                         .arg(int(thing.channel))
                         .arg(boardKeys[thing.board.get()])
                         .toUtf8();
        if (specOf(thing.kind).needsRobots) {
            bytes += QString(" %1 %2 %3")
                         .arg(square.x)
                         .arg(square.y)
                         .arg(thingKindNames.of(thing.kind))
                         .toUtf8();
            visitVariety(thing, [&bytes](auto variety, const auto& names) {
                bytes += names.of(variety).toUtf8();
            });
        }
    }
    if (specOf(maze.mode).hasScore && maze.scoring != Scoring::Speed)
        bytes += scoringNames.of(maze.scoring).toUtf8();
    return keyOfBytes(bytes);
}

QString contentKey(const BoardDefinition& definition)
{
    if (!validateSetUp(definition).empty())
        return {};
    const Puzzle puzzle(definition.board, definition.rules.inForce());
    const Board& board = puzzle.board;
    QStringList parts{mistakesNames.of(puzzle.rules.mistakes), tileName(board.start),
                      tileName(board.goal)};
    const bool isToldByExits = puzzle.rules.isToldByExits();
    const Exits exits = puzzle.fixedExits();
    for (const Square tile : board.tiles())
        parts << QString::number(board.at(tile)) +
                     (isToldByExits ? exits.letters(tile) : QString());
    for (const Square tile : puzzle.code.sequence)
        parts << tileName(tile);
    return keyOfBytes(parts.join(u' ').toUtf8() +
                      (isToldByExits ? QByteArray() : bytesOfSituations(puzzle)));
}

QString contentKey(const ItemContent& content)
{
    if (const auto* maze = std::get_if<Maze>(&content))
        return contentKey(*maze);
    const auto* board = std::get_if<BoardDefinition>(&content);
    return board ? contentKey(*board) : QString();
}

QStringList itemKeys(const Pack& pack)
{
    // What was done under a former key belongs to its heir, so no other item gets that key.
    std::set<QString> taken;
    for (const PackItem& item : pack.items)
        taken.insert(item.formerKeys.begin(), item.formerKeys.end());
    QStringList keys;
    std::map<QString, int> counts;
    for (const PackItem& item : pack.items) {
        const QString ofContent = contentKey(*item.content);
        QString key;
        do {
            const int count = ++counts[ofContent];
            key = count == 1 || ofContent.isEmpty() ? ofContent
                                                    : ofContent + u'-' + QString::number(count);
        } while (taken.contains(key) && !item.formerKeys.contains(key));
        keys << key;
    }
    return keys;
}

void inheritKeys(Pack& pack, const std::vector<Pack>& editions)
{
    // Keys take time, and most often no item has changed.
    std::map<const Pack*, QStringList> keysOfEditions;
    for (PackItem& item : pack.items) {
        item.formerKeys.clear();
        const auto earlier = std::ranges::find_if(editions, [&item](const Pack& edition) {
            return std::ranges::count(edition.items, item.id, &PackItem::id) > 0;
        });
        if (earlier == editions.end())
            continue;
        const auto before = std::ranges::find(earlier->items, item.id, &PackItem::id);
        item.formerKeys = before->formerKeys;
        if (before->content == item.content)
            continue;
        QStringList& earlierKeys = keysOfEditions[&*earlier];
        if (earlierKeys.isEmpty())
            earlierKeys = itemKeys(*earlier);
        const QString key = contentKey(*item.content);
        item.formerKeys << earlierKeys[before - earlier->items.begin()];
        item.formerKeys.removeIf([&key](const QString& former) {
            return former.isEmpty() || former.section(u'-', 0, 0) == key;
        });
    }
}

bool isItemKey(const QString& text)
{
    static const QRegularExpression form(R"(\A[0-9a-f]{24}(-[0-9]{1,9})?\z)");
    return form.match(text).hasMatch();
}

QString picturesKey(const Pack& pack)
{
    return keyOfBytes(pack.pictures.join());
}

} // namespace raymaze
