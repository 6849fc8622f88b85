#include "app/widgets/Logo.h"

#include "app/widgets/Look.h"

#include <QApplication>
#include <QPainter>

namespace raymaze {
namespace {

constexpr double letterPitch = 5.7;
constexpr double letterHeight = 5;
constexpr double strokeWidth = 0.9;

/// Returns the logo's letters. Each is a few lines in a box that is four units wide.
const std::vector<std::vector<QPolygonF>>& logoLetters()
{
    static const std::vector<QPolygonF> a{{{0, 5}, {0, 0}, {4, 0}, {4, 5}}, {{4, 2.7}, {1.8, 2.7}}};
    static const std::vector<std::vector<QPolygonF>> letters{
        {{{0, 5}, {0, 0}, {4, 0}, {4, 2.4}, {1.9, 2.4}, {1.9, 3}, {3.9, 5}, {4, 5}}},
        a,
        {{{0, 0}, {0, 2.5}, {4, 2.5}, {4, 0}}, {{2, 2.5}, {2, 5}}},
        {{{0, 5}, {0, 0}, {4, 0}, {4, 5}}, {{2, 0}, {2, 3.2}}},
        a,
        {{{0, 0}, {4, 0}, {4, 0.5}, {0, 4.5}, {0, 5}, {4, 5}}},
        {{{4, 0}, {0, 0}, {0, 5}, {4, 5}}, {{1.8, 2.5}, {4, 2.5}}}};
    return letters;
}

QPen wallPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin};
}

} // namespace

Logo::Logo()
{
    setAccessibleName(QApplication::applicationName());
}

void Logo::paintEvent(QPaintEvent* /*event*/)
{
    const auto& letters = logoLetters();
    const double wordWidth = double(letters.size() - 1) * letterPitch + 4 + strokeWidth;
    const double scale = std::min(width() / wordWidth, height() / (letterHeight + strokeWidth));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(strokeWidth / 2, strokeWidth / 2);
    for (std::size_t index = 0; index < letters.size(); ++index) {
        painter.setPen(wallPen(index < 3 ? look::slate().accent : look::slate().text, strokeWidth));
        for (const QPolygonF& line : letters[index])
            painter.drawPolyline(line);
        painter.translate(letterPitch, 0);
    }
}

QIcon Logo::icon()
{
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(0, 0, 32, 32);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look::hud().card);
    painter.drawRoundedRect(0, 0, 32, 32, 6, 6);
    painter.setPen(wallPen(look::accent, 3));
    painter.drawPolyline(
        QPolygonF{{7, 25}, {7, 7}, {25, 7}, {25, 25}, {13, 25}, {13, 13}, {19, 13}, {19, 19}});
    painter.end();
    return picture;
}

} // namespace raymaze
