#include "app/play/PlayContext.h"

#include "app/play/Scorekeeper.h"

namespace raymaze {

PlayContext PlayContext::ofPlayer(Profile& profile, Destination exit)
{
    return {Scorekeeper::of(profile), std::move(exit)};
}

PlayContext PlayContext::ofPlaytest()
{
    return {std::make_shared<Scorekeeper>(), BackToEditor()};
}

PlayContext PlayContext::chosenFrom(Destination list) const
{
    PlayContext context = *this;
    if (isFromMenus())
        context.exit = std::move(list);
    return context;
}

LiveText PlayContext::exitName() const
{
    return isFromMenus() ? LIVE_TR("Menu") : LIVE_TR("Back to the editor");
}

QString PlayContext::packToSave(const SavedGame* resumed) const
{
    if (place)
        return place->source;
    return resumed ? resumed->pack : QString();
}

} // namespace raymaze
