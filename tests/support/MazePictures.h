#pragma once

#include "core/base/Random.h"
#include "core/maze/Generator.h"
#include "core/validation/MazeAnalysis.h"

#include <QBuffer>
#include <QPainter>

#include <span>

namespace raymaze::test {

inline QByteArray fileOf(const QImage& picture, const char* format, int quality = -1)
{
    QBuffer file;
    picture.save(&file, format, quality);
    return file.data();
}

/// A maze as it might be printed, and then scaled, scanned or photographed.
struct MazePicture {
    /// With a way in at the top and a way out at the bottom.
    void cutGaps()
    {
        maze.grid[{1, 0}] = SquareKind::Floor;
        maze.grid[{maze.grid.width() - 2, maze.grid.height() - 1}] = SquareKind::Floor;
    }

    QImage drawn() const
    {
        const int around = margin + (hasFrame || hasTitle ? 4 * (wall + passage) : 0);
        QImage picture(edgeOf(maze.grid.width()) + 2 * around,
                       edgeOf(maze.grid.height()) + 2 * around, QImage::Format_RGB32);
        picture.fill(paper);
        QPainter painter(&picture);
        if (hasFrame) {
            painter.setPen(QPen(ink, std::max(1, wall / 2)));
            painter.drawRect(picture.rect().marginsRemoved(QMargins() + (margin + passage / 2)));
        }
        painter.translate(around, around);
        if (hasTitle)
            paintTitle(painter);
        for (const Square square : maze.find(SquareKind::Wall))
            painter.fillRect(areaOf(square), ink);
        painter.setRenderHint(QPainter::Antialiasing);
        if (solution.isValid())
            paintSolution(painter);
        if (hasMarks) {
            for (const auto& [kind, colour] : {std::pair(SquareKind::Start, QColor(20, 190, 40)),
                                               {SquareKind::Exit, QColor(230, 30, 30)}})
                painter.fillRect(QRectF(areaOf(maze.find(kind).front()))
                                     .marginsRemoved(QMarginsF() + passage / 8.0),
                                 colour);
        }
        return picture;
    }

    QImage changed() const
    {
        QImage picture = drawn();
        if (scale != 1)
            picture = picture.scaled(picture.size() * scale, Qt::IgnoreAspectRatio,
                                     Qt::SmoothTransformation);
        if (tilt == 0)
            return picture;
        const QImage turned = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                                  .transformed(QTransform().rotate(tilt), Qt::SmoothTransformation);
        QImage scan(turned.size(), QImage::Format_RGB32);
        scan.fill(paper);
        QPainter(&scan).drawImage(0, 0, turned);
        return scan;
    }

    QByteArray file() const
    {
        return jpegQuality > 0 ? fileOf(changed(), "JPG", jpegQuality) : fileOf(changed(), "PNG");
    }

    /// On a dark table, seen at a slant, in light that fades across the page, and with grain.
    QImage photographed(QSize size, Random& random) const
    {
        const QImage page = drawn();
        QRectF lying({}, QSizeF(page.size()).scaled(size * 0.84, Qt::KeepAspectRatio));
        lying.moveCenter(QRectF({}, size).center());
        QPolygonF corners(
            {lying.topLeft(), lying.topRight(), lying.bottomRight(), lying.bottomLeft()});
        for (QPointF& corner : corners)
            corner += QPointF(random.within(-1, 1), random.within(-1, 1)) * 0.06 * lying.height();
        const QRectF whole = page.rect();
        QTransform slant;
        QTransform::quadToQuad(
            QPolygonF({whole.topLeft(), whole.topRight(), whole.bottomRight(), whole.bottomLeft()}),
            corners, slant);

        QImage photograph(size, QImage::Format_RGB32);
        photograph.fill(QColor(92, 66, 44));
        QPainter painter(&photograph);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setTransform(slant);
        painter.drawImage(0, 0, page);
        painter.resetTransform();
        QRadialGradient light(random.within(0, size.width()), random.within(0, size.height()),
                              size.width());
        light.setStops({{0, QColor(0, 0, 0, 0)}, {1, QColor(20, 10, 0, 140)}});
        painter.fillRect(photograph.rect(), light);
        painter.end();
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(photograph.bits()),
                                     std::size_t(size.width()) * size.height())) {
            const int grain = random.below(25) - 12;
            const auto grained = [grain](int channel) {
                return std::clamp(channel + grain, 0, 255);
            };
            pixel = qRgb(grained(qRed(pixel)), grained(qGreen(pixel)), grained(qBlue(pixel)));
        }
        return photograph;
    }

    Maze maze;
    int wall = 2;
    int passage = 14;
    int margin = 8;
    QColor ink = Qt::black;
    QColor paper = Qt::white;
    /// The colour of a line along the route, if there is one.
    QColor solution;
    bool hasMarks = false;
    bool hasFrame = false;
    bool hasTitle = false;
    double scale = 1;
    double tilt = 0;
    int jpegQuality = 0;

private:
    int edgeOf(int square) const { return square / 2 * (wall + passage) + square % 2 * wall; }
    QRect areaOf(Square square) const
    {
        return {QPoint(edgeOf(square.x), edgeOf(square.y)),
                QPoint(edgeOf(square.x + 1) - 1, edgeOf(square.y + 1) - 1)};
    }

    /// Shapes like letters, since the tests have no fonts.
    void paintTitle(QPainter& painter) const
    {
        const double size = wall + passage;
        painter.setPen(QPen(ink, size / 6));
        for (int letter = 0; letter < 5; ++letter) {
            const QRectF box(size * (0.5 + letter), -2.2 * size, 0.7 * size, 1.1 * size);
            painter.drawArc(box, letter * 1100, 4400);
            painter.drawLine(box.topLeft(), box.bottomLeft());
        }
    }

    void paintSolution(QPainter& painter) const
    {
        Random tremor(RandomStream::Decoration, 1);
        QPolygonF line;
        for (const Square square : MazeAnalysis::withoutProblems(maze).route)
            line << QRectF(areaOf(square)).center() +
                        QPointF(tremor.within(-1, 1), tremor.within(-1, 1)) * passage / 10;
        painter.setPen(QPen(solution, passage / 7.0));
        painter.drawPolyline(line);
    }
};

/// Side by side on one page. The narrow one lies between x = 288 and 386.
struct TwoMazes {
    TwoMazes()
    {
        page.fill(Qt::white);
        QPainter(&page).drawImage(0, 0, wide.drawn());
        QPainter(&page).drawImage(280, 0, narrow.drawn());
    }

    MazePicture wide{generateTree({13, 9, 1, Algorithm::Wilson})};
    MazePicture narrow{generateTree({6, 9, 2, Algorithm::Wilson})};
    QImage page{400, wide.drawn().height(), QImage::Format_RGB32};
};

} // namespace raymaze::test
