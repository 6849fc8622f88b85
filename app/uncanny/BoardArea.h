#pragma once

#include "app/uncanny/BoardViewOptions.h"
#include "core/maze/Square.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace raymaze {

class BoardPicture;
class BoardSession;
class Settings;
class Vignette;

/// Where a board is played. In the board view it holds the picture and its four arrows; in the walk
/// view it is clear, and the rooms show through it. The game's keys work while it has the focus.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(BoardSession& session, const Settings& settings);

    void setView(BoardViewOptions view);
    void setFacing(Direction facing);
    void setReviewed(Square tile);
    Vignette& vignette() const { return *m_vignette; }
    /// Kept as large as the area, under its pictures.
    void setOverlay(QWidget& overlay);
    /// The line at the foot of the walk view.
    void setCaption(const QString& text);

signals:
    void clicked();
    void focusLost();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void arrange();

    BoardViewOptions m_view;
    Vignette* m_vignette;
    QWidget* m_dot;
    BoardPicture* m_tile;
    BoardPicture* m_map;
    QLabel* m_caption;
    QWidget* m_overlay = nullptr;
    QRect m_ring;
    std::array<QPushButton*, 4> m_arrows{};
};

} // namespace raymaze
