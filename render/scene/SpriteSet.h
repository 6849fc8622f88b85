#pragma once

#include "render/scene/BackgroundPainting.h"
#include "render/scene/SpriteImage.h"

#include <memory>

namespace raymaze {

/// How to paint a SpriteSet. It is a constant, and known by its address.
struct SpriteRecipe {
    int count;
    /// Called on other threads.
    SpriteImage (*paint)(int index);
};

/// Sprites that take too long to paint in a frame, or too much memory to keep for good.
class SpriteSet {
public:
    /// The one that some scene holds already, or else a new one.
    static std::shared_ptr<const SpriteSet> of(const SpriteRecipe& recipe);

    explicit SpriteSet(const SpriteRecipe& recipe);

    const SpriteRecipe& recipe() const { return m_recipe; }
    /// Its address is good at once, and its picture when the set is painted.
    const SpriteImage* at(int index) const { return &m_images.at(index); }
    const BackgroundPainting& painting() const { return m_painting; }

private:
    const SpriteRecipe& m_recipe;
    std::vector<SpriteImage> m_images;
    BackgroundPainting m_painting;
};

} // namespace raymaze
