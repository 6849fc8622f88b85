#include "render/scene/Scene.h"

#include "render/scene/Sprites.h"

namespace raymaze {

const SpriteImage* Scene::spriteFrom(const SpriteRecipe& recipe, int index)
{
    for (const auto& set : spriteSets) {
        if (&set->recipe() == &recipe)
            return set->at(index);
    }
    return spriteSets.emplace_back(SpriteSet::of(recipe))->at(index);
}

bool Scene::isPainted() const
{
    return textures->painting().isDone() && std::ranges::all_of(spriteSets, [](const auto& set) {
               return set->painting().isDone();
           });
}

void Scene::waitUntilPainted() const
{
    textures->painting().wait();
    for (const auto& set : spriteSets)
        set->painting().wait();
}

} // namespace raymaze
