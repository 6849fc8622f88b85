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
    /// Puts the camera a step or two in front of a square.
    void lookAt(Square square);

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
    /// Where the author has put the camera. While that is a wall, it stands on the nearest floor.
    Vec2 m_wantedPlace;
    Camera m_camera;
};

} // namespace raymaze
