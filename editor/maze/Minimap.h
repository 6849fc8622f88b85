#pragma once

#include <QWidget>

namespace raymaze {

class MazeDocument;
class PlanCanvas;

/// The whole plan, with a frame round the part that the canvas shows. A click goes there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const MazeDocument& document, PlanCanvas& canvas);

    QSize sizeHint() const override { return {160, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    const MazeDocument& m_document;
    PlanCanvas& m_canvas;
};

} // namespace raymaze
