#pragma once

#include <QWidget>

namespace raymaze {

/// The game's name, in letters laid out like the walls of a maze.
class Logo : public QWidget {
public:
    Logo();

    static QIcon icon();

    QSize sizeHint() const override { return {420, 64}; }
    QSize minimumSizeHint() const override { return {210, 32}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace raymaze
