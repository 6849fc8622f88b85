#include "app/games/common/PlayContext.h"

#include "app/games/common/Scorekeeper.h"
#include "app/widgets/ReadingView.h"
#include "core/wording/PackWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"

#include <QBoxLayout>

namespace raymaze {

QString PackPlace::caption() const
{
    return breakable(PackWords::title(*pack)) + " · " +
           tr("%1 of %2").arg(index + 1).arg(pack->items.size());
}

bool PackPlace::isLesson() const
{
    return pack == BuiltInPacks::at(BuiltInPacks::lessons);
}

void PackPlace::addTextTo(QBoxLayout& column) const
{
    const auto text = [place = *this] { return PackWords::text(*place.pack, place.index); };
    if (!text().isEmpty())
        column.addWidget(new ReadableParagraph(LIVE_TR("The author's text"), text));
}

PlayContext PlayContext::ofPlayer(Profile& profile, Destination exit)
{
    return {Scorekeeper::of(profile), std::move(exit)};
}

PlayContext PlayContext::ofPlaytest(Consents consents)
{
    return {std::make_shared<Scorekeeper>(std::move(consents)), BackToEditor()};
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
    if (isInterlude())
        return LIVE_TR("Leave the lock");
    return isFromMenus() ? LIVE_TR("Menu") : LIVE_TR("Back to the editor");
}

QString PlayContext::packToSave(const SavedGame* resumed) const
{
    if (place)
        return place->source;
    return resumed ? resumed->pack : QString();
}

} // namespace raymaze
