#include "tests/bench/Textbook.h"

#include "core/maze/GridWalk.h"
#include "render/art/Themes.h"
#include "tests/support/AtlasPicture.h"

namespace raymaze::bench {
namespace {

constexpr int textureSide = 256;

std::vector<QRgb> halfSizeTexture(const Scene& scene, MaterialId material)
{
    static_assert(TextureAtlas::size == 2 * textureSide);
    const QImage picture = test::textureOf(*scene.textures, material, 1);
    std::vector<QRgb> texels;
    for (const Square place : SquareRange(textureSide, textureSide))
        texels.push_back(picture.pixel(place.x, place.y));
    return texels;
}

QRgb fogged(QRgb texel, double visibility)
{
    return qRgb(int(qRed(texel) * visibility), int(qGreen(texel) * visibility),
                int(qBlue(texel) * visibility));
}

double textbookVisibility(double distance)
{
    return 1 / (1 + 0.12 * distance);
}

} // namespace

Textbook::Textbook(const Scene& scene, QSize size)
    : m_width(size.width())
    , m_height(size.height())
    , m_pixels(std::size_t(m_width) * m_height)
    , m_wall(halfSizeTexture(scene, MaterialId(scene.textures->planeCount())))
    , m_floor(halfSizeTexture(scene, MaterialId(Material::Floor)))
    , m_ceiling(halfSizeTexture(scene, MaterialId(Material::Ceiling)))
{}

void Textbook::render(const Maze& maze, const Camera& camera)
{
    const Vec2 plane = rightOf(camera.forward) * (m_width / 2.0 / camera.focalLength(m_width));
    drawPlanes(camera, plane);
    for (int x = 0; x < m_width; ++x)
        drawWall(maze, camera, camera.forward + plane * (2 * (x + 0.5) / m_width - 1), x);
}

void Textbook::drawPlanes(const Camera& camera, Vec2 plane)
{
    const int width = m_width;
    for (int y = m_height / 2; y < m_height; ++y) {
        const double distance = camera.focalLength(width) / 2 / (y + 0.5 - m_height / 2.0);
        const double visibility = textbookVisibility(distance);
        const Vec2 step = plane * (2 * distance / width);
        Vec2 point = camera.position + (camera.forward - plane) * distance;
        for (int x = 0; x < width; ++x, point += step) {
            const int texel = (int(point.y * textureSide) & (textureSide - 1)) * textureSide +
                              (int(point.x * textureSide) & (textureSide - 1));
            m_pixels[y * width + x] = fogged(m_floor[texel], visibility);
            m_pixels[(m_height - 1 - y) * width + x] = fogged(m_ceiling[texel], visibility);
        }
    }
}

void Textbook::drawWall(const Maze& maze, const Camera& camera, Vec2 ray, int x)
{
    GridWalk walk(camera.position, ray);
    while (!maze.isWall(walk.square()))
        walk.advance();
    const bool isEastWest = isEastOrWest(walk.entrySide());
    const Vec2 hit = camera.position + ray * walk.entry();
    const int column = int((isEastWest ? hit.y : hit.x) * textureSide) & (textureSide - 1);
    const double visibility = textbookVisibility(walk.entry()) * (isEastWest ? 1 : 0.84);

    const int width = m_width;
    const double height = camera.focalLength(width) / walk.entry();
    const double top = (m_height - height) / 2;
    const int first = std::max(int(top), 0);
    const int end = std::min(int(top + height), m_height);
    const double step = textureSide / height;
    double row = (first - top) * step;
    for (int y = first; y < end; ++y, row += step)
        m_pixels[y * width + x] =
            fogged(m_wall[(int(row) & (textureSide - 1)) * textureSide + column], visibility);
}

} // namespace raymaze::bench
