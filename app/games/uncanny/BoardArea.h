#pragma once

#include "app/games/uncanny/MapPainter.h"
#include "app/profile/settings/Actions.h"
#include "core/base/Square.h"

#include <QWidget>

#include <map>

class QLabel;
class QPushButton;

namespace raymaze {

class BoardPicture;
class BoardSession;
class Settings;
class Vignette;

/// Where a board is played. In the board view it holds the picture, its four arrows, and undo, redo
/// and the pencil; in the walk view it is clear, and the rooms show through it. The game's keys
/// work while it has the focus.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(BoardSession& session, const Settings& settings);

    void setView(BoardViewOptions view);
    void setFacing(Direction facing);

    Vignette& vignette() const { return *m_vignette; }
    /// Keeps a child as large as the area, under the pictures.
    void setOverlay(QWidget& overlay);
    /// Sets the line at the foot of the walk view.
    void setCaption(const QString& text);

signals:
    void clicked();
    void pressed(raymaze::Action action);
    /// The player has pressed an arrow, which points from the cursor, or has swiped from a tile.
    void pointed(raymaze::Square from, raymaze::Direction direction);
    void tileClicked(raymaze::Square tile);
    void dragged(raymaze::Leg way, Qt::MouseButton button);
    void markRequested(raymaze::Square tile, std::optional<raymaze::Direction> edge);
    void focusLost();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void addTools(const Settings& settings);
    void arrange();
    void arrangeWalk();

    BoardViewOptions m_view;
    Vignette* m_vignette;
    QWidget* m_dot;
    BoardPicture* m_tile;
    BoardPicture* m_map;
    QLabel* m_caption;
    QWidget* m_overlay = nullptr;
    QRect m_ring;
    std::array<QPushButton*, 4> m_arrows{};
    std::map<Action, QPushButton*> m_tools;
};

} // namespace raymaze
