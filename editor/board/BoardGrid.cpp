#include "editor/board/BoardGrid.h"

#include "core/wording/RulesWords.h"
#include "editor/board/BoardDocument.h"
#include "editor/page/ArrowKeys.h"
#include "render/widgets/Announce.h"
#include "render/widgets/KeyLayout.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QKeyEvent>

namespace raymaze {

BoardGrid::BoardGrid(BoardDocument& document) : m_document(document)
{
    setLiveAccessibleName(this, LIVE_TR("Board"));
    setFocusPolicy(Qt::StrongFocus);
    const auto refresh = [this] {
        setBoard(m_document.value(), m_document.puzzle());
        moveCursorTo(m_cursor);
    };
    connect(&document, &Document::changed, this, refresh);
    followLanguage(this, refresh);
}

void BoardGrid::moveCursorTo(Square tile)
{
    const Board& board = m_document.value().board;
    m_cursor = {std::clamp(tile.x, 0, board.size - 1), std::clamp(tile.y, 0, board.size - 1)};
    update();
}

QString BoardGrid::describeCursor() const
{
    const BoardDefinition& shown = m_document.value();
    QStringList parts{tileName(m_cursor), QString::number(shown.board.at(m_cursor))};
    if (shown.hasStart && m_cursor == shown.board.start)
        parts << tr("start");
    if (shown.hasGoal && m_cursor == shown.board.goal)
        parts << tr("goal");
    if (shown.isPinned(m_cursor))
        parts << tr("pinned");
    QStringList exits;
    for (const Direction side : boardDirections) {
        if (m_document.puzzle() && m_document.puzzle()->exits.allows(m_cursor, side))
            exits << RulesWords::name(side);
    }
    if (!exits.isEmpty())
        parts << tr("exits %1").arg(exits.join(", "));
    return parts.join(", ");
}

void BoardGrid::focusInEvent(QFocusEvent* event)
{
    setAccessibleDescription(describeCursor());
    BoardDiagram::focusInEvent(event);
}

void BoardGrid::paintEvent(QPaintEvent* event)
{
    BoardDiagram::paintEvent(event);
    paintCursor(m_cursor);
}

void BoardGrid::mousePressEvent(QMouseEvent* event)
{
    if (const auto tile = tileUnder(event->position()))
        moveCursorTo(*tile);
}

void BoardGrid::keyPressEvent(QKeyEvent* event)
{
    if (const auto side = directionOfArrow(event->key())) {
        moveCursorTo(m_cursor.next(*side));
    } else if (const int digit = latinKeyOf(*event) - Qt::Key_0; digit >= 0 && digit < digitCount) {
        const Board board = m_document.value().board;
        const int index = board.indexOf(m_cursor);
        m_document.edit(LIVE_TR("Type"), [&](BoardDefinition& definition) {
            definition.board.digits[index] = std::uint8_t(digit);
        });
        moveCursorTo(board.tileAt((index + 1) % board.tileCount()));
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    announce(*this, describeCursor());
}

} // namespace raymaze
