#pragma once

#include "core/course/Par.h"

#include <QCoreApplication>
#include <QIcon>
#include <QWidget>

namespace raymaze {

/// Paints a medal, which bears its rank as a number.
void paintMedal(QPainter& painter, const QRectF& bounds, Medal medal);

/// Returns a medal as an icon.
QIcon medalIcon(Medal medal);

/// Shows the three medals with the times or scores that they need. Those won are filled in.
class MedalRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MedalRow)

public:
    MedalRow(const Par& par, std::optional<Record> result);

    static QString name(Medal medal);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describe();
    QString needed(Medal medal) const;
    static QString caption(Medal medal);

    Par m_par;
    std::optional<Medal> m_won;
};

} // namespace raymaze
