#include "render/gl/GlRenderer.h"

#include "render/scene/SpriteImage.h"

#include <QFile>

#include <bit>

namespace raymaze {
namespace {

QByteArray shaderSource(const QString& name, bool isFiltered = false)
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
    define("SHEET_SIZE", QByteArray::number(TextureAtlas::stride) + ", " +
                             QByteArray::number(TextureAtlas::sheetRows));
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? source + file.readAll() : QByteArray();
}

bool buildProgram(QOpenGLShaderProgram& program, const QString& fragmentShader,
                  bool isFiltered = false)
{
    return program.addCacheableShaderFromSourceCode(QOpenGLShader::Vertex,
                                                    shaderSource("rectangle.vert")) &&
           program.addCacheableShaderFromSourceCode(QOpenGLShader::Fragment,
                                                    shaderSource(fragmentShader, isFiltered)) &&
           program.link() && program.bind();
}

std::uint32_t bitsOf(float value)
{
    return std::bit_cast<std::uint32_t>(value);
}

} // namespace

GlRenderer::GlRenderer()
{
    initializeOpenGLFunctions();
    m_noVertices.create();
    if (buildProgram(m_sprite, "sprite.frag")) {
        m_sprite.setUniformValue("columns", Columns);
        m_sprite.setUniformValue("image", SpriteUnit);
    }

    glGenTextures(GLsizei(m_textures.size()), m_textures.data());
    for (const Unit unit : {Atlas, Columns, Rows, Materials, Lights}) {
        const GLenum target = unit == Atlas ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
        const GLint filter = unit == Atlas || unit == Lights ? GL_LINEAR : GL_NEAREST;
        bind(unit);
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    }
    glActiveTexture(GL_TEXTURE0);
}

GlRenderer::~GlRenderer()
{
    glDeleteTextures(GLsizei(m_textures.size()), m_textures.data());
    for (const auto& [image, texture] : m_spriteTextures)
        glDeleteTextures(1, &texture);
}

bool GlRenderer::isUsable()
{
    return m_sprite.isLinked() && worldProgram(true).isLinked();
}

QOpenGLShaderProgram& GlRenderer::worldProgram(bool isFiltered)
{
    QOpenGLShaderProgram& program = m_worlds[isFiltered ? 1 : 0];
    if (!program.isLinked() && buildProgram(program, "world.frag", isFiltered)) {
        program.setUniformValue("atlas", Atlas);
        program.setUniformValue("columns", Columns);
        program.setUniformValue("rows", Rows);
        program.setUniformValue("planeMaterials", Materials);
        program.setUniformValue("lightMap", Lights);
        program.setUniformValue("area", 0.F, 0.F, 1.F, 1.F);
    }
    return program;
}

void GlRenderer::render(const Scene& scene, QSize size)
{
    m_frame.prepare(scene, size);
    if (scene.isFiltered)
        m_frame.findEdges(scene);
    uploadAtlas(scene.textures);
    uploadFrame();

    const QOpenGLVertexArrayObject::Binder binder(&m_noVertices);
    glViewport(0, 0, size.width(), size.height());
    glDisable(GL_BLEND);
    QOpenGLShaderProgram& world = worldProgram(scene.isFiltered);
    world.bind();
    world.setUniformValue("viewHeight", size.height());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    drawBillboards(size);
    glActiveTexture(GL_TEXTURE0);
}

void GlRenderer::bind(Unit unit)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(unit == Atlas ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, m_textures[unit]);
}

void GlRenderer::uploadAtlas(const std::shared_ptr<const TextureAtlas>& atlas)
{
    bind(Atlas);
    if (m_uploadedAtlas.lock() == atlas)
        return;
    m_uploadedAtlas = atlas;
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, TextureAtlas::stride, TextureAtlas::sheetRows,
                 atlas->materialCount(), 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, atlas->texels());
}

// Each table is two texels an entry: its geometry in the first row, its look in the second.
void GlRenderer::uploadFrame()
{
    m_table.clear();
    for (const Column& column : m_frame.columns())
        m_table.push_back({bitsOf(column.depth), bitsOf(column.top), bitsOf(column.height),
                           bitsOf(column.across)});
    for (const Column& column : m_frame.columns())
        m_table.push_back(
            {unsigned(column.material | column.acrossLevel << 8 | column.downLevel << 16),
             column.shade.light, column.shade.fog, bitsOf(column.neighbourShare)});
    uploadTable(Columns);

    m_table.clear();
    for (const Row& row : m_frame.rows())
        m_table.push_back({row.x, row.y, row.xStep, row.yStep});
    for (const Row& row : m_frame.rows())
        m_table.push_back({unsigned(row.xLevel | row.yLevel << 8), unsigned(row.visibility),
                           row.fog, row.isCeiling});
    uploadTable(Rows);

    bind(Materials);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, LightMap::squaresASide, 2 * LightMap::squaresASide, 0,
                 GL_RED_INTEGER, GL_UNSIGNED_INT, m_frame.planeMaterials().data());
    bind(Lights);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, LightMap::pointsASide, LightMap::pointsASide, 0,
                 GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, m_frame.lightMap().points());
}

void GlRenderer::uploadTable(Unit unit)
{
    bind(unit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, GLsizei(m_table.size() / 2), 2, 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_INT, m_table.data());
}

void GlRenderer::bindSprite(const SpriteImage& image)
{
    const auto [entry, isNew] = m_spriteTextures.try_emplace(&image);
    if (isNew)
        glGenTextures(1, &entry->second);
    glBindTexture(GL_TEXTURE_2D, entry->second);
    if (!isNew)
        return;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    GLint level = 0;
    for (const SpriteImage::Level& picture : image.levels()) {
        glPixelStorei(GL_UNPACK_ROW_LENGTH, picture.stride);
        glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, picture.side, picture.side, 0, GL_BGRA,
                     GL_UNSIGNED_INT_8_8_8_8_REV, picture.texels);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void GlRenderer::drawBillboards(QSize size)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0 + SpriteUnit);
    m_sprite.bind();
    for (const Billboard& billboard : m_frame.billboards()) {
        const QRectF area = billboard.area;
        const Colour light = unpackLight(billboard.shade.light);
        const Colour fog = Colour::hex(billboard.shade.fog);
        bindSprite(*billboard.image);
        m_sprite.setUniformValue(
            "area", float(area.x() / size.width()), float(area.y() / size.height()),
            float(area.width() / size.width()), float(area.height() / size.height()));
        m_sprite.setUniformValue("level", float(billboard.level));
        m_sprite.setUniformValue("depth", billboard.depth);
        m_sprite.setUniformValue("light", light.red, light.green, light.blue,
                                 float(qAlpha(billboard.shade.light)) / lightUnit);
        m_sprite.setUniformValue("fog", fog.red, fog.green, fog.blue);

        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
    glDisable(GL_BLEND);
}

} // namespace raymaze
