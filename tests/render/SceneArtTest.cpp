#include "render/art/RobotArt.h"
#include "render/scene/Scene.h"
#include "render/scene/Sprites.h"
#include "render/scenery/MazeScene.h"
#include "render/view/SceneView.h"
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

    void aViewIsBlackUntilItsArtIsPaintedAndDoesNotWait()
    {
        QSemaphore mayPaint;
        const auto scene =
            std::make_shared<Scene>(Scene{.blocks = Grid<Block>(3, 3), .camera = {{1.5, 1.5}}});
        scene->blocks[{1, 1}].shape = Block::Shape::Open;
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
        QCOMPARE(before, qRgb(0, 0, 0));
        scene->waitUntilPainted();
        QVERIFY(qRed(middle()) > 100);
    }
};

RAYMAZE_TEST(SceneArtTest)

} // namespace raymaze::test

#include "SceneArtTest.moc"
