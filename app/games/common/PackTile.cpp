#include "app/games/common/PackTile.h"

#include "app/profile/progress/Progress.h"
#include "core/pack/PackProgress.h"
#include "core/wording/PackWords.h"
#include "core/wording/Samples.h"
#include "render/plan/Glimpse.h"
#include "render/widgets/Restyle.h"

namespace raymaze {

PackTile::PackTile() : ChoiceTile(Qt::AlignLeft)
{
    onLanguageChange(this, [this] { describe(); });
}

void PackTile::setPack(const QString& builtInPath, const Profile& profile, LiveText invitation)
{
    m_source = builtInPath;
    m_pack = BuiltInPacks::at(builtInPath);
    m_finished = FinishedItems(profile).countIn(PackSummary::of(*m_pack));
    setPicture(glimpseOf(*m_pack->items.front().content, {192, 120}));
    m_invitation = std::move(invitation);
    describe();
}

bool PackTile::isDone() const
{
    return m_finished == std::ssize(m_pack->items);
}

void PackTile::describe()
{
    if (m_invitation)
        setContent(PackWords::title(*m_pack), m_invitation(), Detail::Record);
    else if (m_pack)
        setContent(PackWords::title(*m_pack),
                   tr("%1 of %2 done").arg(m_finished).arg(m_pack->items.size()));
}

} // namespace raymaze
