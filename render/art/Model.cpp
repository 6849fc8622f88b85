#include "render/art/Model.h"

#include "render/scene/Pixels.h"

#include <QPainter>
#include <QQuaternion>

namespace raymaze {

namespace {

/// The part of a ray that lies inside a shape, as distances along it.
struct RayRange {
    float enter = -std::numeric_limits<float>::infinity();
    float leave = std::numeric_limits<float>::infinity();

    void keepBetweenPlanes(float origin, float direction)
    {
        const float inverse = 1 / (direction != 0 ? direction : 1e-12F);
        enter = std::max(enter, -origin * inverse - std::abs(inverse));
        leave = std::min(leave, -origin * inverse + std::abs(inverse));
    }

    void keepWithinRadius(QVector3D origin, QVector3D direction)
    {
        const float square = std::max(direction.lengthSquared(), 1e-12F);
        const float middle = -QVector3D::dotProduct(origin, direction) / square;
        const float room = 1 - (origin + direction * middle).lengthSquared();
        if (room < 0) {
            leave = -std::numeric_limits<float>::infinity();
            return;
        }
        const float half = std::sqrt(room / square);
        enter = std::max(enter, middle - half);
        leave = std::min(leave, middle + half);
    }

    /// The cone has its tip at z = 1, and the radius 1 at z = -1.
    void keepWithinCone(QVector3D origin, QVector3D direction)
    {
        const float radius = (1 - origin.z()) / 2;
        const float growth = -direction.z() / 2;
        const float square = direction.toVector2D().lengthSquared() - growth * growth;
        const float linear =
            origin.x() * direction.x() + origin.y() * direction.y() - radius * growth;
        const float room =
            linear * linear - square * (origin.toVector2D().lengthSquared() - radius * radius);
        if (room < 0 || square == 0) {
            leave = -std::numeric_limits<float>::infinity();
            return;
        }
        const float middle = -linear / square;
        const float half = std::sqrt(room) / std::abs(square);
        // A ray that is steeper than the cone enters or leaves it by its base.
        if (square > 0 || growth > 0)
            enter = std::max(enter, square > 0 ? middle - half : middle + half);
        if (square > 0 || growth < 0)
            leave = std::min(leave, square > 0 ? middle + half : middle - half);
    }
};

QRgb shadedPixel(const Model::Finish& finish, QVector3D normal, bool isInShadow)
{
    const Colour own = Colour::hex(finish.colour);
    if (finish.glows)
        return mix(own, Colour::grey(1), 0.55F * std::pow(std::max(normal.z(), 0.F), 6.F)).packed();

    static const QVector3D towardsLamp = QVector3D(-0.5F, 0.72F, 0.55F).normalized();
    static const QVector3D halfway = (towardsLamp + QVector3D(0, 0, 1)).normalized();
    const float lamp = isInShadow ? 0.3F : 1;
    const float direct = std::max(QVector3D::dotProduct(normal, towardsLamp), 0.F) * lamp;
    float shine = std::max(QVector3D::dotProduct(normal, halfway), 0.F);
    for (int squaring = 0; squaring < 5; ++squaring)
        shine *= shine;
    // A cool rim light from behind sets the model off against a dark corridor.
    const float grazing = 1 - std::abs(normal.z());
    const float rim = grazing * grazing * grazing * std::max(normal.x(), 0.F);
    return (own * (0.42F + 0.14F * normal.y() + 0.72F * direct) +
            Colour::grey(shine * finish.gloss * lamp) + Colour{0.25F, 0.35F, 0.5F} * rim)
        .packed();
}

} // namespace

/// An orthographic camera, which casts rays along -z into a depth buffer.
class Model::Camera {
public:
    explicit Camera(int size)
        : m_size(size), m_depths(std::size_t(size) * size, nothing), m_nearest(m_depths.size())
    {}

    void add(const Solid& solid, const QMatrix4x4& view)
    {
        const QMatrix4x4 place = view * solid.place;
        const QMatrix4x4 inverse = place.inverted();
        const SolidInView& seen = m_seen.emplace_back(SolidInView{
            &solid, inverse.map(pointAt(0, 0)), inverse.mapVector(pointAt(1, 0) - pointAt(0, 0)),
            inverse.mapVector(pointAt(0, 1) - pointAt(0, 0)), inverse.mapVector({0, 0, -1}),
            inverse.transposed()});
        const auto pixelsAlong = [&](int axis, float sign) {
            const float reach =
                std::abs(place(axis, 0)) + std::abs(place(axis, 1)) + std::abs(place(axis, 2));
            const auto pixel = [this](float coordinate) {
                return std::clamp(int((coordinate + 1) / 2 * float(m_size)), 0, m_size - 1);
            };
            return std::pair(pixel(sign * place(axis, 3) - reach),
                             pixel(sign * place(axis, 3) + reach));
        };
        const auto [left, right] = pixelsAlong(0, 1);
        const auto [top, bottom] = pixelsAlong(1, -1);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                const RayRange range = seen.rangeAt(x, y);
                if (range.enter < range.leave && range.enter < m_depths[y * m_size + x]) {
                    m_depths[y * m_size + x] = range.enter;
                    m_nearest[y * m_size + x] = std::uint16_t(m_seen.size() - 1);
                }
            }
        }
    }

    QRgb pixelAt(int x, int y) const
    {
        const float depth = m_depths[y * m_size + x];
        if (depth == nothing)
            return 0;

        // Another solid that stands out above and to the left casts a shadow.
        const int shadowLength = m_size / 40;
        const int nearest = m_nearest[y * m_size + x];
        const int above =
            std::max(y - shadowLength, 0) * m_size + std::max(x - shadowLength / 2, 0);
        const bool isInShadow = m_nearest[above] != nearest && m_depths[above] < depth - 0.05F;
        return shadedPixel(m_seen[nearest].solid->finish, m_seen[nearest].normalAt(x, y, depth),
                           isInShadow);
    }

private:
    static constexpr float nothing = std::numeric_limits<float>::max();

    /// A solid, with the rays in its shape's own coordinates.
    struct SolidInView {
        const Solid* solid;
        QVector3D firstOrigin;
        QVector3D stepRight;
        QVector3D stepDown;
        QVector3D direction;
        QMatrix4x4 normalToView;

        QVector3D originAt(int x, int y) const
        {
            return firstOrigin + stepRight * float(x) + stepDown * float(y);
        }

        RayRange rangeAt(int x, int y) const
        {
            const QVector3D origin = originAt(x, y);
            RayRange range;
            if (solid->shape == Shape::Ball) {
                range.keepWithinRadius(origin, direction);
                return range;
            }
            range.keepBetweenPlanes(origin.z(), direction.z());
            if (solid->shape == Shape::Rod) {
                range.keepWithinRadius({origin.x(), origin.y(), 0},
                                       {direction.x(), direction.y(), 0});
            } else if (solid->shape == Shape::Cone) {
                range.keepWithinCone(origin, direction);
            } else {
                range.keepBetweenPlanes(origin.x(), direction.x());
                range.keepBetweenPlanes(origin.y(), direction.y());
            }
            return range;
        }

        /// Returns the normal at a pixel. Edges are shaded as if they were rounded.
        QVector3D normalAt(int x, int y, float depth) const
        {
            QVector3D point = originAt(x, y) + direction * depth;
            const auto nearEdge = [](float coordinate) {
                return std::copysign(std::max(std::abs(coordinate) - 0.82F, 0.F), coordinate) +
                       0.02F * coordinate;
            };
            if (solid->shape == Shape::Box) {
                point = {nearEdge(point.x()), nearEdge(point.y()), nearEdge(point.z())};
            } else if (solid->shape == Shape::Rod) {
                const float outwards = nearEdge(point.toVector2D().length());
                point = {point.x() * outwards, point.y() * outwards, nearEdge(point.z())};
            } else if (solid->shape == Shape::Cone) {
                point = point.z() < -0.999F ? QVector3D(0, 0, -1)
                                            : QVector3D(point.toVector2D().normalized(), 0.5F);
            }
            return normalToView.mapVector(point).normalized();
        }
    };

    QVector3D pointAt(int x, int y) const
    {
        const float pixel = 2 / float(m_size);
        return {(float(x) + 0.5F) * pixel - 1, 1 - (float(y) + 0.5F) * pixel, 2};
    }

    int m_size;
    std::vector<SolidInView> m_seen;
    std::vector<float> m_depths;
    std::vector<std::uint16_t> m_nearest;
};

void Model::addBall(QVector3D centre, QVector3D radii, Finish finish)
{
    QMatrix4x4 place = m_place;
    place.translate(centre);
    place.scale(radii);
    m_solids.push_back({Shape::Ball, place, finish});
}

void Model::addBox(QVector3D centre, QVector3D halfSize, Finish finish)
{
    addBall(centre, halfSize, finish);
    m_solids.back().shape = Shape::Box;
}

void Model::addRod(QVector3D from, QVector3D to, float radius, Finish finish)
{
    QMatrix4x4 place = m_place;
    place.translate((from + to) / 2);
    place.rotate(QQuaternion::rotationTo({0, 0, 1}, to - from));
    place.scale(radius, radius, (to - from).length() / 2);
    m_solids.push_back({Shape::Rod, place, finish});
}

void Model::addCone(QVector3D base, QVector3D tip, float radius, Finish finish)
{
    addRod(base, tip, radius, finish);
    m_solids.back().shape = Shape::Cone;
}

void Model::addLimb(const std::vector<QVector3D>& joints, float radius, Finish finish)
{
    for (std::size_t index = 0; index < joints.size(); ++index) {
        addBall(joints[index], radius, finish);
        if (index > 0)
            addRod(joints[index - 1], joints[index], radius, finish);
    }
}

void Model::turned(QVector3D pivot, float degrees, QVector3D axis, const std::function<void()>& add)
{
    const QMatrix4x4 before = m_place;
    m_place.translate(pivot);
    m_place.rotate(degrees, axis);
    m_place.translate(-pivot);
    add();
    m_place = before;
}

void Model::scaled(float factor, const std::function<void()>& add)
{
    const QMatrix4x4 before = m_place;
    m_place.scale(factor);
    add();
    m_place = before;
}

void Model::onBothSides(const std::function<void()>& add)
{
    for (int side = 0; side < 2; ++side) {
        add();
        m_place.scale(-1, 1, 1);
    }
}

void Model::allRound(int times, const std::function<void()>& add)
{
    for (int turn = 0; turn < times; ++turn)
        turned({}, 360.F * float(turn) / float(times), {0, 1, 0}, add);
}

QImage Model::picture(float degreesRound, int size) const
{
    QMatrix4x4 view;
    view.rotate(degreesFromAbove, 1, 0, 0);
    view.rotate(degreesRound, 0, 1, 0);
    // Supersampling smooths the edges. The lambda frees the depth buffer early.
    const QImage large = [&] {
        const int side = size * 3 / 2;
        Camera camera(side);
        for (const Solid& solid : m_solids)
            camera.add(solid, view);
        return generateImage({side, side}, QImage::Format_ARGB32_Premultiplied,
                             [&](int x, int y) { return camera.pixelAt(x, y); });
    }();
    return withEdge(large.scaledToWidth(size, Qt::SmoothTransformation), QColor(8, 10, 16),
                    size / 170.0);
}

QImage withEdge(const QImage& picture, const QColor& colour, double pixels)
{
    QImage silhouette = picture;
    QPainter painter(&silhouette);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(silhouette.rect(), colour);
    painter.end();

    QImage result(picture.size(), picture.format());
    result.fill(Qt::transparent);
    painter.begin(&result);
    for (int degrees = 0; degrees < 360; degrees += 45)
        painter.drawImage(QLineF::fromPolar(pixels, degrees).p2().toPoint(), silhouette);
    painter.drawImage(0, 0, picture);
    return result;
}

} // namespace raymaze
