#pragma once

#include "app/widgets/ChoiceTile.h"

#include <QCoreApplication>

namespace raymaze {

struct Profile;

/// A choice that shows the player's best there, and its medal.
class RecordTile : public ChoiceTile {
    Q_DECLARE_TR_FUNCTIONS(RecordTile)

public:
    using ChoiceTile::ChoiceTile;

    /// Without a record of that name it shows the assisted one in brackets, or else `otherwise`.
    void setRecord(const QString& title, Profile& profile, const std::optional<QString>& name,
                   const QString& otherwise);
    /// Call it after setRecord(). It shows the clock of the saved game of that name, if there is
    /// one.
    void showSavedGame(const Profile& profile, const QString& name);
};

} // namespace raymaze
