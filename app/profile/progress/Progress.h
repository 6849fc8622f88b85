#pragma once

#include "app/profile/storage/StoredFile.h"
#include "core/course/Series.h"
#include "core/maze/Mode.h"
#include "core/pack/Pack.h"
#include "core/robots/RobotsTuning.h"

#include <QSet>

namespace raymaze {

struct Profile;

// A level is opened by a record of the one before. Clearing records must not lock it again.

/// Returns the first level that the player has yet to finish.
int levelReached(const Profile& profile, Series series);
bool isLevelOpen(const Profile& profile, Series series, int level);
/// Stores which levels the records have opened. Call it before clearing records.
void keepLevelsOpen(Profile& profile);

QString recordNameOfItem(const PackItem& item, const QString& key, Difficulty difficulty,
                         bool isAssisted);

/// The items of packs that the player has finished, by their itemKeys(). If the file of progress is
/// lost, an item still counts for as long as it has a record.
class FinishedItems {
public:
    explicit FinishedItems(const Profile& profile);

    /// An item also counts if it was finished under a key that it had formerly.
    bool contains(const PackSummary& pack, qsizetype index) const;
    int countIn(const PackSummary& pack) const;

private:
    QSet<QString> m_keys;
};

/// Where the player has last won or lost a game, of those that lead on to another.
struct LastPlace {
    enum class Kind { Course, PackItem };

    Kind kind = Kind::Course;
    /// A course's share code, or an item's key.
    QString name;
    bool isFinished = false;
    /// The source of an item's pack. It may be empty in a file from an earlier release.
    QString pack;

    bool operator==(const LastPlace&) const = default;
};

/// Where the player and the window were left. Losing its file costs nothing that was earned, so no
/// fault of it is reported.
class LastVisit {
public:
    explicit LastVisit(Storage& storage);

    std::optional<LastPlace> place() const;
    void setPlace(const LastPlace& place);

    /// As QWidget::saveGeometry() gives it.
    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

private:
    StoredFile<QVariantMap> m_file;
};

} // namespace raymaze
