#pragma once

#include "app/storage/StoredFile.h"

namespace raymaze {

/// Where the player has last won or lost a game, of those that lead on to another.
struct LastPlace {
    enum class Kind { Course, PackItem };

    Kind kind = Kind::Course;
    /// A course's share code, or an item's key.
    QString name;
    bool isFinished = false;
    /// An item's pack, as PackLibrary names it. Earlier releases did not keep it.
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
