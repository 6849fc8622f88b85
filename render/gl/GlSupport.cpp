#include "render/gl/GlSupport.h"

#include "render/frame/Frame.h"

#include <QFile>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace raymaze {
namespace {

QByteArray shaderFile(const QString& name)
{
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray shaderPreamble(bool isFiltered)
{
    QByteArray source = "#version 330 core\n";
    const auto define = [&](const char* macro, const QByteArray& value) {
        source += QByteArray("#define ") + macro + ' ' + value + '\n';
    };
    define("FILTERED", isFiltered ? "1" : "0");
    define("LIGHT_UNIT", QByteArray::number(lightUnit, 'f', 1));
    define("COORDINATE_BITS", QByteArray::number(coordinateBits));
    define("MAP_SQUARES", QByteArray::number(LightMap::squaresASide));
    define("MAP_POINTS", QByteArray::number(LightMap::pointsASide));
    define("TEXTURE_SIZE", QByteArray::number(TextureAtlas::size));

    define("SHEET_SIZE", QByteArray::number(GlPrograms::sheetWidth) + ", " +
                             QByteArray::number(GlPrograms::sheetHeight));
    return source + shaderFile("common.glsl");
}

} // namespace

GlPrograms::GlPrograms(bool filters) : isFiltered(filters)
{
    const QByteArray preamble = shaderPreamble(filters);
    const auto build = [&](QOpenGLShaderProgram& program, const char* vertex,
                           const char* fragment) {
        program.addCacheableShaderFromSourceCode(QOpenGLShader::Vertex,
                                                 preamble + shaderFile(vertex));
        program.addCacheableShaderFromSourceCode(QOpenGLShader::Fragment,
                                                 preamble + shaderFile(fragment));
        if (!program.link() || !program.bind())
            return;
        program.setUniformValue("atlas", GLint(AtlasUnit));
        program.setUniformValue("columns", GLint(ColumnsUnit));
        program.setUniformValue("rows", GLint(RowsUnit));
        program.setUniformValue("planeMaterials", GLint(MaterialsUnit));
        program.setUniformValue("lightMap", GLint(LightsUnit));
        program.setUniformValue("areas", GLint(AreasUnit));
        program.setUniformValue("image", GLint(SpriteUnit));
    };
    build(planes, "areas.vert", "planes.frag");
    build(walls, "areas.vert", "walls.frag");
    build(sprite, "sprite.vert", "sprite.frag");
}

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
