#include "render/gl/GlSupport.h"

#include "render/gl/GlRenderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace raymaze {

QSurfaceFormat glSurfaceFormat()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

GlSupport probeGl()
{
    QOpenGLContext context;
    context.setFormat(glSurfaceFormat());
    if (!context.create() || context.format().version() < glSurfaceFormat().version())
        return GlSupport::None;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface))
        return GlSupport::None;

    const QString name = QString::fromLatin1(
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    for (const char* emulator : {"llvmpipe", "softpipe", "swrast", "SwiftShader", "Software",
                                 "GDI Generic", "Basic Render"}) {
        if (name.contains(QLatin1String(emulator), Qt::CaseInsensitive))
            return GlSupport::Software;
    }
    return GlPrograms(true).areLinked() ? GlSupport::Hardware : GlSupport::None;
}

} // namespace raymaze
