#pragma once

#include "core/formats/MazeFile.h"
#include "core/world/World.h"

#include <QCryptographicHash>

namespace raymaze::test {

/// A maze from rows with | between them.
inline Maze mazeFrom(QString rows)
{
    Loaded<Maze> maze = parseMaze(rows.replace(u'|', u'\n'));
    if (!maze)
        qFatal("Not a maze:\n%s", qPrintable(rows));
    return *maze;
}

inline World worldOf(const Maze& maze)
{
    return {std::make_shared<Maze>(maze), WalkTuning::current()};
}

/// A short hash of a row of mazes, for pinning them.
template <typename MakeMaze>
QByteArray fingerprint(int first, int last, MakeMaze makeMaze)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (int index = first; index <= last; ++index)
        hash.addData(rowsFromGrid(makeMaze(index).grid).join(u'\n').toUtf8());
    return hash.result().toHex().left(16);
}

inline constexpr Command walkForward{.forward = Command::fullSpeed};

/// The most states that a maze of its size can have: every square with every set of keys, and with
/// the barriers either way. The exit lies behind all three doors.
inline Maze hallWithKeysAndSwitches(int side)
{
    Maze maze{withWallAllRound({side - 2, side - 2, SquareKind::Floor})};
    const int last = side - 2;
    maze.grid[{1, 1}] = SquareKind::Start;
    maze.grid[{last, last}] = SquareKind::Exit;
    maze.grid[{last, last - 1}] = SquareKind::Wall;
    for (const KeyColour colour : allKeyColours) {
        const int step = int(colour) + 1;
        maze.grid[{step * side / 4, side / 2}] = keyOf(colour);
        maze.grid[{side / 2, step * side / 4 + 1}] = SquareKind::Switch;
        maze.grid[{last - step, last}] = doorOf(colour);
        maze.grid[{last - step, last - 1}] = SquareKind::Wall;
    }
    maze.grid[{last - 4, last}] = SquareKind::ShutBarrier;
    return maze;
}

} // namespace raymaze::test
