#include "app/widgets/Medals.h"

#include "app/widgets/Look.h"
#include "core/wording/CourseWords.h"
#include "render/widgets/Restyle.h"

#include <QPainter>
#include <QPixmapCache>

namespace raymaze {

void paintMedal(QPainter& painter, const QRectF& bounds, Medal medal)
{
    const QColor metal =
        std::array{look::gold, QColor(0xd3, 0xdb, 0xe6), QColor(0xe2, 0x9a, 0x63)}[int(medal)];
    QLinearGradient shine(bounds.topLeft(), bounds.bottomRight());
    shine.setStops({{0, metal.lighter(120)}, {1, metal.darker(120)}});
    QFont figure = look::font(look::Text::Heading);
    figure.setPixelSize(int(bounds.height() * 0.62));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(metal.darker(160), bounds.height() / 14));
    painter.setBrush(shine);
    painter.drawEllipse(bounds.adjusted(1, 1, -1, -1));
    painter.setPen(look::night);
    painter.setFont(figure);
    painter.drawText(bounds, Qt::AlignCenter, QString::number(int(medal) + 1));
    painter.restore();
}

QIcon medalIcon(Medal medal)
{
    const QString key = "medal " + QString::number(int(medal));
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(96, 96);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintMedal(painter, picture.rect(), medal);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

MedalRow::MedalRow(const Par& par, std::optional<Record> result)
    : m_par(par), m_won(result ? par.medalFor(*result) : std::nullopt)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    followLanguage(this, [this] { describe(); });
}

QString MedalRow::needed(Medal medal) const
{
    const Record record = m_par.needed(medal);
    return m_par.isScore() ? QString::number(record.score)
                           : CourseWords::wholeSeconds(record.ticks);
}

void MedalRow::describe()
{
    QStringList parts;
    for (const Medal medal : allMedals)
        parts << caption(medal) + u' ' + needed(medal);
    setAccessibleName(parts.join(", "));
    setAccessibleDescription(m_won ? name(*m_won) : QString());
}

QString MedalRow::name(Medal medal)
{
    return QStringList{tr("Gold"), tr("Silver"), tr("Bronze")}.at(int(medal));
}

QString MedalRow::caption(Medal medal)
{
    return medal == Medal::Gold ? tr("Gold, par") : name(medal);
}

QSize MedalRow::sizeHint() const
{
    return {look::scaled(330), look::scaled(38)};
}

void MedalRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int side = look::scaled(30);
    for (const Medal medal : allMedals) {
        const QRect cell(int(medal) * width() / 3, 0, width() / 3, height());
        const int textWidth =
            QFontMetrics(look::font(look::Text::Note)).horizontalAdvance(caption(medal));
        const QRect disc(cell.left() + std::max((cell.width() - side - 8 - textWidth) / 2, 0),
                         (height() - side) / 2, side, side);
        const bool isWon = m_won && *m_won <= medal;
        painter.setFont(look::font(look::Text::Note));
        painter.setPen(QPen(look::slate().muted, 1.2, Qt::DotLine));
        if (isWon) {
            paintMedal(painter, disc, medal);
        } else {
            painter.drawEllipse(disc.adjusted(1, 1, -1, -1));
            painter.drawText(disc, Qt::AlignCenter, QString::number(int(medal) + 1));
        }
        const QRect words(disc.right() + 8, 0, cell.width(), height());
        painter.drawText(words, Qt::AlignTop, caption(medal));
        painter.setFont(look::font(look::Text::Body));
        painter.setPen(look::slate().text);
        painter.drawText(words, Qt::AlignBottom, needed(medal));
    }
}

} // namespace raymaze
