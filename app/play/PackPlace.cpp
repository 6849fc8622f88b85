#include "app/play/PackPlace.h"

#include "app/widgets/ReadingView.h"
#include "core/wording/BuiltInPacks.h"
#include "core/wording/PackWords.h"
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

} // namespace raymaze
