#pragma once

#include "render/scene/Colour.h"

#include <QImage>
#include <QMatrix4x4>

#include <functional>
#include <vector>

namespace raymaze {

/// A 3D model of balls, boxes, rods and cones, which can be rendered from any side. It fits between
/// -1 and 1, with x to the viewer's right, y up, and its front towards +z.
class Model {
public:
    /// How far from above a picture looks at its model.
    static constexpr float degreesFromAbove = 7;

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
    void addCone(QVector3D base, QVector3D tip, float radius, Finish finish);
    /// Adds a chain of rods, with a ball at each joint.
    void addLimb(const std::vector<QVector3D>& joints, float radius, Finish finish);

    /// Calls `add`, and turns all that it adds about a pivot.
    void turned(QVector3D pivot, float degrees, QVector3D axis, const std::function<void()>& add);
    /// Calls `add`, and enlarges all that it adds about the origin.
    void scaled(float factor, const std::function<void()>& add);
    /// Calls `add` twice, the second time mirrored left to right.
    void onBothSides(const std::function<void()>& add);

    /// Calls `add` so many times, evenly turned about the upright axis.
    void allRound(int times, const std::function<void()>& add);

    /// Renders a premultiplied picture with a dark edge, as seen by a viewer who has gone
    /// `degreesRound` from the model's front towards its right.
    QImage picture(float degreesRound, int size) const;

private:
    enum class Shape { Ball, Box, Rod, Cone };

    struct Solid {
        Shape shape;
        /// Transforms the unit shape, which spans -1 to 1. A unit rod or cone lies along z.
        QMatrix4x4 place;
        Finish finish;
    };

    class Camera;

    std::vector<Solid> m_solids;
    QMatrix4x4 m_place;
};

/// Returns the picture with an outline that is `pixels` wide.
QImage withEdge(const QImage& picture, const QColor& colour, double pixels);

} // namespace raymaze
