#pragma once

#include "core/maze/Square.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace raymaze {

class BoardPicture;
class BoardSession;
class Settings;

/// Where a board is played. In the board view it holds the picture and its four arrows; in the walk
/// view it is clear, and the rooms show through it. The game's keys work while it has the focus.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    struct View {
        bool isWalking = false;
        bool showsMap = false;
        bool showsNumbers = false;
    };

    BoardArea(BoardSession& session, const Settings& settings);

    void setView(View view);
    void setFacing(Direction facing);
    /// The line at the foot of the walk view.
    void setCaption(const QString& text);

signals:
    void clicked();
    void focusLost();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void arrange();

    View m_view;
    BoardPicture* m_tile;
    BoardPicture* m_map;
    QLabel* m_caption;
    std::array<QPushButton*, 4> m_arrows{};
};

} // namespace raymaze
