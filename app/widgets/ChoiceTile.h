#pragma once

#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/course/Par.h"

#include <QCoreApplication>

namespace raymaze {

struct Profile;

/// A large button with a title and a line below it: a game, a level or a size.
class ChoiceTile : public MenuButton {
public:
    enum class Detail { Plain, Record, Locked };

    explicit ChoiceTile(Qt::Alignment alignment = Qt::AlignHCenter);

    /// A locked tile shows a padlock in place of the detail, and cannot be pressed.
    void setContent(const QString& title, const QString& detail, Detail kind = Detail::Plain);

    /// Beside the title, until the next setContent().
    void setMedal(std::optional<Medal> medal);

    /// Marks it, until the next setContent(), as a game that is under way with so many ticks.
    void setUnderWay(int ticks);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Alignment m_alignment;
    QString m_title;
    QString m_detail;
    std::optional<Medal> m_medal;
    Detail m_kind = Detail::Plain;
    bool m_isUnderWay = false;
};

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
