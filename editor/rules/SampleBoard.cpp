#include "editor/rules/SampleBoard.h"

#include "core/wording/MoveWords.h"
#include "render/widgets/Keys.h"
#include "render/widgets/Speech.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace raymaze {

SampleBoard::SampleBoard()
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &SampleBoard::pointed, this, [this] { update(); });
}

std::optional<Square> SampleBoard::pointedTile() const
{
    if (!puzzle() || (!m_underMouse && !hasFocus()))
        return std::nullopt;
    return m_underMouse.value_or(m_cursor);
}

std::optional<TextSection> SampleBoard::working() const
{
    const std::optional<Square> tile = pointedTile();
    return tile ? std::optional(MoveWords::exits(*puzzle(), *tile)) : std::nullopt;
}

bool SampleBoard::event(QEvent* event)
{
    const std::optional<Square> before = m_underMouse;
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress)
        m_underMouse = tileUnder(static_cast<QMouseEvent*>(event)->position());
    else if (event->type() == QEvent::Leave)
        m_underMouse.reset();
    if (event->type() == QEvent::MouseButtonPress)
        m_cursor = m_underMouse.value_or(m_cursor);
    if (m_underMouse != before || event->type() == QEvent::FocusIn ||
        event->type() == QEvent::FocusOut)
        emit pointed();
    return BoardDiagram::event(event);
}

void SampleBoard::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Direction> side = directionOfArrow(event->key());
    if (!side || !puzzle()) {
        BoardDiagram::keyPressEvent(event);
        return;
    }
    if (puzzle()->board.contains(m_cursor.next(*side)))
        m_cursor = m_cursor.next(*side);
    m_underMouse.reset();
    emit pointed();
    if (const std::optional<TextSection> words = working())
        announce(*this, words->plainText());
}

void SampleBoard::paintEvent(QPaintEvent* event)
{
    BoardDiagram::paintEvent(event);
    if (const std::optional<Square> tile = pointedTile())
        paintCursor(*tile);
}

} // namespace raymaze
