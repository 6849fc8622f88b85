#pragma once

#include "render/scene/BackgroundPainting.h"

#include <QImage>

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace raymaze {

/// A sprite's picture, premultiplied, with its mipmaps. The renderers know it by its address, so
/// it lives as long as the program, or in a SpriteSet.
class SpriteImage {
public:
    /// The sides, in texels, that suit a blur, a glow with some detail, and sharp outlines.
    static constexpr int blurSize = 64;
    static constexpr int softSize = 256;
    static constexpr int sharpSize = 512;
    /// Rows are stored in strips of this many texels.
    static constexpr int stripWidth = 8;

    using Strip = std::array<QRgb, stripWidth>;
    /// A bit for each strip of a row, with the leftmost lowest.
    using StripMask = std::uint64_t;

    /// The strips and columns in which some rows have texels that show.
    struct Cover {
        StripMask any = 0;               ///< the strips in which some texel shows
        StripMask whole = ~StripMask(0); ///< those in which every texel is opaque
        /// Every texel outside the columns `first` to `end` - 1 is transparent.
        int first = sharpSize;
        int end = 0;

        /// Returns the cover of the mirror image of rows that are `side` texels long.
        Cover mirrored(int side) const;
    };

    /// One mipmap. All its transparent strips share one copy, which halves a robot's memory.
    class Level {
    public:
        explicit Level(const QImage& picture);

        int side() const { return int(m_covers.size()); }
        /// Returns the cover of the rows from `top` to `bottom`, as far as they exist.
        Cover coverOf(int top, int bottom) const;
        const Strip* strips() const { return m_strips.data(); }
        /// Returns the indices into strips() that make up a row.
        const std::uint16_t* row(int y) const { return &m_rows[y * m_stripsInRow]; }
        QImage picture() const;

    private:
        int m_stripsInRow;
        std::vector<Cover> m_covers;
        std::vector<std::uint16_t> m_rows;
        std::vector<Strip> m_strips;
    };

    /// Makes a placeholder, which cannot be drawn until another image is assigned to it.
    SpriteImage() = default;
    explicit SpriteImage(const QImage& image);
    /// Paints with antialiasing, from (-1, -1) at the top left to (1, 1).
    static SpriteImage painted(const std::function<void(QPainter&)>& paint, int size = softSize);

    const std::vector<Level>& levels() const { return m_levels; }
    int levelFor(double pixelsWide) const;

private:
    std::vector<Level> m_levels;
};

/// How to paint a SpriteSet. It is a constant, and known by its address.
struct SpriteRecipe {
    int count;
    /// Paints one sprite. It is called on other threads.
    std::function<SpriteImage(int index)> paint;
};

/// Returns the one recipe that a place in the code has for a subject, such as a colour of key. A
/// scene then holds only the subjects that it shows.
template <typename Subject, typename Paint>
const SpriteRecipe& recipeFor(Subject subject, int count, Paint paint)
{
    static std::map<Subject, SpriteRecipe> recipes;
    return recipes.try_emplace(subject, SpriteRecipe{count, paint}).first->second;
}

/// Sprites that take too long to paint in a frame, or too much memory to keep for good.
class SpriteSet {
public:
    /// Returns the recipe's set that some scene holds already, or else a new one.
    static std::shared_ptr<const SpriteSet> of(const SpriteRecipe& recipe);

    explicit SpriteSet(const SpriteRecipe& recipe);

    const SpriteRecipe& recipe() const { return m_recipe; }
    /// Returns a sprite. Its address is valid at once, and its picture once the set is painted.
    const SpriteImage* at(int index) const { return &m_images.at(index); }
    const BackgroundPainting& painting() const { return m_painting; }

private:
    const SpriteRecipe& m_recipe;
    std::vector<SpriteImage> m_images;
    BackgroundPainting m_painting;
};

} // namespace raymaze
