#pragma once

#include "app/widgets/ChoiceTile.h"

#include <QCoreApplication>

#include <memory>

namespace raymaze {

struct Pack;
struct Profile;

/// Offers a built-in pack, and says how much of it is done.
class PackTile : public ChoiceTile {
    Q_DECLARE_TR_FUNCTIONS(PackTile)

public:
    PackTile();

    /// Shows the pack, with the invitation in place of the count of finished items if one is given.
    void setPack(const QString& builtInPath, const Profile& profile, LiveText invitation = {});
    const QString& source() const { return m_source; }
    bool isDone() const;

private:
    void describe();

    std::shared_ptr<const Pack> m_pack;
    QString m_source;
    int m_finished = 0;
    LiveText m_invitation;
};

} // namespace raymaze
