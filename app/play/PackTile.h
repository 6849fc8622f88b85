#pragma once

#include "app/widgets/ChoiceTile.h"

#include <QCoreApplication>

#include <memory>

namespace raymaze {

struct Pack;
struct Profile;

/// Offers a pack, and says how much of it is done.
class PackTile : public ChoiceTile {
    Q_DECLARE_TR_FUNCTIONS(PackTile)

public:
    PackTile();

    /// An invitation stands in place of the count.
    void setPack(std::shared_ptr<const Pack> pack, const Profile& profile,
                 LiveText invitation = {});
    const std::shared_ptr<const Pack>& pack() const { return m_pack; }

private:
    void describe();

    std::shared_ptr<const Pack> m_pack;
    int m_finished = 0;
    LiveText m_invitation;
};

} // namespace raymaze
