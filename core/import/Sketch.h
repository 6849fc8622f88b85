#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"

#include <QPointF>
#include <QStringList>

#include <algorithm>
#include <map>

namespace raymaze {

/// Something that a foreign file leaves open, and that was decided for it.
struct Assumption {
    enum class Kind {
        LayerRead,      ///< detail: its name
        SymbolsAreWall, ///< detail, here and in the next three: the symbols
        BorderIsWall,
        SymbolsAreFloor,
        SymbolsAreStartAndExit,
        DarkIsWall,
        LightIsWall,
        ColourIsWall,
        ColoursAreMarks,
        LineIsFloor,
        Traced,
        SquaresInDoubt, ///< detail: how many
        GridInDoubt,
        Swapped,
        FirstStartKept,
        NearestExitKept,
        GapsAreStartAndExit,
        StartInFirstSquare,
        ExitFarthest,
        WallAdded,
    };

    /// Whether the maze may differ from its source.
    bool isCaution() const
    {
        return kind == Kind::Traced || kind == Kind::SquaresInDoubt || kind == Kind::GridInDoubt;
    }

    Kind kind;
    QString detail;
};

/// In a picture, dark is wall as drawn, and light when swapped. Automatic tries both.
enum class Polarity { Automatic, AsDrawn, Swapped };

/// What an author says about a file, to put its reading right.
struct ImportOptions {
    Polarity polarity = Polarity::Automatic;
    /// If there are any, these and no others are wall.
    QStringList wallSymbols;
    /// Each goes before whatever else would be decided.
    std::map<QString, SquareKind> meanings;
    /// None, or those of the maze in a picture, in its pixels and clockwise from the top left.
    QList<QPointF> corners;
};

/// A maze that has been read from another program's form. It may lack a start, an exit or an outer
/// wall, or have too many.
struct Sketch {
    struct Meaning {
        QString symbol;
        SquareKind kind;
    };

    bool has(Assumption::Kind kind) const
    {
        return std::ranges::count(assumptions, kind, &Assumption::kind) > 0;
    }
    bool isInDoubt() const { return std::ranges::any_of(assumptions, &Assumption::isCaution); }
    /// By how many squares the maze lies right of and below its source.
    int inset() const { return has(Assumption::Kind::WallAdded) ? 1 : 0; }

    Maze maze;
    std::vector<Assumption> assumptions;
    /// The squares of the source that were not clear.
    std::vector<Square> doubts;
    /// For a grid of symbols: what each was taken for, and which stands on each square of the
    /// source.
    std::vector<Meaning> legend;
    Grid<int> symbolAt;
};

/// All floor, or the refusal of a size past the limit.
Loaded<Sketch> blankSketch(qsizetype width, qsizetype height);

/// S is the start, and E, F or G the exit.
std::optional<SquareKind> markOf(QChar symbol);

/// The same in a grid, where P and @ are the start too.
std::optional<SquareKind> markInGrid(QChar symbol);
/// Marks stay where they are.
void swapWallAndFloor(Sketch& sketch);

/// The first square of each run of open squares in the outer wall, in reading order.
std::vector<Square> gapsInOuterWall(const Maze& maze);

/// Whether plain rows are drawn in another program's way: with the start or the exit in the outer
/// wall, or with two gaps in place of both.
bool hasForeignEnds(const Maze& maze);
/// With one start, one exit and a closed outer wall.
Loaded<Sketch> completed(Sketch sketch);

/// The file that a maze was imported from, kept so that the editor can read it again.
struct ImportSource {
    QString name;
    QByteArray bytes;
    /// What was assumed in reading it.
    std::vector<Assumption> assumptions;
};

} // namespace raymaze
