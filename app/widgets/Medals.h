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

/// The three medals with their times or scores. Those that are won are filled in.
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
