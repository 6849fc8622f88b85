#include "app/widgets/TileList.h"

#include "app/widgets/ChoiceTile.h"
#include "app/widgets/Look.h"
#include "app/widgets/Medals.h"
#include "app/widgets/RowList.h"
#include "render/widgets/Restyle.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace raymaze {
namespace {

constexpr int mostTitleLines = 2;

} // namespace

class TileList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(TileList& list) : QStyledItemDelegate(&list), m_list(list) {}

    static int widthOfTexts(int tileWidth) { return tileWidth - 2 * (gap + padding); }

    static int heightOfTexts(int titleLines)
    {
        return titleLines * QFontMetrics(look::font(look::Text::Body)).height() +
               2 * QFontMetrics(look::font(look::Text::Note)).height() + 2 * padding;
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Tile& tile = m_list.m_tiles.at(index.row());
        const look::Scheme& colours = look::slate();
        const QRect card = option.rect.adjusted(gap, gap, -gap, -gap);
        const QRect frame = card.adjusted(0, 0, 0, -heightOfTexts(m_list.m_titleLines));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(card, colours.control);
        painter->drawImage(frame,
                           m_list.picture(index.row(), frame.size() * m_list.devicePixelRatio()));
        if (const int side = look::scaled(26); tile.medal)
            paintMedal(*painter, QRect(frame.right() - side - 3, frame.top() + 4, side, side),
                       *tile.medal);

        QRect line(card.left() + padding, frame.bottom() + padding,
                   widthOfTexts(option.rect.width()), card.height());
        const auto write = [&](look::Text role, const QColor& colour, const QString& text) {
            painter->setFont(look::font(role));
            painter->setPen(colour);
            painter->drawText(
                line, Qt::TextSingleLine,
                painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, painter->fontMetrics().height());
        };
        for (const QString& part : linesOf(tile.title, m_list.m_titleLines, line.width()))
            write(look::Text::Body, tile.isLocked ? colours.muted : colours.text, part);
        write(look::Text::Note, colours.muted, tile.state);
        write(look::Text::Note, colours.gold, tile.finds);
        if (index == m_list.currentIndex()) {
            painter->setPen(QPen(m_list.hasFocus() ? colours.accent : colours.muted, 4));
            painter->drawRoundedRect(card.adjusted(-1, -1, 1, 1), 3, 3);
        }
        if (tile.isLocked) {
            painter->fillRect(frame, QColor(0, 0, 0, 160));
            paintPadlock(*painter, frame.center(), look::scaled(24), look::text);
        }
        painter->restore();
    }

private:
    static constexpr int gap = 4;
    static constexpr int padding = 6;

    /// Breaks a title into `count` lines at most. The last takes all that is left.
    static QStringList linesOf(const QString& title, int count, int width)
    {
        QTextLayout layout(title, look::font(look::Text::Body));
        QStringList lines;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < count;
             line = layout.createLine()) {
            line.setLineWidth(width);
            const bool isLast = lines.size() + 1 == count;
            lines << title.mid(line.textStart(), isLast ? -1 : line.textLength()).trimmed();
        }
        layout.endLayout();
        return lines;
    }

    TileList& m_list;
};

TileList::TileList(const LiveText& name, std::function<QImage(int, QSize)> pictureOf)
    : m_pictureOf(std::move(pictureOf))
{
    setUpChoiceView(*this, name);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setItemDelegate(new Delegate(*this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    followLook(this, [this] {
        setMinimumHeight(Delegate::heightOfTexts(mostTitleLines) + look::scaled(40));
        fitTiles();
    });
}

void TileList::setTiles(std::vector<Tile> tiles)
{
    const int place = std::max(currentRow(), 0);
    clear();
    m_tiles = std::move(tiles);
    for (const Tile& tile : m_tiles) {
        QStringList spoken{tile.title, tile.state, tile.finds,
                           tile.medal ? MedalRow::name(*tile.medal) : QString()};
        spoken.removeAll(QString());
        (new QListWidgetItem(tile.title, this))->setData(Qt::AccessibleTextRole, spoken.join(", "));
    }
    fitTiles();
    setCurrentRow(std::min(place, count() - 1));
}

void TileList::resizeEvent(QResizeEvent* event)
{
    fitTiles();
    QListWidget::resizeEvent(event);
}

// There is always room for the scroll bar, so that the tiles do not change when it appears.
void TileList::fitTiles()
{
    const int room =
        contentsRect().width() - verticalScrollBar()->sizeHint().width() - 2 * frameWidth() - 2;
    const int wide = room / std::max(room / look::scaled(175), 1);
    const auto needsMoreRoom =
        [wide, metrics = QFontMetrics(look::font(look::Text::Body))](const Tile& tile) {
            return metrics.horizontalAdvance(tile.title) > Delegate::widthOfTexts(wide);
        };
    m_titleLines = std::ranges::any_of(m_tiles, needsMoreRoom) ? mostTitleLines : 1;
    const QSize size(wide, std::min(wide * 9 / 16 + Delegate::heightOfTexts(m_titleLines),
                                    contentsRect().height()));
    if (size == gridSize())
        return;
    setGridSize(size);
    scrollTo(currentIndex());
}

const QImage& TileList::picture(int index, QSize size)
{
    constexpr std::size_t mostKept = 64;
    if (m_pictures.size() > mostKept)
        m_pictures.clear();
    QImage& image = m_pictures[index];
    if (image.size() != size && !size.isEmpty())
        image = m_pictureOf(index, size);
    return image;
}

} // namespace raymaze
