#pragma once

#include "core/world/MapWays.h"

#include <QCoreApplication>

namespace raymaze {

class MazeGame;

/// Puts the map into words: its squares, its places and the way to them. It keeps the player's
/// markers, and the place that they have chosen to go to.
class MapGuide {
    Q_DECLARE_TR_FUNCTIONS(MapGuide)

public:
    /// The game and the markers must outlive the guide.
    MapGuide(const MazeGame& game, MapMarkers& markers, std::function<void()> saveMarkers);

    const MapMarkers& markers() const { return m_markers; }
    /// Puts a marker on a square or takes it away, and says which.
    QString toggleMarker(Square square);

    /// Says what a square holds, where it lies, and on which sides it is open.
    QString describe(Square square) const;
    /// Chooses the next of the untaken turnings, markers and things found, the nearest first.
    std::optional<Square> chooseNextPlace();
    /// Tells the way to the chosen place, or else to the nearest untaken turning.
    QString way(Direction facing) const;
    /// Forgets the chosen place once the player is there. Returns whether they have just arrived.
    bool noticeArrival();

private:
    /// Is empty for a square with nothing to tell of.
    QString nameOf(Square square, const MapWays& ways) const;

    const MazeGame& m_game;
    MapMarkers& m_markers;
    std::function<void()> m_saveMarkers;
    std::optional<Square> m_destination;
};

} // namespace raymaze
