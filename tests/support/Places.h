#pragma once

#include "core/formats/MazeFile.h"
#include "core/formats/TextFile.h"

namespace raymaze::test {

/// A maze from rows with | between them, and the JSON of its things with ' for the quotes.
inline Loaded<Maze> parseMazeWith(const QString& rows, QString things,
                                  const QString& mode = "explore")
{
    return parseMaze(
        QString(
            R"({"format": "raymaze-maze", "version": 3, "mode": "%1", "rows": ["%2"], "things": [%3]})")
            .arg(mode, QString(rows).replace(u'|', R"(", ")"), things.replace(u'\'', u'"')));
}

inline Maze mazeWith(const QString& rows, const QString& things, const QString& mode = "explore")
{
    const Loaded<Maze> maze = parseMazeWith(rows, things, mode);
    if (!maze)
        qFatal("Not a maze:\n%s", qPrintable(things));
    return *maze;
}

/// A corridor to the east, with a sign, treasure, a tower, a picture, a lock, and a switch and a
/// barrier of the third channel. A secret and more treasure lie to the south.
inline Maze oneOfEverything()
{
    return *readTextFile(TEST_DATA "/formats/3/maze.raymaze").then(parseMaze);
}

} // namespace raymaze::test
