#include "core/base/Random.h"
#include "core/explore/Explore.h"
#include "core/maze/Distances.h"
#include "render/cpu/CpuRenderer.h"
#include "render/gl/GlRenderer.h"
#include "render/scenery/MazeScene.h"
#include "render/view/SceneView.h"
#include "tests/support/Kernels.h"
#include "tests/support/Mazes.h"
#include "tests/support/Places.h"
#include "tests/support/Suite.h"

#include <QBackingStore>
#include <QOffscreenSurface>
#include <QOpenGLFramebufferObject>
#include <QPainter>
#include <QWidget>

#include <deque>

namespace raymaze::test {
namespace {

struct Difference {
    double mean = 0;        ///< of the channel that differs most, out of 255
    double shareFarOff = 0; ///< of pixels more than 16 apart
};

Difference differenceOf(const QImage& first, const QImage& second)
{
    Difference sum;
    const double pixels = first.width() * first.height();
    for (const Square place : SquareRange(first.width(), first.height())) {
        const QRgb a = first.pixel(place.x, place.y);
        const QRgb b = second.pixel(place.x, place.y);
        const int gap = std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                  std::abs(qBlue(a) - qBlue(b))});
        sum.mean += gap / pixels;
        sum.shareFarOff += gap > 16 ? 1 / pixels : 0;
    }
    return sum;
}

Maze towerBehindAWall()
{
    return mazeWith(
        "############|#S...#....E#|#....#.....#|#..........#|############",
        "{'kind': 'prop', 'at': [9, 2], 'prop': 'tower'}, {'kind': 'sign', 'at': [5, 2]}");
}

} // namespace

class RenderersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const Maze maze = exploreLevel(5);
        m_scene = stillScene(maze, Theme::Keep);
        m_scene.blocks[maze.find(SquareKind::BlueDoor).at(0)].opening = 0.4F;
        Random random(RandomStream::Decoration, 1);
        for (const SquareKind target : {SquareKind::Exit, SquareKind::RedKey, SquareKind::BlueKey,
                                        SquareKind::RedDoor, SquareKind::BlueDoor}) {
            const std::vector<Square> route =
                Distances(maze, maze.find(target).at(0)).routeTo({1, 1});
            for (const int steps : {1, 2, 5}) {
                const Vec2 position = route[steps].centre() +
                                      Vec2{random.within(-0.3, 0.3), random.within(-0.3, 0.3)};
                m_scene.camera = {position, normalised(route[steps - 1].centre() - position),
                                  random.within(60, 90), random.within(0.48, 0.52)};
                m_views.push_back(m_scene);
            }
        }
        // Robots that hide each other, and that walls hide.
        Scene fight =
            stillScene(mazeFrom("#########|#S.RR.RE#|#..#R.R.#|#.R.....#|#########"), Theme::Keep);
        for (const Vec2 position : {Vec2{2.9, 1.45}, Vec2{1.5, 1.5}, Vec2{1.3, 3.2}}) {
            fight.camera = {position, normalised(Vec2{5.5, 1.7} - position)};
            m_views.push_back(fight);
        }
        // The same from their left, where their pictures are mirrored.
        for (Sprite& sprite : fight.sprites)
            sprite.facing = {0, -1};
        m_views.insert(m_views.end() - 1, fight);
        // A tower that a wall hides wholly, and then in part, under the sky.
        Scene skyline = stillScene(towerBehindAWall(), Theme::Garden);
        for (const Vec2 position : {Vec2{1.5, 2.5}, Vec2{1.5, 3.9}}) {
            skyline.camera = {position, normalised(Vec2{9.5, 2.5} - position)};
            m_views.insert(m_views.begin(), skyline);
        }
    }

    void everyKernelAndThreadsGiveThePlainPicture()
    {
        CpuRenderer plain(1, plainKernel());
        std::deque<CpuRenderer> others;
        for (const Kernel* kernel : supportedKernels())
            others.emplace_back(2 + int(others.size()), *kernel);
        for (const QSize size :
             {QSize(640, 360), QSize(333, 517), QSize(1280, 720), QSize(1, 1), QSize(7, 3)}) {
            for (Scene& view : m_views) {
                const QImage expected = plain.render(view, size);
                for (CpuRenderer& other : others)
                    QCOMPARE(other.render(view, size), expected);
            }
        }
    }

    void aBuildWithHighwayUsesAVectorKernel()
    {
#if defined(RAYMAZE_HAS_HIGHWAY) && (defined(Q_PROCESSOR_X86_64) || defined(Q_PROCESSOR_ARM_64))
        QVERIFY(&fastestKernel() != &plainKernel());
        QCOMPARE(supportedKernels().front(), &fastestKernel());
#else
        QCOMPARE(&fastestKernel(), &plainKernel());
#endif
    }

    void aTowerShowsAboveAWallAndOnlyUnderASky()
    {
        constexpr int side = 200;
        for (const Theme theme : {Theme::Garden, Theme::Keep}) {
            Scene scene = stillScene(towerBehindAWall(), theme);
            scene.camera = {{1.5, 2.5}, {1, 0}};
            CpuRenderer renderer;
            const QImage with = renderer.render(scene, {side, side}).copy();
            const int wallTop = int(renderer.frame().columns()[side / 2].top) + 1;
            std::erase_if(scene.sprites,
                          [](const Sprite& sprite) { return sprite.position.x == 9.5; });
            const QImage without = renderer.render(scene, {side, side});
            QCOMPARE(with.copy(0, 0, side, wallTop) != without.copy(0, 0, side, wallTop),
                     theme == Theme::Garden);
            QCOMPARE(with.copy(0, wallTop, side, side - wallTop),
                     without.copy(0, wallTop, side, side - wallTop));
        }
    }

    void aPictureDoesNotDependOnTheOneBefore()
    {
        CpuRenderer reused;
        for (Scene& view : m_views) {
            QCOMPARE(reused.render(view, {640, 360}), CpuRenderer().render(view, {640, 360}));
        }
    }

    void aCoarsePictureIsASmallOneEnlarged()
    {
        CpuRenderer renderer;
        for (const int factor : {2, 3, 4}) {
            const QImage coarse = renderer.render(m_scene, {101, 53}).copy();
            const QRect area(0, 0, 101 * factor - 1, 53 * factor - 1);
            QCOMPARE(renderer.render(m_scene, area.size(), factor),
                     coarse.scaled(coarse.size() * factor).copy(area));
        }
    }

    void aCanvasIsWrittenWhollyWithinItsClipAndNowhereElse()
    {
        constexpr QRgb untouched = 0x00123456;
        constexpr QPoint corner(3, 2);
        CpuRenderer renderer;
        for (const QSize size : {QSize(320, 200), QSize(317, 203)}) {
            const QRect whole({}, size);
            for (const QRegion& clip : {QRegion(whole), QRegion(whole) - QRect(41, 30, 99, 55)}) {
                for (const int coarseness : {1, 3}) {
                    QImage window(size + QSize(20, 20), QImage::Format_ARGB32);
                    window.fill(untouched);
                    QImage expected = window.copy();
                    const QImage picture = renderer.render(m_views.back(), size, coarseness).copy();
                    QPainter painter(&expected);
                    painter.translate(corner);
                    painter.setClipRegion(clip);
                    painter.drawImage(0, 0, picture);
                    painter.end();
                    renderer.render(
                        m_views.back(),
                        {.topLeft =
                             reinterpret_cast<QRgb*>(window.scanLine(corner.y())) + corner.x(),
                         .stride = window.width(),
                         .size = size,
                         .clip = {clip.begin(), clip.end()}},
                        coarseness);
                    QCOMPARE(window, expected);
                }
            }
        }
    }

    void theCpuViewDrawsInItsOwnPartOfTheWindow()
    {
        m_scene.waitUntilPainted();
        QWidget window;
        window.setStyleSheet("background: #123456");
        window.resize(400, 300);
        SceneView* view = SceneView::create(RendererKind::Cpu, &window);
        const QRect area(13, 21, 320, 200);
        view->widget()->setGeometry(area);
        view->present(std::make_shared<Scene>(m_scene));
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        window.repaint();

        const QPaintDevice* memory = window.backingStore()->paintDevice();
        if (memory->devType() != QInternal::Image || window.devicePixelRatio() != 1)
            QSKIP("This system's windows are no plain images.");
        const QImage shown =
            static_cast<const QImage*>(memory)->convertToFormat(QImage::Format_RGB32);
        QCOMPARE(shown.copy(area), CpuRenderer().render(m_scene, area.size()));
        QCOMPARE(shown.pixel(area.topLeft() - QPoint(1, 0)), 0xff123456);
        QCOMPARE(shown.pixel(area.bottomRight() + QPoint(1, 0)), 0xff123456);
    }

    void glAgreesWithTheCpu()
    {
        if (probeGl() == GlSupport::None)
            QSKIP("There is no OpenGL here.");
        QOpenGLContext context;
        QOffscreenSurface surface;
        context.setFormat(glSurfaceFormat());
        surface.setFormat(glSurfaceFormat());
        surface.create();
        QVERIFY(context.create() && context.makeCurrent(&surface));

        const QSize size(801, 450);
        QOpenGLFramebufferObject target(size);
        GlRenderer gl;
        CpuRenderer cpu;
        for (Scene& view : m_views) {
            view.isFiltered = false;
            target.bind();
            gl.render(view, size);
            const Difference difference = differenceOf(target.toImage(), cpu.render(view, size));
            QVERIFY2(difference.mean < 1.5, qPrintable(QString::number(difference.mean)));
            QVERIFY2(difference.shareFarOff < 0.002,
                     qPrintable(QString::number(difference.shareFarOff)));

            const QImage plain = target.toImage();
            Scene filtered = view;
            filtered.isFiltered = true;
            gl.render(filtered, size);
            const double smoothing = differenceOf(target.toImage(), plain).mean;
            QVERIFY2(smoothing > 0.1 && smoothing < 3, qPrintable(QString::number(smoothing)));
        }
    }

    void theGlViewSurvivesLosingItsContext()
    {
        if (probeGl() == GlSupport::None)
            QSKIP("There is no OpenGL here.");
        m_scene.waitUntilPainted();
        QWidget first;
        QWidget second;
        SceneView* view = SceneView::create(RendererKind::Gl, &first);
        view->present(std::make_shared<Scene>(m_scene));
        for (QWidget* window : {&first, &second}) {
            view->widget()->setParent(window);
            view->widget()->resize(480, 270);
            window->show();
            QVERIFY(QTest::qWaitForWindowExposed(window));
            const QImage shown = view->widget()->grab().toImage();
            QVERIFY(differenceOf(shown, CpuRenderer().render(m_scene, shown.size())).mean < 4);
        }
    }

    void emulatedOpenGlIsUsedOnlyOnRequest()
    {
        using enum RendererChoice;
        QCOMPARE(chooseRenderer(Auto, [] { return GlSupport::Hardware; }), RendererKind::Gl);
        QCOMPARE(chooseRenderer(Auto, [] { return GlSupport::Software; }), RendererKind::Cpu);
        QCOMPARE(chooseRenderer(Gl, [] { return GlSupport::Software; }), RendererKind::Gl);
        QCOMPARE(chooseRenderer(Gl, [] { return GlSupport::None; }), RendererKind::Cpu);
        QCOMPARE(chooseRenderer(Cpu, [] { return GlSupport::Hardware; }), RendererKind::Cpu);
    }

private:
    Scene m_scene;
    std::vector<Scene> m_views;
};

RAYMAZE_TEST(RenderersTest)

} // namespace raymaze::test

#include "RenderersTest.moc"
