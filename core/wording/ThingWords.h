#pragma once

#include "core/maze/Maze.h"

#include <QCoreApplication>

namespace raymaze {

/// The names of the things in a maze, and their texts.
class ThingWords {
    Q_DECLARE_TR_FUNCTIONS(ThingWords)

public:
    static QString name(ThingKind kind);
    static QString name(Prop prop);
    static QString name(Weapon weapon);
    static QString name(Boss boss);
    /// Names a channel's colour and shape, as in "orange diamond".
    static QString name(Channel channel);
    /// Names all that a square holds, as in "Statue" or "Switch: green star".
    static QString name(SquareContents contents);
    /// Says where a kind of thing can stand.
    static QString footing(ThingKind kind);
    /// States the rule of a kind of thing in a sentence. It is empty if there is nothing to know.
    static QString rule(ThingKind kind);

    /// Returns the text of the sign or the picture on a square, in the current language if the maze
    /// is built in.
    static QString text(const Maze& maze, Square square);
    /// Returns that text after the name of its thing, as in "Sign: Mind the step".
    static QString reading(const Maze& maze, Square square);
    /// Returns the board of the lock on a square in the same way.
    static BoardDefinition board(const Maze& maze, Square lock);

    /// Counts the things of one kind that are among `found`, as in "3 of 5". It is empty if the
    /// maze has none.
    static QString tally(const Maze& maze, ThingKind kind, const std::set<Square>& found);
    static QString tally(qsizetype some, qsizetype all);
    /// Returns the heading of such a tally.
    static QString plural(ThingKind kind);
};

} // namespace raymaze
