#pragma once

#include "core/course/Par.h"

#include <QCoreApplication>
#include <QIcon>
#include <QWidget>

namespace raymaze {

/// Each bears its place as a number.
void paintMedal(QPainter& painter, const QRectF& bounds, Medal medal);

/// The same, for a list.
QIcon medalIcon(Medal medal);

/// The three medals with their times. Those that are won are filled in.
class MedalRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MedalRow)

public:
    MedalRow(const Par& par, std::optional<int> ticks);

    static QString name(Medal medal);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describe();
    static QString caption(Medal medal);

    Par m_par;
    std::optional<Medal> m_won;
};

} // namespace raymaze
