#include "editor/board/BoardGrid.h"

#include "core/wording/ExitWords.h"
#include "core/wording/RulesWords.h"
#include "editor/board/BoardDocument.h"
#include "render/widgets/Keys.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QKeyEvent>

namespace raymaze {

BoardGrid::BoardGrid(BoardDocument& document) : m_document(document)
{
    setLiveAccessibleName(this, LIVE_TR("Board"));
    setFocusPolicy(Qt::StrongFocus);
    document.follow(this, [this] { followDocument(); });
    onLanguageChange(this, [this] { update(); });
}

// The walk is kept for as far as it is still allowed, so that the author can edit for a situation.
void BoardGrid::followDocument()
{
    const std::optional<Puzzle>& shown = m_document.puzzle();
    setBoard(m_document.value(), shown, m_document.analysis());
    moveCursorTo(m_cursor);
    const std::vector<Situation> before = std::exchange(m_steps, {});
    if (shown && shown->moveRules().initialCounters())
        m_steps.push_back(shown->start());
    for (std::size_t index = 1; !m_steps.empty() && index < before.size(); ++index) {
        const std::optional<Situation> next = shown->after(m_steps.back(), before[index].tile);
        if (!next)
            break;
        m_steps.push_back(*next);
    }
    m_refusal = nullptr;
    setWalk(m_steps, false);
}

void BoardGrid::showWalk(const LiveText& refusal)
{
    m_refusal = refusal;
    setWalk(m_steps, true);
    if (!refusal)
        moveCursorTo(m_steps.back().tile);
    emit walked();
    announce(*this, describeWalk());
}

void BoardGrid::stepOn()
{
    if (m_steps.empty())
        return;
    const Route route = BoardAnalysis::of(*puzzle(), m_steps.back()).route;
    const std::vector<Square> rest = route.path();
    if (rest.size() < 2) {
        showWalk(route.exists() ? LIVE_TR("That wins.")
                                : LIVE_TR("No way leads on to a win from here."));
        return;
    }
    m_steps.push_back(puzzle()->after(m_steps.back(), rest[1]).value());
    showWalk();
}

void BoardGrid::stepBack()
{
    if (m_steps.size() < 2)
        return;
    m_steps.pop_back();
    showWalk();
}

void BoardGrid::stepToCursor()
{
    if (m_steps.empty() || m_cursor == m_steps.back().tile)
        return;
    const std::optional<Situation> next = puzzle()->after(m_steps.back(), m_cursor);
    if (next) {
        m_steps.push_back(*next);
        showWalk();
    } else {
        showWalk([this, from = m_steps.back(), to = m_cursor] {
            return ExitWords(*puzzle(), from.tile, from.counters).refusal(to);
        });
    }
}

QString BoardGrid::describeWalk() const
{
    if (m_steps.empty())
        return {};
    const Situation& now = m_steps.back();
    QStringList parts{
        m_steps.size() == 1 ? tr("At the start")
                            : tr("After %n move(s)", nullptr, int(m_steps.size()) - 1),
        tr("on %1").arg(tileName(now.tile)), RulesWords::values(puzzle()->rules, now.counters)};
    parts.removeAll(QString());
    return (parts.join(", ") + ". " + wordsOf(m_refusal)).trimmed();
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
    const BoardAnalysis& analysis = m_document.analysis();
    if (analysis.route.exists() && shown.board.isIn(m_cursor, analysis.trapTiles))
        parts << (shown.board.isIn(m_cursor, analysis.hopefulTiles) ? tr("at times a trap")
                                                                    : tr("a trap"));
    if (const QString exits =
            puzzle() ? ExitWords(*puzzle(), m_cursor, counters()).openWays() : QString();
        !exits.isEmpty())
        parts << tr("exits %1").arg(exits);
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

void BoardGrid::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    stepToCursor();
}

void BoardGrid::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        stepToCursor();
        return;
    }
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
