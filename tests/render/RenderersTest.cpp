#include "core/base/Random.h"
#include "core/explore/ExploreLevels.h"
#include "core/maze/Distances.h"
#include "render/cpu/CpuRenderer.h"
#include "render/gl/GlRenderer.h"
#include "render/scenery/MazeScene.h"
#include "render/view/SceneView.h"
#include "tests/support/Suite.h"

#include <QOffscreenSurface>
#include <QOpenGLFramebufferObject>
#include <QWidget>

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
                m_cameras.push_back({position, normalised(route[steps - 1].centre() - position),
                                     random.within(60, 90), random.within(0.48, 0.52)});
            }
        }
    }

    void everyKernelAndThreadsGiveThePlainPicture()
    {
        CpuRenderer plain(1, plainKernel());
        CpuRenderer portable(2, portableKernel());
        CpuRenderer fastest(3, fastestKernel());
        for (const QSize size : {QSize(640, 360), QSize(333, 517), QSize(1, 1), QSize(7, 3)}) {
            for (const Camera& camera : m_cameras) {
                m_scene.camera = camera;
                const QImage expected = plain.render(m_scene, size);
                QCOMPARE(portable.render(m_scene, size), expected);
                QCOMPARE(fastest.render(m_scene, size), expected);
            }
        }
    }

    void aPictureDoesNotDependOnTheOneBefore()
    {
        CpuRenderer reused;
        for (const Camera& camera : m_cameras) {
            m_scene.camera = camera;
            QCOMPARE(reused.render(m_scene, {640, 360}), CpuRenderer().render(m_scene, {640, 360}));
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
        m_scene.isFiltered = false;
        CpuRenderer cpu;
        for (const Camera& camera : m_cameras) {
            m_scene.camera = camera;
            target.bind();
            gl.render(m_scene, size);
            const Difference difference = differenceOf(target.toImage(), cpu.render(m_scene, size));
            QVERIFY2(difference.mean < 1.5, qPrintable(QString::number(difference.mean)));
            QVERIFY2(difference.shareFarOff < 0.002,
                     qPrintable(QString::number(difference.shareFarOff)));

            const QImage plain = target.toImage();
            Scene filtered = m_scene;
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
        m_scene.camera = m_cameras.front();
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
    std::vector<Camera> m_cameras;
};

RAYMAZE_TEST(RenderersTest)

} // namespace raymaze::test

#include "RenderersTest.moc"
