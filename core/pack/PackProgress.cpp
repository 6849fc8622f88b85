#include "core/pack/PackProgress.h"

#include "core/uncanny/Puzzle.h"
#include "core/validation/UncannyValidation.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace raymaze {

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
    for (const Square tile : board.tiles())
        parts << QString::number(board.at(tile)) + puzzle.exits.letters(tile);
    for (const Square tile : puzzle.code.sequence)
        parts << tileName(tile);
    return keyOfBytes(parts.join(u' ').toUtf8());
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
    QStringList keys;
    std::map<QString, int> counts;
    for (const PackItem& item : pack.items) {
        const QString key = contentKey(*item.content);
        const int count = ++counts[key];
        keys << (count == 1 || key.isEmpty() ? key : key + u'-' + QString::number(count));
    }
    return keys;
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
