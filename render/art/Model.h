#pragma once

#include "render/scene/Colour.h"

#include <QImage>
#include <QMatrix4x4>

#include <functional>
#include <vector>

namespace raymaze {

/// A thing made of balls, boxes and rods, of which shaded pictures can be taken from any side.
/// It fits between -1 and 1, with x to the viewer's right, y up, and its front towards +z.
class Model {
public:
    struct Finish {
        QRgb colour = 0;
        float gloss = 0.5F;
        bool glows = false;
    };

    void addBall(QVector3D centre, QVector3D radii, Finish finish);
    void addBall(QVector3D centre, float radius, Finish finish)
    {
        addBall(centre, {radius, radius, radius}, finish);
    }
    void addBox(QVector3D centre, QVector3D halfSize, Finish finish);
    void addRod(QVector3D from, QVector3D to, float radius, Finish finish);
    /// Rods with balls for joints.
    void addLimb(const std::vector<QVector3D>& joints, float radius, Finish finish);

    /// What `add` adds is turned about a point.
    void turned(QVector3D pivot, float degrees, QVector3D axis, const std::function<void()>& add);
    /// What `add` adds is there once more, mirrored left to right.
    void onBothSides(const std::function<void()>& add);

    /// Premultiplied, and with a dark edge. The viewer has gone so many degrees round it, by its
    /// right.
    QImage picture(float degreesRound, int size) const;

private:
    enum class Shape { Ball, Box, Rod };

    struct Solid {
        Shape shape;
        /// From the shape that spans -1 to 1. A rod lies along z.
        QMatrix4x4 place;
        Finish finish;
    };

    class Camera;

    std::vector<Solid> m_solids;
    QMatrix4x4 m_place;
};

/// The picture on its own silhouette, which is grown by so many pixels.
QImage withEdge(const QImage& picture, const QColor& colour, double pixels);

} // namespace raymaze
