#include "editor/maze/MazePreview.h"

#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazeEdits.h"
#include "render/scenery/MazeScene.h"
#include "render/widgets/LiveWidgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStackedLayout>

namespace raymaze {

MazePreview::MazePreview(const MazeDocument& document, RendererKind renderer)
    : m_document(document), m_view(SceneView::create(renderer, this))
{
    setLiveAccessibleName(this, LIVE_TR("3D preview"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 100);
    setContentsMargins(2, 2, 2, 2);
    (new QStackedLayout(this))->addWidget(m_view->widget());
    connect(&document, &Document::changed, this, &MazePreview::refresh);
    goToStart();
}

void MazePreview::goToStart()
{
    const std::vector<Square> starts = m_document.value().find(SquareKind::Start);
    const Square start = starts.empty() ? Square{1, 1} : starts.front();
    m_camera.forward = startHeading(m_document.value(), start).direction();
    placeCamera(start);
}

void MazePreview::placeCamera(Square square)
{
    // Inside a wall there is nothing to see.
    if (!m_document.value().isWall(square))
        m_camera.position = square.centre();
    refresh();
}

void MazePreview::aimCamera(Square square)
{
    if (square.centre() != m_camera.position)
        m_camera.forward = normalised(square.centre() - m_camera.position);
    refresh();
}

void MazePreview::refresh()
{
    // Only what the fog lets through, so that the largest maze costs no more than a small one.
    // In steps of the lamps' pattern.
    const Maze& maze = m_document.value();
    const Square here = Square::at(m_camera.position);
    const QRect area = QRect(here.x / 4 * 4 - 64, here.y / 4 * 4 - 64, 129, 129) & areaOf(maze);
    const auto scene =
        std::make_shared<Scene>(stillScene({.grid = copyArea(maze, area)}, themeFor(maze)));
    scene->camera = {m_camera.position - Square{area.x(), area.y()}.corner(), m_camera.forward};
    m_view->present(scene);
    emit cameraMoved();
}

void MazePreview::paintEvent(QPaintEvent* /*event*/)
{
    if (hasFocus())
        QPainter(this).fillRect(rect(), palette().text());
}

void MazePreview::keyPressEvent(QKeyEvent* event)
{
    const int turn = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    const int step = int(event->key() == Qt::Key_Up) - int(event->key() == Qt::Key_Down);
    if (turn == 0 && step == 0) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Vec2 turned = directionOfDegrees(15 * turn);
    m_camera.forward = m_camera.forward * turned.x + rightOf(m_camera.forward) * turned.y;
    if (const Vec2 next = m_camera.position + m_camera.forward * (step / 3.0);
        !m_document.value().isWall(Square::at(next)))
        m_camera.position = next;
    refresh();
}

} // namespace raymaze
