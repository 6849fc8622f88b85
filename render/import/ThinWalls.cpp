#include "render/import/ThinWalls.h"

#include <algorithm>
#include <cmath>

namespace raymaze {

namespace {

double quantileOf(std::vector<double> values, double share)
{
    if (values.empty())
        return 0;
    const auto place = values.begin() + std::lround(share * double(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

std::vector<double> edgesOf(const WallLines& lines)
{
    const double half = std::min(lines.thickness, 0.8 * lines.ruling.pitch()) / 2;
    std::vector<double> edges;
    for (const double line : lines.ruling.lines)
        edges.insert(edges.end(), {line - half, line + half});
    return edges;
}

/// Returns evenly spread places between two walls, clear of their blur.
std::vector<double> samplesBetween(double from, double to)
{
    const double margin = std::min(0.12 * (to - from) + 1, (to - from) / 2);
    const double length = to - from - 2 * margin;
    const int count = std::clamp(int(length + 1), 1, 9);
    std::vector<double> places(count);
    for (int index = 0; index < count; ++index)
        places[index] = from + margin + length * (index + 0.5) / count;
    return places;
}

/// Reads a maze of thin walls. Squares with two odd coordinates are cells, those with two even ones
/// are posts, and the rest are the places of walls.
class ThinWallReader {
public:
    ThinWallReader(const InkPlane& ink, int threshold, const WallLines& across,
                   const WallLines& down)
        : m_ink(ink), m_threshold(threshold), m_across(across), m_down(down)
    {
        m_reading.columns = edgesOf(across);
        m_reading.rows = edgesOf(down);
        m_reading.squares = {int(m_reading.columns.size()) - 1, int(m_reading.rows.size()) - 1,
                             SquareKind::Floor};
    }

    std::optional<GridReading> read()
    {
        const double openShare = readWalls();
        // Squared paper has a wall everywhere, and a wrong grid has hardly any.
        if (openShare < 0.2 || openShare > 0.95)
            return std::nullopt;
        int crossedCells = 0;
        for (const Square square : m_reading.squares.squares()) {
            if (square.x % 2 == 1 && square.y % 2 == 1)
                crossedCells += int(readCell(square));
            else if (square.x % 2 == 0 && square.y % 2 == 0)
                readPost(square);
        }
        const int cells = (m_reading.squares.width() / 2) * (m_reading.squares.height() / 2);
        m_reading.hasDrawnLine = crossedCells >= std::max(4, m_reading.squares.width() / 4);
        const bool hasThickWalls = m_across.thickness > 0.62 * m_across.ruling.pitch();
        constexpr int fewestSureCells = 12;
        m_reading.isAmbiguous = hasThickWalls || (crossedCells > 1 && cells < fewestSureCells);
        return m_reading;
    }

private:
    static bool isUpright(Square wall) { return wall.x % 2 == 0; }

    int inkAt(double x, double y) const { return m_ink.valueOr(Square::at({x, y}), 0); }
    bool isWall(Square square) const
    {
        return m_reading.squares.valueOr(square, SquareKind::Floor) == SquareKind::Wall;
    }

    /// Returns the ink across a wall, at several places along it. Each is a sum, and so the same
    /// whether a thin line falls on one pixel or between two.
    std::vector<double> strengthsOf(Square wall) const
    {
        const WallLines& lines = isUpright(wall) ? m_across : m_down;
        const QRectF area = m_reading.areaOf(wall);
        const double middle = isUpright(wall) ? area.center().x() : area.center().y();
        const double passage = lines.ruling.pitch() - lines.thickness;
        const int window = std::min(int(std::lround(lines.thickness)) + 1, 6);
        const int stray = int(0.2 * passage);

        std::vector<double> strengths = isUpright(wall) ? samplesBetween(area.top(), area.bottom())
                                                        : samplesBetween(area.left(), area.right());
        for (double& strength : strengths) {
            const auto inkAcross = [&, along = strength](double place) {
                return isUpright(wall) ? inkAt(place, along) : inkAt(along, place);
            };
            strength = 0;
            for (int shift = -stray; shift <= stray; ++shift) {
                double sum = 0;
                for (int step = 0; step < window; ++step)
                    sum += inkAcross(middle + shift + step - (window - 1) / 2.0);
                strength = std::max(strength, sum);
            }
            // A fainter line that runs across is as dark on either side, and a wall is not.
            const double reach = 0.4 * lines.ruling.pitch();
            const int beside = std::min(inkAcross(middle - reach), inkAcross(middle + reach));
            if (beside < 2 * m_threshold)
                strength = std::max(strength - window * beside, 0.0);
        }
        return strengths;
    }

    /// Returns the group, 0 to 5, whose ink a wall is compared with. Each side of the outer wall
    /// has its own, because it may be thicker than the inner walls, or be cut off.
    int groupOf(Square wall) const
    {
        const int place = isUpright(wall) ? wall.x : wall.y;
        const int last =
            (isUpright(wall) ? m_reading.squares.width() : m_reading.squares.height()) - 1;
        return 3 * int(isUpright(wall)) + int(place == 0) + 2 * int(place == last);
    }

    /// Reads every wall, and returns the share of the inner ones that is open.
    double readWalls()
    {
        std::vector<std::pair<Square, std::vector<double>>> walls;
        std::array<std::vector<double>, 6> medians;
        for (const Square square : m_reading.squares.squares()) {
            if (square.x % 2 == square.y % 2)
                continue;
            walls.emplace_back(square, strengthsOf(square));
            const double median = quantileOf(walls.back().second, 0.5);
            if (median > m_threshold)
                medians[groupOf(square)].push_back(median);
        }
        std::array<double, 6> full{};
        for (std::size_t group = 0; group < full.size(); ++group)
            full[group] = std::max(quantileOf(medians[group], 0.7), 2.0 * m_threshold);

        int inner = 0;
        int open = 0;
        for (const auto& [square, strengths] : walls) {
            const double usual = full[groupOf(square)];
            const auto isInked = [usual](double each) { return each > 0.45 * usual; };
            // An arrow or a letter in an opening does not reach the posts.
            const bool standsFree = strengths.size() >= 7 &&
                                    std::max(strengths.front(), strengths.back()) < 0.15 * usual;
            const double drawn = standsFree ? 0
                                            : double(std::ranges::count_if(strengths, isInked)) /
                                                  double(strengths.size());
            const double strength = quantileOf(strengths, 0.5) / usual;
            if (drawn > 0.5)
                m_reading.squares[square] = SquareKind::Wall;
            if ((drawn > 0.34 && drawn < 0.85) ||
                (!standsFree && strength > 0.3 && strength < 0.55))
                m_reading.doubts.push_back(square);
            inner += int(!m_reading.squares.isOnEdge(square));
            open += int(!m_reading.squares.isOnEdge(square) && drawn <= 0.5);
        }
        return double(open) / inner;
    }

    /// Returns whether ink reaches far into a cell from the wall on that side, as a wall would.
    bool hasSpur(Square cell, Direction side) const
    {
        const QRectF area = m_reading.areaOf(cell);
        const double depth = isEastOrWest(side) ? area.width() : area.height();
        const double breadth = isEastOrWest(side) ? area.height() : area.width();
        const Vec2 out = angleOf(side).direction();
        const double margin = 0.12 * breadth + 1.5;
        for (int step = 0; margin + step <= breadth - margin; ++step) {
            const auto isInked = [&](double share) {
                const Vec2 place = Vec2{area.center().x(), area.center().y()} +
                                   out * (depth * (0.5 - share)) +
                                   rightOf(out) * (margin + step - breadth / 2);
                return inkAt(place.x, place.y) > m_threshold;
            };
            if (std::ranges::all_of(std::array{0.04, 0.12, 0.2, 0.28, 0.36, 0.44}, isInked))
                return true;
        }
        return false;
    }

    /// Reads a cell, and returns whether something other than a wall is drawn in it.
    bool readCell(Square cell)
    {
        const QRectF area = m_reading.areaOf(cell);
        const std::vector<double> xs = samplesBetween(area.left(), area.right());
        const std::vector<double> ys = samplesBetween(area.top(), area.bottom());
        int inked = 0;
        for (const double y : ys)
            inked += int(std::ranges::count_if(
                xs, [&](double x) { return inkAt(x, y) > 1.25 * m_threshold; }));
        const auto isShut = [&](Direction side) { return isWall(cell.next(side)); };
        const bool isFilled = inked > 0.9 * double(xs.size() * ys.size());
        if (isFilled && std::ranges::all_of(allDirections, isShut)) {
            m_reading.squares[cell] = SquareKind::Wall;
            return false;
        }
        if (isFilled || std::ranges::any_of(allDirections, [&](Direction side) {
                return isShut(side) && hasSpur(cell, side);
            }))
            m_reading.doubts.push_back(cell);
        return inked > 0 && inkAt(area.center().x(), area.center().y()) > m_threshold;
    }

    void readPost(Square post)
    {
        const QRectF area = m_reading.areaOf(post);
        const bool isDrawn = inkAt(area.center().x(), area.center().y()) > m_threshold;
        const bool holdsAWall = std::ranges::any_of(
            allDirections, [&](Direction side) { return isWall(post.next(side)); });
        if (isDrawn || holdsAWall)
            m_reading.squares[post] = SquareKind::Wall;
        // A missing post is in doubt only where walls are thick, since thin ones often leave out
        // the pixel at a corner.
        if (!isDrawn && holdsAWall &&
            m_across.thickness > std::max(0.3 * m_across.ruling.pitch(), 2.5))
            m_reading.doubts.push_back(post);
    }

    const InkPlane& m_ink;
    int m_threshold;
    const WallLines& m_across;
    const WallLines& m_down;
    GridReading m_reading;
};

} // namespace

std::optional<GridReading> readThinWalls(const InkPlane& ink, int threshold,
                                         const WallLines& across, const WallLines& down)
{
    return ThinWallReader(ink, threshold, across, down).read();
}

} // namespace raymaze
