#pragma once

#include "core/formats/MazeFile.h"
#include "core/formats/MazeRows.h"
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

} // namespace raymaze::test
