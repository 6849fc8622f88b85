#include "render/art/Masonry.h"

#include "render/art/Noise.h"
#include "render/scene/Pixels.h"

#include <cmath>
#include <numeric>

namespace raymaze {
namespace {

constexpr int textureSize = TextureAtlas::size;

struct Piece {
    QRectF bounds;
    Colour colour;
    int number = 0;
};

std::vector<Piece> layPieces(const Masonry& style)
{
    const int total =
        std::accumulate(style.courses.begin(), style.courses.end(), 0,
                        [](int sum, const Masonry::Course& course) { return sum + course.height; });
    std::vector<Piece> pieces;
    int laid = 0;
    for (const Masonry::Course& course : style.courses) {
        const int top = laid * textureSize / total;
        laid += course.height;
        const int bottom = laid * textureSize / total;
        const auto jointAt = [&](int index) {
            const float shift = (scatter(top, index % course.pieces) - 0.5F) * style.unevenness;
            return std::floor((float(index) + course.offset + shift) * textureSize /
                              float(course.pieces));
        };
        for (int index = 0; index < course.pieces; ++index) {
            const int number = int(pieces.size());
            const Colour colour =
                mix(Colour::hex(style.dark), Colour::hex(style.light), scatter(number, total));
            pieces.push_back(
                {QRectF(QPointF(jointAt(index), top), QPointF(jointAt(index + 1), bottom)),
                 colour * course.tone, number});
        }
    }
    return pieces;
}

/// Returns the brightness of a piece's face, around 1.
float faceTone(const Masonry& style, int x, int y)
{
    if (style.hasGrain)
        return 1 + 0.2F * Noise::medium().at(x / 4, y * 5) + 0.1F * Noise::fine().at(x / 16, y) +
               0.12F * Noise::coarse().at(x, y * 2);
    const float wear = 0.25F + 0.75F * style.roughness;
    return 1 +
           wear * (0.17F * Noise::coarse().at(x, y) + 0.05F * Noise::medium().at(x, y) +
                   0.06F * Noise::fine().at(x, y)) +
           style.roughness *
               (0.2F * Noise::medium().slopeAt(x, y) + 0.4F * Noise::coarse().slopeAt(x, y));
}

/// Returns the brightness of a texel that lies at this offset from the nearest rivet.
float rivetTone(float fromCornerX, float fromCornerY)
{
    const float distance = std::sqrt(fromCornerX * fromCornerX + fromCornerY * fromCornerY);
    const float head = 1 - smoothStep(3.2F, 4.4F, distance);
    const float socket = 1 - smoothStep(4.5F, 7, distance);
    return 1 - 0.4F * socket + head * (0.55F - 0.09F * (fromCornerX + fromCornerY));
}

Colour texelOfPiece(const Masonry& style, const Piece& piece, int x, int y)
{
    const auto offsetX = float(x + 0.5 - piece.bounds.center().x());
    const auto offsetY = float(y + 0.5 - piece.bounds.center().y());
    const float insideX = float(piece.bounds.width() / 2) - std::abs(offsetX);
    const float insideY = float(piece.bounds.height() / 2) - std::abs(offsetY);

    // `inset` is the distance from the edge of a rounded rectangle, chipped by noise.
    const float rounding = style.jointWidth + style.bevel * (1 + style.roughness);
    const float nearX = std::max(rounding - insideX, 0.F);
    const float nearY = std::max(rounding - insideY, 0.F);
    const float nearness = std::sqrt(nearX * nearX + nearY * nearY);
    const float chip =
        style.roughness * (2.6F * Noise::medium().at(x, y) + 0.7F * Noise::fine().at(x, y));
    const float inset = rounding - nearness - style.jointWidth - std::abs(chip);

    const float towardsLight =
        -(0.45F * std::copysign(nearX, offsetX) + std::copysign(nearY, offsetY)) /
        std::max(nearness, 1.F);
    const float edge = 1 - smoothStep(0, style.bevel, inset);
    float tone = faceTone(style, x + piece.number * 173, y + piece.number * 97) *
                 (1 + edge * (0.3F * towardsLight - 0.14F));
    if (style.hasRivets) {
        const float rivetInset = rounding + 9;
        tone *= rivetTone(std::copysign(1.F, offsetX) * (rivetInset - insideX),
                          std::copysign(1.F, offsetY) * (rivetInset - insideY));
    }

    const Colour joint = Colour::hex(style.joint) * (1 + 0.25F * Noise::fine().at(x, y));
    const float onPiece = smoothStep(-1, 1, inset);
    const Colour colour = mix(joint, piece.colour * tone, onPiece);
    const Colour stain = Colour::hex(style.stain) * std::lerp(0.65F, tone, onPiece);
    const float damp =
        Noise::coarse().at(x + 200, y + 77) + 0.3F * edge + 0.16F * Noise::fine().at(x, y);
    const float stained = smoothStep(0.9F - style.stainCover, 1.5F - style.stainCover, damp);
    return mix(colour, stain, style.stainCover > 0 ? 0.7F * stained : 0);
}

} // namespace

std::vector<Masonry::Course> Masonry::bond(int rows, int pieces)
{
    std::vector<Course> result = stack(rows, pieces);
    for (int row = 1; row < rows; row += 2)
        result[row].offset = 0.5F;
    return result;
}

std::vector<Masonry::Course> Masonry::stack(int rows, int pieces)
{
    return std::vector<Course>(rows, {.pieces = pieces});
}

QImage paintMasonry(const Masonry& style)
{
    QImage image(textureSize, textureSize, QImage::Format_RGB32);
    for (const Piece& piece : layPieces(style)) {
        const QRect bounds = piece.bounds.toRect();
        for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
            QRgb* line = pixelRow(image, y);
            for (int x = bounds.left(); x <= bounds.right(); ++x)
                line[x & (textureSize - 1)] = texelOfPiece(style, piece, x, y).packed();
        }
    }
    return image;
}

} // namespace raymaze
