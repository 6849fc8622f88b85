#pragma once

#include <QColor>
#include <QPolygonF>
#include <QString>

#include <variant>
#include <vector>

class QPainter;

namespace raymaze {

/// A line drawing that stays sharp both in a PDF and on a web page.
class Diagram {
public:
    /// The description is the SVG's title, for screen readers.
    Diagram(const QRectF& bounds, QString description)
        : m_bounds(bounds), m_description(std::move(description))
    {}

    void addShape(const QPolygonF& corners, QColor colour);
    void addLine(const QPolygonF& points, double width, QColor colour);
    /// Adds a line that ends in an arrowhead. It needs two points or more.
    void addArrow(QPolygonF points, double width, QColor colour);
    void addLabel(QPointF centre, double height, const QString& text, QColor colour);

    void paint(QPainter& painter, const QRectF& target) const;
    QString svg() const;

private:
    struct Shape {
        QPolygonF corners;
        QColor colour;
    };
    struct Line {
        QPolygonF points;
        double width;
        QColor colour;
    };
    struct Label {
        QPointF centre;
        double height;
        QString text;
        QColor colour;

        /// The middle of a digit or a capital is about this far above its baseline.
        double baseline() const { return centre.y() + 0.36 * height; }
    };

    QRectF m_bounds;
    QString m_description;
    std::vector<std::variant<Shape, Line, Label>> m_marks;
};

} // namespace raymaze
