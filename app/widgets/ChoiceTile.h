#pragma once

#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/course/Par.h"

namespace raymaze {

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

} // namespace raymaze
