#include "editor/maze/MazePreview.h"

#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazeEdits.h"
#include "render/scenery/MazeScene.h"
#include "render/widgets/LiveWidgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace raymaze {

namespace {

/// Only what the fog lets through is drawn, so the largest maze costs no more than a small one.
constexpr int previewReach = 64;

/// From inside a wall or a door there is nothing to see.
bool hasAView(const Maze& maze, Square square)
{
    return specOf(maze.at(square)).solidity == Solidity::Open && !maze.has(ThingKind::Lock, square);
}

std::optional<Vec2> nearestPlaceWithAView(const Maze& maze, Vec2 wanted)
{
    const Square here = Square::at(wanted);
    if (hasAView(maze, here))
        return wanted;
    std::optional<Vec2> nearest;
    const Square middle{std::min(here.x, maze.grid.width()), std::min(here.y, maze.grid.height())};
    for (const Square offset : SquareRange(2 * previewReach, 2 * previewReach)) {
        const Square square{middle.x - previewReach + offset.x, middle.y - previewReach + offset.y};
        if (hasAView(maze, square) &&
            (!nearest || length(square.centre() - wanted) < length(*nearest - wanted)))
            nearest = square.centre();
    }
    return nearest;
}

} // namespace

MazePreview::MazePreview(const MazeDocument& document, RendererKind renderer)
    : m_document(document)
    , m_view(SceneView::create(renderer, this))
    , m_noView(new LiveLabel(LIVE_TR("The camera is inside a wall, with no floor nearby.")))
{
    setLiveAccessibleName(this, LIVE_TR("3D preview"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 100);
    setContentsMargins(2, 2, 2, 2);
    m_noView->setWordWrap(true);
    m_noView->setAlignment(Qt::AlignCenter);
    m_noView->setAutoFillBackground(true);
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    layers->addWidget(m_view->widget(), 0, 0);
    layers->addWidget(m_noView, 0, 0);
    connect(&document, &Document::changed, this, &MazePreview::refresh);
    connect(&document, &Document::consentChanged, this, &MazePreview::refresh);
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
    m_wantedPlace = square.centre();
    refresh();
}

void MazePreview::aimCamera(Square square)
{
    if (square.centre() != m_camera.position)
        m_camera.forward = normalised(square.centre() - m_camera.position);
    refresh();
}

void MazePreview::lookAt(Square square)
{
    const Maze& maze = m_document.value();
    const auto roomTowards = [&](Direction side) {
        return hasAView(maze, square.next(side))
                   ? 1 + int(hasAView(maze, square.next(side).next(side)))
                   : 0;
    };
    const Direction side = std::ranges::max(allDirections, {}, roomTowards);
    if (roomTowards(side) == 0)
        return;
    m_wantedPlace = square.centre() + vectorOf(side) * (roomTowards(side) + 0.2);
    m_camera.forward = vectorOf(opposite(side));
    refresh();
}

void MazePreview::refresh()
{
    const Maze& maze = m_document.value();
    const std::optional<Vec2> place = nearestPlaceWithAView(maze, m_wantedPlace);
    m_noView->setVisible(!place);
    if (!place)
        return;
    m_camera.position = *place;
    const Square here = Square::at(m_camera.position);
    // The area moves in steps of four squares, so that the pattern of the lamps stays in place.
    const QRect area = QRect(here.x / 4 * 4 - previewReach, here.y / 4 * 4 - previewReach,
                             2 * previewReach + 1, 2 * previewReach + 1) &
                       areaOf(maze);
    const auto isSharp = [this](const QByteArray& file) {
        return m_document.consentTo(file) != Consent::NotGiven;
    };
    const auto scene =
        std::make_shared<Scene>(stillScene(copyArea(maze, area), themeFor(maze), isSharp));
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
    // The camera cannot stop in a door, so a step into one goes on through it.
    Vec2 next = m_camera.position + m_camera.forward * (step / 3.0);
    const auto isDoor = [&maze = m_document.value()](Square square) {
        const auto [kind, thing] = maze.contentsOf(square);
        return doorColour(kind) || (thing && specOf(thing->kind).isDoor);
    };
    while (step != 0 && isDoor(Square::at(next)))
        next += m_camera.forward * (step / 3.0);
    if (hasAView(m_document.value(), Square::at(next)))
        m_wantedPlace = next;
    refresh();
}

} // namespace raymaze
