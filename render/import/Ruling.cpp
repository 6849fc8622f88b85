#include "render/import/Ruling.h"

#include "core/maze/Maze.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>
#include <span>

namespace raymaze {

namespace {

struct Interval {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
};

/// Finds the intervals of ink on a line of pixels, to a fraction of a pixel.
template <typename AmountAt>
void findIntervals(int length, double threshold, AmountAt amountAt, std::vector<Interval>& found)
{
    found.clear();
    double before = 0;
    for (int place = 0; place <= length; ++place) {
        const double amount = place < length ? amountAt(place) : 0;
        if ((amount > threshold) != (before > threshold)) {
            const double crossing = place - 0.5 + (threshold - before) / (amount - before);
            if (amount > threshold)
                found.push_back({crossing, crossing});
            else
                found.back().to = crossing;
        }
        before = amount;
    }
}

/// Returns the commonest of the lengths, give or take a fifth.
double usualLength(std::vector<double> lengths)
{
    std::ranges::sort(lengths);
    std::span<const double> most;
    auto end = lengths.begin();
    for (auto begin = lengths.begin(); begin != lengths.end(); ++begin) {
        while (end != lengths.end() && *end <= 1.3 * *begin + 0.5)
            ++end;
        if (end - begin > std::ssize(most))
            most = {begin, end};
    }
    return most.empty() ? 0 : most[most.size() / 2];
}

void addToBin(std::vector<double>& bins, double place)
{
    bins[std::clamp(std::lround(place * Strokes::binsAPixel), 0L, long(bins.size()) - 1)] += 1;
}

/// A wave's crests lie at offset + k * pitch.
struct Wave {
    double pitch = 0;
    double offset = 0;
    double fit = 0;
};

/// The Fourier transform of bins that are mostly empty, one frequency after the other. Each bin's
/// term turns by a fixed angle at each step, which saves computing its sine.
class Spectrum {
public:
    /// The first frequency and the step are in cycles per pixel.
    Spectrum(const std::vector<double>& bins, double first, double step)
        : m_frequency(first), m_step(step)
    {
        for (std::size_t bin = 0; bin < bins.size(); ++bin) {
            const double angle = 2 * std::numbers::pi * double(bin) / Strokes::binsAPixel;
            if (bins[bin] > 0)
                m_terms.push_back(
                    {std::polar(bins[bin], angle * first), std::polar(1.0, angle * step)});
            m_total += bins[bin];
        }
    }

    Wave next()
    {
        std::complex<double> sum;
        for (auto& [value, turn] : m_terms) {
            sum += value;
            value *= turn;
        }
        const double pitch = 1 / m_frequency;
        m_frequency += m_step;
        return {pitch, std::arg(sum) / (2 * std::numbers::pi) * pitch,
                std::abs(sum) / std::max(m_total, 1.0)};
    }

private:
    struct Term {
        std::complex<double> value;
        std::complex<double> turn;
    };

    std::vector<Term> m_terms;
    double m_total = 0;
    double m_frequency;
    double m_step;
};

/// Puts a line on each crest of a wave, and then moves it to where the picture has it, since no
/// page lies quite flat.
Ruling rulingAlong(const Wave& wave, const std::vector<double>& bins, Interval extent)
{
    Ruling ruling{.fit = wave.fit};
    const double slack = 0.4 * wave.pitch;
    const double start =
        wave.offset + std::ceil((extent.from - slack - wave.offset) / wave.pitch) * wave.pitch;
    for (int index = 0; start + index * wave.pitch <= extent.to + slack; ++index) {
        double line = start + index * wave.pitch;
        for (const double reach : {0.25 * wave.pitch, 0.12 * wave.pitch}) {
            double weight = 0;
            double sum = 0;
            const long last =
                std::min(std::lround((line + reach) * Strokes::binsAPixel), long(bins.size()) - 1);
            for (long bin = std::max(std::lround((line - reach) * Strokes::binsAPixel), 0L);
                 bin <= last; ++bin) {
                weight += bins[bin];
                sum += bins[bin] * double(bin) / Strokes::binsAPixel;
            }
            if (weight >= wave.pitch / 3)
                line = sum / weight;
        }
        ruling.lines.push_back(line);
    }
    return ruling;
}

/// Returns the rulings that fit the bins, with pitches in the given range. Every finer multiple of
/// a true pitch fits as well as that does, so the search ends at the first wave that fits well.
std::vector<Ruling> rulingsThrough(const std::vector<double>& bins, Interval extent,
                                   Interval pitches)
{
    constexpr double step = 0.125;
    constexpr double poorestFit = 0.3;
    constexpr double goodFit = 0.88;
    const double fewest = std::max(extent.length() / pitches.to, 1.5);
    const double most = std::min(extent.length() / pitches.from, Maze::maxSide + 1.0) + 1;
    if (extent.length() < 1)
        return {};
    Spectrum spectrum(bins, fewest / extent.length(), step / extent.length());
    std::vector<Wave> crests;
    Wave before;
    bool isRising = false;
    for (int index = 0; fewest + index * step <= most; ++index) {
        const Wave wave = spectrum.next();
        if (isRising && wave.fit < before.fit && before.fit > poorestFit) {
            crests.push_back(before);
            if (before.fit > goodFit)
                break;
        }
        isRising = index > 0 && wave.fit >= before.fit;
        before = wave;
    }

    constexpr std::size_t mostTried = 4;
    std::ranges::sort(crests, std::greater(), &Wave::fit);
    crests.resize(std::min(crests.size(), mostTried));
    // A line down the middle of the passages makes half the true pitch fit better. Nothing else
    // excuses a poor fit.
    std::erase_if(crests, [best = crests.empty() ? Wave() : crests.front()](const Wave& wave) {
        return wave.fit < 0.75 * best.fit &&
               std::abs(std::remainder(wave.pitch / best.pitch, 1)) > 0.03;
    });
    std::ranges::sort(crests, std::greater(), &Wave::pitch);
    std::vector<Ruling> rulings;
    for (const Wave& wave : crests) {
        if (Ruling ruling = rulingAlong(wave, bins, extent); ruling.lines.size() >= 3)
            rulings.push_back(std::move(ruling));
    }
    return rulings;
}

} // namespace

Strokes Strokes::of(const InkPlane& ink, int threshold, const QRectF& area, Qt::Orientation axis)
{
    const bool isHorizontal = axis == Qt::Horizontal;
    const int length = isHorizontal ? ink.width() : ink.height();
    Strokes strokes{.first = isHorizontal ? area.left() : area.top(),
                    .last = isHorizontal ? area.right() : area.bottom(),
                    .middles = std::vector<double>(length * binsAPixel + 1),
                    .edges = std::vector<double>(length * binsAPixel + 1)};

    std::vector<Interval> all;
    std::vector<double> walls;
    std::vector<double> passages;
    std::vector<Interval> onLine;
    for (int line = 0; line < (isHorizontal ? ink.height() : ink.width()); ++line) {
        const auto amountAt = [&](int place) {
            return ink[isHorizontal ? Square{place, line} : Square{line, place}];
        };
        // An edge truly lies where the ink has half its strength.
        findIntervals(length, std::min(threshold / 0.8, 250.0), amountAt, onLine);
        for (std::size_t index = 0; index < onLine.size(); ++index) {
            all.push_back(onLine[index]);
            // The outer wall may be thicker than the others, or cut off.
            if (index > 0 && index + 1 < onLine.size())
                walls.push_back(onLine[index].length());
            if (index > 0)
                passages.push_back(onLine[index].from - onLine[index - 1].to);
        }
    }
    strokes.passage = usualLength(std::move(passages));
    if (walls.empty())
        std::ranges::transform(all, std::back_inserter(walls), &Interval::length);
    strokes.wall = usualLength(std::move(walls));

    for (const Interval& interval : all) {
        addToBin(strokes.edges, interval.from);
        addToBin(strokes.edges, interval.to);
        if (interval.length() <=
            strokes.wall + std::max(std::min(strokes.wall, strokes.passage / 2), 1.0))
            addToBin(strokes.middles, (interval.from + interval.to) / 2);
    }
    return strokes;
}

std::vector<Ruling> rulingsOfWalls(const Strokes& strokes)
{
    const double usual = strokes.wall + strokes.passage;
    return rulingsThrough(strokes.middles,
                          {strokes.first + strokes.wall / 2, strokes.last - strokes.wall / 2},
                          {std::max(usual / 4, std::max(1.3 * strokes.wall, 2.5)), 2.5 * usual});
}

std::vector<Ruling> rulingsOfSquares(const Strokes& strokes)
{
    const double narrowest = std::min(strokes.wall, strokes.passage);
    return rulingsThrough(
        strokes.edges, {strokes.first, strokes.last},
        {std::max(narrowest / 4, 1.0), 1.3 * std::max(strokes.wall, strokes.passage)});
}

} // namespace raymaze
