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

struct PaintCounter : QObject {
    explicit PaintCounter(QWidget& widget) { widget.installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int count = 0;
};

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

    void aViewShowsEachStageOfItsArtByItselfAndNeverWaits_data()
    {
        QTest::addColumn<RendererKind>("renderer");
        QTest::newRow("CPU") << RendererKind::Cpu;
        QTest::newRow("OpenGL") << RendererKind::Gl;
    }

    void aViewShowsEachStageOfItsArtByItselfAndNeverWaits()
    {
        QFETCH(RendererKind, renderer);
        if (renderer == RendererKind::Gl && probeGl() == GlSupport::None)
            QSKIP("There is no OpenGL here.");
        QSemaphore mayPaintWall;
        QSemaphore mayPaintSprite;
        const SpriteRecipe slow{1, [&mayPaintSprite](int) {
                                    mayPaintSprite.acquire();
                                    return SpriteImage::painted([](QPainter& painter) {
                                        painter.fillRect(-1, -1, 2, 2, Qt::blue);
                                    });
                                }};
        const auto scene =
            std::make_shared<Scene>(Scene{.blocks = Grid<Block>(3, 3), .camera = {{1.2, 1.5}}});
        scene->blocks[{1, 1}].shape = Block::Shape::Open;
        scene->atmosphere.tones.wall = qRgb(0, 200, 0);
        scene->textures = std::make_shared<TextureAtlas>(1, 1, [&mayPaintWall](MaterialId) {
            mayPaintWall.acquire();
            return plainTexture(qRgb(200, 0, 0));
        });
        scene->sprites.push_back(
            {.image = scene->spriteFrom(slow, 0), .position = {1.8, 1.5}, .glow = 1});
        // The scene waits for its painters when it goes, also after a failure.
        const QSemaphoreReleaser wallAtLast(mayPaintWall);
        const QSemaphoreReleaser spriteAtLast(mayPaintSprite);

        QWidget window;
        SceneView* view = SceneView::create(renderer, &window);
        view->widget()->resize(64, 48);
        view->present(scene);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        PaintCounter paints(*view->widget());
        const auto middle = [view] { return view->widget()->grab().toImage().pixel(32, 24); };
        QVERIFY(qGreen(middle()) > 100 && qRed(middle()) < 20);

        paints.count = 0;
        mayPaintWall.release();
        QTRY_VERIFY(scene->textures->painting().isDone() && paints.count > 0);
        QVERIFY(view->waitsForArt() && qRed(middle()) > 100 && qBlue(middle()) < 20);

        paints.count = 0;
        mayPaintSprite.release();
        QTRY_VERIFY(!view->waitsForArt() && paints.count > 0);
        QVERIFY(qBlue(middle()) > 200 && qRed(middle()) < 20);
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
