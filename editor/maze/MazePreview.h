#pragma once

#include "render/scene/Scene.h"
#include "render/view/SceneView.h"

#include <QWidget>

class QLabel;

namespace raymaze {

class MazeDocument;

/// The maze in first person, by the game's renderer. The arrow keys move its camera.
class MazePreview : public QWidget {
    Q_OBJECT

public:
    MazePreview(const MazeDocument& document, RendererKind renderer);

    const Camera& camera() const { return m_camera; }
    void placeCamera(Square square);
    void aimCamera(Square square);
    void goToStart();

    QSize sizeHint() const override { return {340, 240}; }

signals:
    void cameraMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    const MazeDocument& m_document;
    SceneView* m_view;
    QLabel* m_noView;
    /// While a wall stands there, the camera is on the nearest floor instead.
    Vec2 m_wantedPlace;
    Camera m_camera;
};

} // namespace raymaze
