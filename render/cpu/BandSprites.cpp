#include "render/cpu/BandSprites.h"

#include <bit>

namespace raymaze {

namespace {

/// Maps between the picture's pixels and a billboard's texels.
class SpriteMapping {
public:
    explicit SpriteMapping(const Billboard& billboard)
        : level(billboard.image->levels()[billboard.level])
        , step(std::min(level.side() / billboard.area.width(), 2.0))
        // A level that is narrower than a strip shows too little for its sides to matter.
        , isMirrored(billboard.isMirrored && level.side() % groupWidth == 0)
        , m_billboard(billboard)
        , m_pixelsATexel(1 / step)
        , m_stepDown(level.side() / billboard.area.height())
    {}

    /// Returns the sprite's row at a row of pixels, in units of 1 / fullWeight.
    int placeDown(int y) const
    {
        const double place = (y + 0.5 - m_billboard.area.top()) * m_stepDown - 0.5;
        return int(std::clamp(place, 0.0, level.side() - 1.0) * fullWeight);
    }

    /// Returns the cover of the texels that the pixel rows `from` to `to` - 1 are filtered from.
    SpriteImage::Cover coverOf(int from, int to) const
    {
        const SpriteImage::Cover cover =
            level.coverOf(placeDown(from) / fullWeight, placeDown(to - 1) / fullWeight + 1);
        return isMirrored ? cover.mirrored(level.side()) : cover;
    }

    SpritePatch::Line lineAt(int y) const
    {
        const int place = placeDown(y);
        const int upper = place / fullWeight;
        return {level.row(upper), level.row(std::min(upper + 1, level.side() - 1)),
                place % fullWeight};
    }

    double texelAt(int x) const { return (x + 0.5 - m_billboard.area.left()) * step - 0.5; }

    /// Returns the first pixel whose centre is past that many texels, clamped to the billboard.
    int pixelAt(double texels) const
    {
        return int(std::clamp<double>(m_billboard.area.left() + texels * m_pixelsATexel + 0.5,
                                      m_billboard.pixels.left(), m_billboard.pixels.right() + 1));
    }

    const SpriteImage::Level& level;
    const double step; ///< in texels, from one pixel to the next
    const bool isMirrored;

private:
    const Billboard& m_billboard;
    double m_pixelsATexel;
    double m_stepDown;
};

static_assert(SpriteImage::stripWidth == groupWidth);
/// Fewer rows at once skip more of a sprite's empty area.
constexpr int rowsAtOnce = 12;

/// A run of neighbouring strips or pixels.
struct Stretch {
    int first;
    int end;
};

/// Removes the leftmost run of strips from a mask that is not empty, and returns it.
Stretch takeStrips(SpriteImage::StripMask& mask)
{
    const int first = std::countr_zero(mask);
    const int end = first + std::countr_one(mask >> first);
    mask &= mask + (SpriteImage::StripMask(1) << first);
    return {first, end};
}

/// Removes the leftmost run of visible pixels from `pixels`, and returns it. It may be empty.
template <typename ShowsInGroup>
Stretch takeShown(Stretch& pixels, ShowsInGroup shows)
{
    const int endGroup = roundedUp(pixels.end, groupWidth) / groupWidth;
    int group = pixels.first / groupWidth;
    while (group < endGroup && !shows(group))
        ++group;
    const int first = std::max(pixels.first, group * groupWidth);
    while (group < endGroup && shows(group))
        ++group;
    pixels.first = std::min(group * groupWidth, pixels.end);
    return {first, pixels.first};
}

QRgb fogOf(const Billboard& billboard)
{
    const auto opacity = unsigned(qAlpha(billboard.shade.light)) << (8 - lightBits);
    return mixPixels(0, billboard.shade.fog, opacity) & RGB_MASK;
}

void shade(const Kernel& kernel, const SpritePatch& patch, SpriteSpan::Texels* rows)
{
    // Transparent texels on either side let a kernel filter without checking bounds.
    for (SpriteSpan::Texels& row : std::span(rows, patch.lines.size())) {
        QRgb* shown = &row[SpriteSpan::margin];
        std::fill_n(shown - 2, 2, 0);
        std::fill_n(shown + (patch.endStrip - patch.firstStrip) * groupWidth, 2, 0);
    }
    kernel.shadeSprite(patch, rows);
}

} // namespace

void BandSprites::prepare(std::span<const Billboard> billboards,
                          std::span<const ColumnGroup> groups, int from, int to)
{
    m_billboards = billboards;
    m_groups = groups;
    m_from = from;
    m_to = to;
    m_hiddenBeyond.assign(groups.size(), nothingHidden);
    for (const Billboard& billboard : billboards) {
        if (billboard.pixels.top() <= from && billboard.pixels.bottom() >= to - 1 &&
            qAlpha(billboard.shade.light) == 1 << lightBits)
            hideBehind(billboard);
    }
}

void BandSprites::hideBehind(const Billboard& billboard)
{
    const SpriteMapping mapping(billboard);
    for (SpriteImage::StripMask opaque = mapping.coverOf(m_from, m_to).whole; opaque != 0;) {
        const Stretch strips = takeStrips(opaque);
        // The ends move in by a texel, because the filter mixes in the neighbours.
        const int left = mapping.pixelAt(strips.first * groupWidth + 1);
        const int right = mapping.pixelAt(strips.end * groupWidth - 1);
        for (int group = roundedUp(left, groupWidth) / groupWidth; group < right / groupWidth;
             ++group) {
            if (billboard.depth < m_groups[group].nearest)
                m_hiddenBeyond[group] = billboard.depth;
        }
    }
}

void BandSprites::draw(const Kernel& kernel, const Canvas& canvas) const
{
    for (const Billboard& billboard : m_billboards) {
        const int end = std::min(m_to, billboard.pixels.bottom() + 1);
        for (int y = std::max(m_from, billboard.pixels.top()); y < end; y += rowsAtOnce)
            drawRows(kernel, billboard, y, std::min(y + rowsAtOnce, end), canvas);
    }
}

void BandSprites::drawRows(const Kernel& kernel, const Billboard& billboard, int from, int to,
                           const Canvas& canvas) const
{
    const SpriteMapping mapping(billboard);
    // Much of a sprite is empty, and only the rest is worth the work.
    SpriteImage::Cover cover = mapping.coverOf(from, to);
    if (cover.any == 0)
        return;
    std::array<SpritePatch::Line, rowsAtOnce> lines;
    for (int y = from; y < to; ++y)
        lines[y - from] = mapping.lineAt(y);
    const auto showsInGroup = [&](int group) {
        return billboard.depth <= m_hiddenBeyond[group] &&
               billboard.depth < m_groups[group].farthest;
    };
    const auto drawPixels = [&](Stretch pixels, Stretch strips) {
        const double place = mapping.texelAt(pixels.first);
        const int firstStrip = std::max(strips.first, int(place) / groupWidth);
        alignas(32) std::array<SpriteSpan::Texels, rowsAtOnce> rows;
        shade(kernel,
              {.strips = mapping.level.strips(),
               .lines = std::span(lines).first(to - from),
               .firstStrip = firstStrip,
               .endStrip =
                   std::min(strips.end, int(mapping.texelAt(pixels.end - 1) + 1) / groupWidth + 1),
               .light = billboard.shade.light,
               .fog = fogOf(billboard),
               .mirroredFrom = mapping.isMirrored
                                   ? std::optional(mapping.level.side() / groupWidth - 1)
                                   : std::nullopt},
              rows.data());
        kernel.drawSprite(
            {.rows = rows.data(),
             .rowCount = to - from,
             .place = int((place - firstStrip * groupWidth + SpriteSpan::margin) * oneTexel),
             .step = int(mapping.step * oneTexel),
             .left = pixels.first,
             .right = pixels.end,
             .depth = billboard.depth},
            m_groups.data(), canvas.row(from - m_from), canvas.stride);
    };
    while (cover.any != 0) {
        const Stretch strips = takeStrips(cover.any);
        Stretch rest{mapping.pixelAt(std::max(strips.first * groupWidth, cover.first) - 0.5),
                     mapping.pixelAt(std::min(strips.end * groupWidth, cover.end) + 0.5)};
        while (rest.first < rest.end) {
            if (const Stretch shown = takeShown(rest, showsInGroup); shown.first < shown.end)
                drawPixels(shown, strips);
        }
    }
}

} // namespace raymaze
