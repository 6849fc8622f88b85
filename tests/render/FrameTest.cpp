#include "core/base/Random.h"
#include "render/cpu/CpuRenderer.h"
#include "render/scene/Sprites.h"
#include "render/scenery/MazeScene.h"
#include "render/view/CpuView.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QPainter>

namespace raymaze::test {
namespace {

constexpr QSize viewSize(640, 480);

/// White walls between a black floor and ceiling, so that pixels can be counted.
Scene plainScene(const char* rows)
{
    static const auto textures = std::make_shared<TextureAtlas>(2, 2, [](MaterialId material) {
        QImage image(TextureAtlas::size, TextureAtlas::size, QImage::Format_RGB32);
        image.fill(material == 0 ? Qt::white : Qt::black);
        return image;
    });
    const Maze maze = mazeFrom(rows);
    Scene scene{.blocks = Grid<Block>(maze.grid.width(), maze.grid.height()), .textures = textures};
    for (const Square square : maze.grid.squares()) {
        scene.blocks[square] = {
            maze.isWall(square) ? Block::Shape::Solid : Block::Shape::Open, {}, 1, 1};
        if (doorColour(maze.at(square)))
            scene.blocks[square].shape = Block::Shape::NorthSouthPanel;
    }
    scene.camera.position = maze.find(SquareKind::Start).at(0).centre();
    return scene;
}

Sprite plainSprite(Vec2 position, Qt::GlobalColor colour)
{
    static std::map<Qt::GlobalColor, SpriteImage> images;
    const auto fill = [colour](QPainter& painter) { painter.fillRect(-1, -1, 2, 2, colour); };
    return {.image = &images.try_emplace(colour, SpriteImage::painted(fill)).first->second,
            .position = position,
            .size = 0.5,
            .glow = 1};
}

bool isRed(QRgb pixel)
{
    return qRed(pixel) > 100 && qGreen(pixel) < 20;
}

constexpr const char* openRoom = "#####|#...#|#...#|#...#|#S..#|#...#|#...#|#...#|#####";

} // namespace

class FrameTest : public QObject {
    Q_OBJECT

private slots:
    void aFlatWallHasOneDepthAndTheFormulasHeight()
    {
        Scene scene = plainScene(openRoom);
        for (const double fieldOfView : {60, 70, 90}) {
            scene.camera.fieldOfView = fieldOfView;
            const QImage& picture = m_renderer.render(scene, viewSize);
            const double expected = 320 / std::tan(fieldOfView / 2 * std::numbers::pi / 180) / 2.5;
            for (int x = 0; x < picture.width(); ++x) {
                QCOMPARE(m_renderer.frame().columns()[x].depth, 2.5F);
                int lit = 0;
                for (int y = 0; y < picture.height(); ++y)
                    lit += qGray(picture.pixel(x, y)) > 0 ? 1 : 0;
                QVERIFY(std::abs(lit - expected) <= 1);
            }
        }
    }

    void raysAreEvenlySpacedOnTheCameraPlane()
    {
        m_renderer.render(plainScene("##########|#S.......#|##########"), viewSize);
        for (const int x : {0, 100, 250, 400, 639}) {
            const double sideways =
                std::abs(2 * (x + 0.5) / 640 - 1) * std::tan(35 * std::numbers::pi / 180);
            QCOMPARE(m_renderer.frame().columns()[x].depth, float(0.5 / sideways));
        }
    }

    void northAndSouthFacesAndFarWallsAreDarker()
    {
        Scene scene = plainScene(openRoom);
        const auto middle = [&](Vec2 position, Vec2 forward) {
            scene.camera = {position, forward};
            return qGray(m_renderer.render(scene, viewSize).pixel(320, 240));
        };
        const int eastWest = middle({2.5, 4.5}, {1, 0});
        const int northSouth = middle({2.5, 6.5}, {0, 1});
        QVERIFY(northSouth < eastWest && northSouth > eastWest * 3 / 4);
        QVERIFY(middle({2.5, 1.5}, {0, 1}) < northSouth);
    }

    void aDoorIsAPanelAcrossTheMiddleThatSlidesAside()
    {
        Scene scene = plainScene("#######|#S.A..#|#######");
        const auto depths = [&](float opening) {
            scene.blocks[{3, 1}].opening = opening;
            m_renderer.render(scene, viewSize);
            return std::pair(m_renderer.frame().columns()[300].depth,
                             m_renderer.frame().columns()[340].depth);
        };
        QCOMPARE(depths(0), std::pair(2.F, 2.F));
        QCOMPARE(depths(0.5), std::pair(4.5F, 2.F));
        QCOMPARE(depths(1), std::pair(4.5F, 4.5F));
    }

    void aDoorsFrameStandsOutFromTheWallsOpenOrShut()
    {
        Scene scene = plainScene("#######|#S.A..#|#######");
        scene.blocks[{3, 1}].opening = 1;
        for (const double side : {-1, 1}) {
            const WallHit front = castRay(scene, {1, 0.25 * side});
            QCOMPARE(front.surface, WallHit::Surface::Frame);
            QCOMPARE(front.distance, 1.86);
            QCOMPARE(castRay(scene, {1, 0.2125 * side}).distance, 2.0);
            QCOMPARE(castRay(scene, {1, 0.19 * side}).surface, WallHit::Surface::Wall);
        }
    }

    void aSpritesLeftIsItsRightMirrored()
    {
        const SpriteImage wedge = SpriteImage::painted([](QPainter& painter) {
            painter.setBrush(Qt::red);
            painter.drawPolygon(QPolygonF{{-0.9, -0.8}, {0.3, 0.1}, {-0.5, 0.9}});
        });
        const std::vector views(viewsFor(8), wedge);
        for (const double distance : {0.8, 2.0, 7.0}) {
            Scene scene = plainScene("###########|#.........#|#S........#|#.........#|###########");
            const auto pictureFacing = [&](Vec2 facing) {
                scene.sprites = {{.image = views.data(),
                                  .position = scene.camera.position + Vec2{distance, 0},
                                  .glow = 1,
                                  .sides = 8,
                                  .facing = facing}};
                return m_renderer.render(scene, viewSize).copy();
            };
            const QImage right = pictureFacing({0, 1});
            const QImage left = pictureFacing({0, -1}).transformed(QTransform::fromScale(-1, 1));
            int red = 0;
            int unlike = 0;
            for (const Square pixel : SquareRange(viewSize.width(), viewSize.height())) {
                red += isRed(right.pixel(pixel.x, pixel.y)) ? 1 : 0;
                unlike +=
                    isRed(right.pixel(pixel.x, pixel.y)) != isRed(left.pixel(pixel.x, pixel.y)) ? 1
                                                                                                : 0;
            }
            QCOMPARE_GT(red, 200);
            QCOMPARE_LT(unlike, red / 100);
        }
    }

    void skippingRaysChangesNoColumn()
    {
        const Scene maze =
            plainScene("##########|#S.A.....#|#.###.#..#|#....A...#|#.#.###.##|##########");
        Random random(RandomStream::Decoration, 1);
        std::vector<WallHit> hits(333);
        for (int pose = 0; pose < 300; ++pose) {
            Scene scene = maze;
            scene.blocks[{3, 1}].opening = float(random.within(0, 1));
            scene.camera = {{random.within(1, 9), pose % 2 * 2 + random.within(1.1, 1.9)},
                            directionOfDegrees(random.within(0, 360))};
            const RayFan fan(scene.camera, int(hits.size()));
            castRays(scene, fan, hits);
            for (int x = 0; x < int(hits.size()); ++x) {
                const WallHit cast = castRay(scene, fan.at(x));
                QVERIFY(std::abs(hits[x].distance - cast.distance) < 1e-9 &&
                        std::abs(hits[x].across - cast.across) < 1e-6);
            }
        }
    }

    void skippingRaysMissesNoSlidingBlock()
    {
        Scene scene = plainScene("######|#....#|#S.#.#|#....#|######");
        scene.camera = {{1.5, 2.5}, directionOfDegrees(0)};
        std::vector<WallHit> hits(1920);
        const RayFan fan(scene.camera, int(hits.size()));
        for (int percent = 0; percent <= 100; percent += 2) {
            scene.blocks[{3, 2}].opening = float(percent) / 100;
            castRays(scene, fan, hits);
            for (int x = 0; x < int(hits.size()); ++x)
                QCOMPARE(hits[x].square, castRay(scene, fan.at(x)).square);
        }
    }

    void anUprightEdgeIsFoundWithinItsColumn()
    {
        const Scene scene = plainScene("######|#S...#|###..#|######");
        Frame frame;
        frame.prepare(scene, viewSize);
        frame.findEdges(scene);
        const double edge = 320 + scene.camera.focalLength(640) * 0.5 / 1.5;
        QVERIFY(std::abs(frame.columns()[int(edge)].neighbourShare + (edge - int(edge))) < 0.07);
        QCOMPARE(frame.columns()[320].neighbourShare, 0.F);
    }

    void aSlowMachineGetsACoarserPictureUntilItRecovers()
    {
        using namespace std::chrono_literals;
        ResolutionScaler coarseness;
        const auto factorAt = [&](std::chrono::nanoseconds fullFrame) {
            for (int frame = 0; frame < 90; ++frame) {
                const int factor = coarseness.factor();
                coarseness.add(frame == 40 ? 100ms : fullFrame / (factor * factor));
            }
            return coarseness.factor();
        };
        QCOMPARE(factorAt(9ms), 1);
        QCOMPARE(factorAt(12ms), 2);
        QCOMPARE(factorAt(9ms), 2);
        QCOMPARE(factorAt(60ms), 3);
        QCOMPARE(factorAt(1s), ResolutionScaler::coarsest);
        QCOMPARE(factorAt(5ms), 1);
    }

    void aSpriteShowsOnlyWhereItIsNearerThanTheWall()
    {
        Scene scene = plainScene("######|#S...#|###..#|######");
        scene.sprites = {plainSprite({3.5, 2.17}, Qt::red)};
        const QImage& picture = m_renderer.render(scene, viewSize);
        const double scale = scene.camera.focalLength(640) / 2;
        int shown = 0;
        for (int x = 0; x < 640; ++x) {
            const bool isCovered = std::abs(x + 0.5 - 320 - 0.67 * scale) < 0.25 * scale;
            QCOMPARE(isRed(picture.pixel(x, 240)),
                     isCovered && m_renderer.frame().columns()[x].depth > 2);
            shown += isRed(picture.pixel(x, 240)) ? 1 : 0;
        }
        QVERIFY(shown > 0.2 * scale && shown < 0.3 * scale);
    }

    void spritesAreDrawnFarToNear()
    {
        Scene scene = plainScene(openRoom);
        scene.sprites = {plainSprite({2.5, 4.5}, Qt::red), plainSprite({3.5, 4.5}, Qt::green)};
        QVERIFY(isRed(m_renderer.render(scene, viewSize).pixel(320, 240)));
    }

    void lightGoesRoundCornersButNotThroughWallsOrDoors()
    {
        Scene scene = plainScene("########|#S..A..#|###.####|#...#..#|########");
        scene.atmosphere.ambient = {};
        scene.lights = {{{3.5, 1.5}, Colour::grey(1), Light::maxReach}};
        LightMap map;
        map.update(scene, {0, 0, 8, 5});
        QVERIFY(map.at(Vec2{2.5, 3.5}).red > 0.05F);
        QCOMPARE(map.at(Vec2{5.5, 3.5}).red, 0.F);
        QCOMPARE(map.at(Vec2{5.5, 1.5}).red, 0.F);
        scene.blocks[{4, 1}].opening = 1;
        map.update(scene, {0, 0, 8, 5});
        QVERIFY(map.at(Vec2{5.5, 1.5}).red > 0.2F);
    }

private:
    CpuRenderer m_renderer{2};
};

RAYMAZE_TEST(FrameTest)

} // namespace raymaze::test

#include "FrameTest.moc"
