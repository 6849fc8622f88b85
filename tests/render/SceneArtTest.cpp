#include "core/world/Rooms.h"
#include "render/art/RobotArt.h"
#include "render/cpu/CpuRenderer.h"
#include "render/frame/Placeholder.h"
#include "render/scene/Scene.h"
#include "render/scene/Sprites.h"
#include "render/scenery/GalleryScene.h"
#include "render/scenery/MazeScene.h"
#include "render/view/SceneView.h"
#include "tests/support/Boards.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QSemaphore>
#include <QWidget>

namespace raymaze::test {
namespace {

QImage plainTexture(QRgb colour)
{
    QImage image(TextureAtlas::size, TextureAtlas::size, QImage::Format_RGB32);
    image.fill(colour);
    return image;
}

} // namespace

class SceneArtTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelOfATextureHasItsOwnColours()
    {
        const auto colourOf = [](int material) { return qRgb(10 + material, 100, 200); };
        const TextureAtlas atlas(
            3, 1, [&](MaterialId material) { return plainTexture(colourOf(material)); });
        for (const Square halvings :
             SquareRange(TextureAtlas::levelCount, TextureAtlas::levelCount)) {
            const int materials = atlas.materialsAt(halvings.x, halvings.y);
            QCOMPARE(materials, halvings.x < halvings.y ? 1 : 3);
            for (int material = 0; material < materials; ++material) {
                const TextureAtlas::Level& level = atlas.level(halvings.x, halvings.y);
                const uchar* first = atlas.texels() + level.offsetOf(material, 0);
                const uchar* last =
                    atlas.texels() +
                    level.offsetOf(material, (TextureAtlas::size >> halvings.x) - 1) +
                    ((TextureAtlas::size >> halvings.y) - 1) * TextureAtlas::texelBytes;
                QCOMPARE(TextureAtlas::texelAt(first) | 0xff000000, colourOf(material));
                QCOMPARE(TextureAtlas::texelAt(last) | 0xff000000, colourOf(material));
            }
        }
    }

    void aSpriteLosesNothingWithItsTransparentStrips()
    {
        QImage picture(32, 32, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        for (int x = 6; x < 17; ++x)
            picture.setPixel(x, 4, qRgb(x, 2, 3));
        picture.setPixel(31, 5, qRgba(1, 1, 1, 9));

        const SpriteImage sprite(picture);
        const SpriteImage::Level& level = sprite.levels().front();
        QCOMPARE(level.picture(), picture);
        QCOMPARE(level.coverOf(4, 4).whole, 0b0010U);
        const SpriteImage::Cover both = level.coverOf(4, 5);
        QCOMPARE(both.any, 0b1111U);
        QCOMPARE(both.whole, 0U);
        QCOMPARE(both.first, 6);
        QCOMPARE(both.end, 32);
    }

    void spritesAreSharedAndGoWithTheLastScene()
    {
        std::weak_ptr<const SpriteSet> set;
        {
            Scene first;
            Scene second;
            QCOMPARE(RobotSprites(RobotKind::Guard, first).wreck(),
                     RobotSprites(RobotKind::Guard, second).wreck());
            set = first.spriteSets.at(0);
            first = {};
            QVERIFY(!set.expired());
        }
        QVERIFY(set.expired());
    }

    void aGapInTheOuterWallShowsWall()
    {
        const Scene scene = emptyScene(mazeFrom("####|#S..|####"), Theme::Keep);
        QCOMPARE(scene.blockAt({4, 1}).faces[int(Direction::West)],
                 texturesOf(Theme::Keep).idOf(Material::Wall));
    }

    void aViewShowsAPlaceholderUntilItsArtIsPaintedAndDoesNotWait()
    {
        QSemaphore mayPaint;
        const auto scene =
            std::make_shared<Scene>(Scene{.blocks = Grid<Block>(3, 3), .camera = {{1.5, 1.5}}});
        scene->blocks[{1, 1}].shape = Block::Shape::Open;
        scene->atmosphere.tones.wall = qRgb(0, 200, 0);
        const SpriteImage unpainted;
        scene->sprites.push_back({.image = &unpainted, .position = {1.9, 1.5}});
        scene->textures = std::make_shared<TextureAtlas>(1, 1, [&mayPaint](MaterialId) {
            mayPaint.acquire();
            return plainTexture(qRgb(200, 0, 0));
        });
        QWidget window;
        SceneView* view = SceneView::create(RendererKind::Cpu, &window);
        view->widget()->resize(64, 48);
        view->present(scene);
        const auto middle = [view] { return view->widget()->grab().toImage().pixel(32, 24); };
        const QRgb before = middle();
        const bool waited = view->waitsForArt();
        mayPaint.release();

        QVERIFY(waited);
        QVERIFY(qGreen(before) > 100 && qRed(before) == 0);
        scene->sprites.clear();
        scene->waitUntilPainted();
        QVERIFY(qRed(middle()) > 100);
    }

    void aViewShowsItsWallsWhileSpritesArePainted()
    {
        QSemaphore mayPaint;
        const SpriteRecipe slow{1, [&mayPaint](int) {
                                    mayPaint.acquire();
                                    return SpriteImage::painted([](QPainter& painter) {
                                        painter.fillRect(-1, -1, 2, 2, Qt::magenta);
                                    });
                                }};
        const auto scene =
            std::make_shared<Scene>(emptyScene(mazeFrom("#####|#S.E#|#####"), Theme::Keep));
        scene->camera = {{1.5, 1.5}};
        const QImage bare = CpuRenderer().render(*scene, {64, 48}).copy();
        scene->sprites.push_back(
            {.image = scene->spriteFrom(slow, 0), .position = {2.5, 1.5}, .glow = 1});
        QWidget window;
        SceneView* view = SceneView::create(RendererKind::Cpu, &window);
        view->widget()->resize(64, 48);
        view->present(scene);
        const auto middle = [view] { return view->widget()->grab().toImage().pixel(32, 24); };
        const QRgb before = middle();
        mayPaint.release();

        QCOMPARE(before, bare.pixel(32, 24));
        scene->waitUntilPainted();
        QVERIFY(qRed(middle()) > 200 && qGreen(middle()) < 20);
    }

    // Or the picture would flash when the textures arrive.
    void aPlaceholderHasTheColoursOfItsScene()
    {
        constexpr QSize size(160, 90);
        const Board board = sampleBoard().board;
        const Puzzle puzzle(board, RulesChoice().inForce());
        const Rooms rooms(puzzle, {.position = board.start}, Direction::North);
        std::vector scenes{
            galleryScene(board, *rooms.world().maze, *TilePictures::builtIn(), {}, false)};
        scenes[0].camera = {rooms.world().player.position, directionOfDegrees(40)};
        for (int theme = 0; theme < themeNames.all().size(); ++theme) {
            scenes.push_back(
                emptyScene(mazeFrom("#######|#.....#|#S...E#|#.....#|#######"), Theme(theme)));
            scenes.back().camera = {{1.5, 2.5}};
        }
        for (const Scene& scene : scenes) {
            const auto thirdsOf = [](const QImage& picture) {
                return picture.scaled(1, 3, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            const QImage real = thirdsOf(CpuRenderer().render(scene, size));
            const QImage standIn = thirdsOf(placeholderOf(scene, size));
            for (int third = 0; third < 3; ++third) {
                for (const int shift : {0, 8, 16})
                    QCOMPARE_LT(std::abs(int(real.pixel(0, third) >> shift & 255) -
                                         int(standIn.pixel(0, third) >> shift & 255)),
                                24);
            }
        }
    }
};

RAYMAZE_TEST(SceneArtTest)

} // namespace raymaze::test

#include "SceneArtTest.moc"
