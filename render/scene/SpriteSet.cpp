#include "render/scene/SpriteSet.h"

#include <map>

namespace raymaze {

std::shared_ptr<const SpriteSet> SpriteSet::of(const SpriteRecipe& recipe)
{
    static std::map<const SpriteRecipe*, std::weak_ptr<const SpriteSet>> inUse;
    std::shared_ptr<const SpriteSet> set = inUse[&recipe].lock();
    if (!set) {
        set = std::make_shared<SpriteSet>(recipe);
        inUse[&recipe] = set;
    }
    return set;
}

SpriteSet::SpriteSet(const SpriteRecipe& recipe)
    : m_recipe(recipe)
    , m_images(recipe.count)
    , m_painting(recipe.count, [this](int index) { m_images[index] = m_recipe.paint(index); })
{}

} // namespace raymaze
