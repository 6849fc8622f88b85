#include "render/import/PictureGrid.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace raymaze {

namespace {

/// What is known of the picture along one axis, for each column or each row of pixels.
struct Profile {
    explicit Profile(int length) : longestStroke(length), edgeLength(length + 1) {}

    /// Of ink, at right angles to the axis.
    std::vector<int> longestStroke;
    /// In how many places ink begins or ends just before it.
    std::vector<int> edgeLength;
};

struct Survey {
    explicit Survey(const Ink& ink) : across(ink.greys.width()), down(ink.greys.height())
    {
        const int width = ink.greys.width();
        std::vector<int> runsByLength(std::max(width, ink.greys.height()) + 1);
        std::vector<int> runsAbove(width + 1);
        for (int y = 0; y <= ink.greys.height(); ++y) {
            const uchar* line = y < ink.greys.height() ? ink.greys.constScanLine(y) : nullptr;
            int runToTheLeft = 0;
            for (int x = 0; x <= width; ++x) {
                const bool isInk = line && x < width && ink.is(line[x]);
                if (isInk != (runToTheLeft > 0))
                    noteEdge(across.edgeLength[x], down.longestStroke, y, runToTheLeft,
                             runsByLength);
                if (isInk != (runsAbove[x] > 0))
                    noteEdge(down.edgeLength[y], across.longestStroke, x, runsAbove[x],
                             runsByLength);
                runToTheLeft = isInk ? runToTheLeft + 1 : 0;
                runsAbove[x] = isInk ? runsAbove[x] + 1 : 0;
            }
        }
        wallThickness = int(std::ranges::max_element(runsByLength) - runsByLength.begin());
    }

    static void noteEdge(int& edgeLength, std::vector<int>& longestStroke, int index, int endedRun,
                         std::vector<int>& runsByLength)
    {
        ++edgeLength;
        if (endedRun > 0) {
            longestStroke[index] = std::max(longestStroke[index], endedRun);
            ++runsByLength[endedRun];
        }
    }

    Profile across;
    Profile down;
    /// The commonest length of a run of ink.
    int wallThickness = 0;
};

/// The middles of the bands of pixels in which walls run.
std::vector<double> wallLinesOf(const Profile& profile, int thickness)
{
    std::vector<double> lines;
    const auto isWall = [=](int stroke) { return stroke > 2 * thickness; };
    const auto begin = profile.longestStroke.begin();
    const auto end = profile.longestStroke.end();
    for (auto from = std::find_if(begin, end, isWall); from != end;
         from = std::find_if(from, end, isWall)) {
        const auto to = std::find_if_not(from, end, isWall);
        if (to - from > thickness + 1)
            return {};
        lines.push_back(double((from - begin) + (to - begin)) / 2);
        from = to;
    }
    return lines;
}

/// On the lines and between them. Empty unless they are evenly spaced, though some may be missing.
std::vector<int> placesAlong(const std::vector<double>& lines, int thickness)
{
    if (lines.size() < 3)
        return {};
    std::vector<double> gaps(lines.size());
    std::adjacent_difference(lines.begin(), lines.end(), gaps.begin());
    std::sort(gaps.begin() + 1, gaps.end());
    const double pitch = gaps[1 + (gaps.size() - 2) / 4];
    if (pitch <= 2 * thickness)
        return {};

    std::vector<int> places{int(lines.front())};
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const double gap = lines[index] - lines[index - 1];
        const int cells = int(std::lround(gap / pitch));
        // A picture that has been scaled is a pixel out here and there.
        if (cells == 0 || std::abs(gap / cells - pitch) > (pitch >= 6 ? 1 : 0))
            return {};
        for (int half = 1; half <= 2 * cells; ++half)
            places.push_back(int(lines[index - 1] + gap * half / (2 * cells)));
    }
    return places;
}

/// A wall with a narrow door in it shows that the squares are smaller than the grid says.
bool areWallsWhole(const Ink& ink, const PictureGrid& grid, int thickness)
{
    const auto isEven = [&](int from, int to, auto isInkAt) {
        for (int place = from + thickness + 1; place <= to - thickness; ++place) {
            if (isInkAt(place) != isInkAt(place - 1))
                return false;
        }
        return true;
    };
    int broken = 0;
    int walls = 0;
    for (std::size_t row = 0; row + 2 < grid.rows.size(); row += 2) {
        for (std::size_t column = 0; column + 2 < grid.columns.size(); column += 2) {
            const int x = grid.columns[column];
            const int y = grid.rows[row];
            broken += isEven(x, grid.columns[column + 2], [&](int at) { return ink.isAt(at, y); })
                          ? 0
                          : 1;
            broken +=
                isEven(y, grid.rows[row + 2], [&](int at) { return ink.isAt(x, at); }) ? 0 : 1;
            walls += 2;
        }
    }
    // An arrow may cross a gap or two.
    return 20 * broken <= walls;
}

/// With `isBlurred`, an edge beside a longer one is only its rounded corners.
std::vector<int> edgesOf(const Profile& profile, bool isBlurred)
{
    const std::vector<int>& lengths = profile.edgeLength;
    std::vector<int> edges;
    for (int place = 0; place < std::ssize(lengths); ++place) {
        if (lengths[place] == 0)
            continue;
        if (!isBlurred || edges.empty() || place - edges.back() > 1)
            edges.push_back(place);
        else if (lengths[place] > lengths[edges.back()])
            edges.back() = place;
    }
    return edges;
}

/// The side of a square, in pixels.
double squareSizeOf(const std::vector<int>& across, const std::vector<int>& down)
{
    int divisor = 0;
    int narrowest = std::numeric_limits<int>::max();
    for (const std::vector<int>* edges : {&across, &down}) {
        for (std::size_t index = 1; index < edges->size(); ++index) {
            const int band = (*edges)[index] - (*edges)[index - 1];
            divisor = std::gcd(divisor, band);
            narrowest = std::min(narrowest, band);
        }
    }
    const bool isScaledByAFraction = divisor == 1 && narrowest >= 3;
    return isScaledByAFraction ? narrowest + 0.5 : divisor;
}

std::vector<int> placesBetween(const std::vector<int>& edges, double squareSize)
{
    std::vector<int> places;
    for (std::size_t index = 1; index < edges.size(); ++index) {
        const int band = edges[index] - edges[index - 1];
        const int squares = int(std::lround(band / squareSize));
        for (int square = 0; square < squares; ++square)
            places.push_back(edges[index - 1] + int(band * (square + 0.5) / squares));
    }
    return places;
}

} // namespace

PictureGrid findGrid(const Ink& ink)
{
    const Survey survey(ink);
    const int thickness = survey.wallThickness;
    PictureGrid thinWalled{placesAlong(wallLinesOf(survey.across, thickness), thickness),
                           placesAlong(wallLinesOf(survey.down, thickness), thickness)};
    if (!thinWalled.columns.empty() && !thinWalled.rows.empty() &&
        areWallsWhole(ink, thinWalled, thickness))
        return thinWalled;

    const bool isBlurred =
        thickness >= 4 &&
        squareSizeOf(edgesOf(survey.across, true), edgesOf(survey.down, true)) >= thickness - 1;
    const std::vector<int> across = edgesOf(survey.across, isBlurred);
    const std::vector<int> down = edgesOf(survey.down, isBlurred);
    const double squareSize = squareSizeOf(across, down);
    return {placesBetween(across, squareSize), placesBetween(down, squareSize)};
}

} // namespace raymaze
