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

    /// Checks whether the assumption means that the maze may differ from its source.
    bool isCaution() const
    {
        return kind == Kind::Traced || kind == Kind::SquaresInDoubt || kind == Kind::GridInDoubt;
    }

    Kind kind;
    QString detail;
};

/// Which shade of a picture is wall: dark for AsDrawn, light for Swapped. Automatic tries both.
enum class Polarity { Automatic, AsDrawn, Swapped };

/// The author's corrections to how a file is read.
struct ImportOptions {
    Polarity polarity = Polarity::Automatic;
    /// If this is not empty, these symbols and no others are wall.
    QStringList wallSymbols;
    /// What single symbols stand for. This overrides everything else.
    std::map<QString, SquareKind> meanings;
    /// The maze's corners in a picture, in pixels and clockwise from the top left. It may be empty.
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
    /// Returns by how many squares the maze is shifted right and down from its source.
    int inset() const { return has(Assumption::Kind::WallAdded) ? 1 : 0; }

    Maze maze;
    std::vector<Assumption> assumptions;
    /// The squares of the source that were not clear.
    std::vector<Square> doubts;
    /// For a grid of symbols: what each symbol was taken for, and which one stands on each square.
    std::vector<Meaning> legend;
    Grid<int> symbolAt;
};

/// Makes a sketch that is all floor. Fails if the size is empty or past the limit.
Loaded<Sketch> blankSketch(qsizetype width, qsizetype height);

/// Reads S as the start, and E, F or G as the exit.
std::optional<SquareKind> markOf(QChar symbol);

/// Does what markOf() does, and also reads P and @ as the start.
std::optional<SquareKind> markInGrid(QChar symbol);
/// Swaps wall and floor, and leaves all other squares as they are.
void swapWallAndFloor(Sketch& sketch);

/// Lists the first square of each gap in the outer wall, in reading order.
std::vector<Square> gapsInOuterWall(const Maze& maze);

/// Checks whether plain rows are drawn in another program's way: with the start or the exit in the
/// outer wall, or with two gaps in place of both.
bool hasForeignEnds(const Maze& maze);
/// Gives a sketch exactly one start, one exit and a closed outer wall.
Loaded<Sketch> completed(Sketch sketch);

/// The file that a maze was imported from, kept so that the editor can read it again.
struct ImportSource {
    QString name;
    QByteArray bytes;
    /// What was assumed in reading it.
    std::vector<Assumption> assumptions;
};

} // namespace raymaze
