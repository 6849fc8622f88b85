#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace raymaze {

class Storage;

/// What the player has played last.
struct LastPlace {
    enum class Kind { Course, PackItem, Board };

    Kind kind = Kind::Board;
    /// A course's share code, or an item's contentKey(). The board is the unfinished one.
    QString name;
    bool isFinished = false;

    bool operator==(const LastPlace&) const = default;
};

/// Where the player and the window were left. Losing its file costs nothing that was earned, so no
/// fault of it is reported.
class LastVisit {
public:
    explicit LastVisit(Storage& storage);

    std::optional<LastPlace> place() const { return m_place; }
    /// With nothing, the place stays as it is.
    void setPlace(const std::optional<LastPlace>& place);

    /// As QWidget::saveGeometry() gives it.
    QByteArray windowGeometry() const { return m_windowGeometry; }
    void setWindowGeometry(const QByteArray& geometry);

private:
    Storage& m_storage;
    std::optional<LastPlace> m_place;
    QByteArray m_windowGeometry;
};

} // namespace raymaze
