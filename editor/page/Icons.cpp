#include "editor/page/Icons.h"

#include "render/art/Painting.h"
#include "render/widgets/Restyle.h"

#include <QApplication>
#include <QIconEngine>
#include <QPalette>
#include <QToolBar>

namespace raymaze {
namespace {

/// Returns an icon's lines, each as a list of points on a grid of 24 by 24.
const char* linesOf(Icon icon)
{
    switch (icon) {
    case Icon::NewMaze:
        return "3,3 21,3 21,21 3,21 3,3; 3,9 9,9 9,15; 15,3 15,9; 21,15 15,15 15,21";
    case Icon::NewRuleset: return "5,3 19,3 19,21 5,21 5,3; 9,8 15,8; 9,12 15,12; 9,16 13,16";
    case Icon::NewBoard:
        return "3,3 21,3 21,21 3,21 3,3; 9,3 9,21; 15,3 15,21; 3,9 21,9; 3,15 21,15";
    case Icon::NewPack: return "3,9 17,9 17,21 3,21 3,9; 6,6 19,6 19,17; 9,3 22,3 22,13";
    case Icon::Open: return "3,19 3,5 9,5 11,8 19,8 19,11; 3,19 6,11 22,11 19,19 3,19";
    case Icon::Save:
        return "4,4 17,4 20,7 20,20 4,20 4,4; 8,4 8,9 15,9 15,4; 8,20 8,14 16,14 16,20";
    case Icon::Play: return "7,4 20,12 7,20 7,4";
    case Icon::Undo: return "9,4 4,9 9,14; 4,9 16,9 20,12 20,17 16,20 10,20";
    case Icon::Redo: return "15,4 20,9 15,14; 20,9 8,9 4,12 4,17 8,20 14,20";
    case Icon::Generate:
        return "10,6 12,12 18,14 12,16 10,22 8,16 2,14 8,12 10,6; 19,2 19,8; 16,5 22,5";
    case Icon::Pencil: return "4,20 5,15 16,4 20,8 9,19 4,20; 14,6 18,10";
    case Icon::Corridor: return "3,21 3,10 14,10 14,3; 10,21 10,16 21,16 21,3";
    case Icon::Line: return "4,20 20,4";
    case Icon::Rectangle: return "3,6 21,6 21,18 3,18 3,6";
    case Icon::Fill: return "11,4 18,11 10,19 3,12 11,4; 4,12 17,12; 20,15 22,19 20,21 18,19 20,15";
    case Icon::Select:
        return "3,7 3,3 7,3; 17,3 21,3 21,7; 21,17 21,21 17,21; 7,21 3,21 3,17; 11,3 13,3; 11,21 "
               "13,21; 3,11 3,13; 21,11 21,13";
    case Icon::Wand: return "3,21 14,10; 17,2 17,5; 22,7 19,7; 21,3 20,4; 12,4 13,5; 20,12 19,11";
    case Icon::Camera: return "3,7 15,7 15,17 3,17 3,7; 15,11 21,7 21,17 15,13";
    case Icon::Fit:
        return "3,9 3,3 9,3; 15,3 21,3 21,9; 21,15 21,21 15,21; 9,21 3,21 3,15; 9,9 15,9 15,15 "
               "9,15 9,9";
    case Icon::Route: return "4,20 4,12 12,12 12,19 20,19 20,4; 17,7 20,4 23,7";
    case Icon::Distance: return "4,20 4,17; 9,20 9,13; 15,20 15,9; 20,20 20,4";
    case Icon::Unreachable: return "4,4 20,4 20,20 4,20 4,4; 9,9 15,15; 15,9 9,15";
    case Icon::Picture: return "3,5 21,5 21,19 3,19 3,5; 3,17 9,10 14,16 17,13 21,17";
    case Icon::Back: return "14,4 6,12 14,20";
    case Icon::Up: return "12,20 12,4; 5,11 12,4 19,11";
    case Icon::Down: return "12,4 12,20; 5,13 12,20 19,13";
    case Icon::Add: return "12,4 12,20; 4,12 20,12";
    case Icon::Duplicate: return "8,8 21,8 21,21 8,21 8,8; 3,16 3,3 16,3";
    case Icon::Remove: return "4,7 20,7; 9,7 9,3 15,3 15,7; 6,7 7,21 17,21 18,7";
    case Icon::Print:
        return "7,9 7,3 17,3 17,9; 7,17 3,17 3,9 21,9 21,17 17,17; 7,14 17,14 17,21 7,21 7,14";
    case Icon::Repair: return "4,13 9,18 20,6";
    case Icon::Start: return "12,4 18,6 20,12 18,18 12,20 6,18 4,12 6,6 12,4";
    case Icon::Goal: return "6,21 6,3 19,3 16,8 19,13 6,13";
    case Icon::Pin: return "8,3 16,3; 10,3 10,9 6,14 18,14 14,9 14,3; 12,14 12,22";
    case Icon::Improve: return "3,18 9,11 13,15 21,6; 15,6 21,6 21,12";
    case Icon::Rivals: return "12,21 12,13 5,4; 12,13 19,4";
    case Icon::Traps: return "12,3 22,20 2,20 12,3; 12,10 12,14; 12,17 12,17";
    case Icon::Compare: return "3,4 10,4 10,20 3,20 3,4; 14,4 21,4 21,20 14,20 14,4";
    }
    return "";
}

class LineIconEngine : public QIconEngine {
public:
    explicit LineIconEngine(Icon icon)
    {
        for (const QString& line : QString::fromLatin1(linesOf(icon)).split("; ")) {
            QPolygonF points;
            for (const QString& point : line.split(u' '))
                points << QPointF(point.section(u',', 0, 0).toInt(),
                                  point.section(u',', 1).toInt());
            m_lines.addPolygon(points);
        }
    }

    QIconEngine* clone() const override { return new LineIconEngine(*this); }

    void paint(QPainter* painter, const QRect& bounds, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const QPalette::ColorGroup group =
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(bounds.topLeft());
        painter->scale(bounds.width() / 24.0, bounds.height() / 24.0);
        painter->strokePath(m_lines,
                            roundPen(QApplication::palette().color(group, QPalette::Text), 2));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QPainterPath m_lines;
};

} // namespace

QIcon iconOf(Icon icon)
{
    return QIcon(new LineIconEngine(icon));
}

void showIconsBesideWords(QToolBar& bar)
{
    bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto fitToText = [&bar] {
        bar.setIconSize(QSize(1, 1) * (bar.fontMetrics().height() - 2));
    };
    fitToText();
    afterRestyle(&bar, fitToText);
}

void addWithIcon(QToolBar& bar, Icon icon, QAction* action)
{
    action->setIcon(iconOf(icon));
    action->setIconVisibleInMenu(false);
    bar.addAction(action);
}

} // namespace raymaze
