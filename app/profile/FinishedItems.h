#pragma once

#include "core/pack/Pack.h"
#include "core/robots/RobotsTuning.h"

#include <QSet>

namespace raymaze {

struct Profile;

QString recordNameOfItem(const PackItem& item, const QString& key, Difficulty difficulty,
                         bool isAssisted);

/// The items of packs that the player has finished, by their itemKeys(). If the file of progress is
/// lost, an item still counts for as long as it has a record.
class FinishedItems {
public:
    explicit FinishedItems(const Profile& profile);

    bool contains(const QString& key) const { return m_keys.contains(key); }
    int countAmong(const QStringList& keys) const;

private:
    QSet<QString> m_keys;
};

} // namespace raymaze
