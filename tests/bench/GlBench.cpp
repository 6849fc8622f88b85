#include "core/explore/Explore.h"
#include "render/gl/GlRenderer.h"
#include "render/gl/GlSupport.h"
#include "render/scenery/MazeScene.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Poses.h"

#include <QOffscreenSurface>
#include <QOpenGLFramebufferObject>

namespace raymaze::bench {

void benchGl(Figures& figures)
{
    if (probeGl() == GlSupport::None)
        return;
    QOpenGLContext context;
    QOffscreenSurface surface;
    context.setFormat(glSurfaceFormat());
    surface.setFormat(glSurfaceFormat());
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface))
        return;
    // One pixel, so that the driver is given a 4K frame and has next to nothing to shade.
    QOpenGLFramebufferObject target(1, 1);
    target.bind();
    GlRenderer renderer;
    const Maze maze = exploreLevel(22);
    Scene scene = stillScene(maze, themeFor(maze));
    const std::vector<Camera> poses = posesIn(maze);
    race(figures,
         {{"gl_cpu_4k_ms", "GL renderer's CPU work at 3840x2160", poseCount,
           [&] {
               for (const Camera& pose : poses) {
                   scene.camera = pose;
                   renderer.render(scene, fullHd * 2);
               }
           }}},
         21);
    figures.back().goal = "under 0.5";
}

} // namespace raymaze::bench
