#pragma once

#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/course/Par.h"

#include <QCoreApplication>

namespace raymaze {

struct Profile;

void paintPadlock(QPainter& painter, QPointF centre, double size, const QColor& colour);

/// A large button with a title and a line of detail below it, for a game, a level or a size.
class ChoiceTile : public MenuButton {
public:
    enum class Detail { Plain, Record, Locked };

    explicit ChoiceTile(Qt::Alignment alignment = Qt::AlignHCenter);

    /// Sets the texts. A locked tile shows a padlock in place of the detail, and cannot be pressed.
    void setContent(const QString& title, const QString& detail, Detail kind = Detail::Plain);

    /// Shows a picture before the texts, and an arrow after them.
    void setPicture(const QImage& picture) { m_picture = picture; }
    /// Shows a medal beside the title, until the next setContent().
    void setMedal(std::optional<Medal> medal);

    /// Marks the tile as a game under way with that time on its clock, until the next setContent().
    void setUnderWay(int ticks);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Alignment m_alignment;
    QString m_title;
    QString m_detail;
    QImage m_picture;
    std::optional<Medal> m_medal;
    Detail m_kind = Detail::Plain;
    bool m_isUnderWay = false;
};

/// A tile that shows the player's record and its medal.
class RecordTile : public ChoiceTile {
    Q_DECLARE_TR_FUNCTIONS(RecordTile)

public:
    using ChoiceTile::ChoiceTile;

    /// Shows the record of that name. Failing that, it shows the assisted record in brackets, or
    /// else `otherwise`.
    void setRecord(const QString& title, Profile& profile, const std::optional<QString>& name,
                   const QString& otherwise);
    /// Shows the clock of the saved game of that name, if there is one. Call it after setRecord().
    void showSavedGame(const Profile& profile, const QString& name);
};

} // namespace raymaze
