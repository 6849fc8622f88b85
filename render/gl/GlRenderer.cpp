#include "render/gl/GlRenderer.h"

#include <QFile>

#include <bit>

namespace raymaze {
namespace {

// Walls and planes have a shader each. They are drawn in strips this wide, which are cut to fit.
constexpr int stripWidth = 64;

std::uint32_t bitsOf(float value)
{
    return std::bit_cast<std::uint32_t>(value);
}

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

GlRenderer::GlRenderer()
{
    initializeOpenGLFunctions();
    m_noVertices.create();
    glGenTextures(GLsizei(m_textures.size()), m_textures.data());
    for (const GlUnit unit :
         {AtlasUnit, ColumnsUnit, RowsUnit, MaterialsUnit, LightsUnit, AreasUnit}) {
        const GLenum target = unit == AtlasUnit ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
        const GLint filter = unit == AtlasUnit || unit == LightsUnit ? GL_LINEAR : GL_NEAREST;
        bind(unit);
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    }
    glActiveTexture(GL_TEXTURE0);
}

GlRenderer::~GlRenderer()
{
    glDeleteTextures(GLsizei(m_textures.size()), m_textures.data());
    deleteSpriteTextures();
}

void GlRenderer::render(const Scene& scene, QSize size)
{
    scene.waitUntilPainted();
    m_frame.prepare(scene, size);
    if (scene.isFiltered)
        m_frame.findEdges(scene);
    uploadAtlas(scene.textures);
    followSpriteSets(scene);
    uploadFrame();
    uploadAreas(size);
    if (!m_programs || m_programs->isFiltered != scene.isFiltered)
        m_programs.emplace(scene.isFiltered);

    const QOpenGLVertexArrayObject::Binder binder(&m_noVertices);
    const int strips = (size.width() + stripWidth - 1) / stripWidth;
    glViewport(0, 0, size.width(), size.height());
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_BLEND);
    drawAreas(m_programs->planes, size, strips, 2 * strips);
    drawBillboards(m_frame.skyline(), size);
    if (scene.isFiltered)
        glEnable(GL_BLEND);
    drawAreas(m_programs->walls, size, 0, strips);
    drawBillboards(m_frame.billboards(), size);
    glActiveTexture(GL_TEXTURE0);
}

void GlRenderer::drawAreas(QOpenGLShaderProgram& program, QSize size, int first, int count)
{
    program.bind();
    program.setUniformValue("viewSize", size);
    program.setUniformValue("firstArea", first);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

void GlRenderer::bind(GlUnit unit)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(unit == AtlasUnit ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, m_textures[unit]);
}

void GlRenderer::uploadAtlas(const std::shared_ptr<const TextureAtlas>& atlas)
{
    bind(AtlasUnit);
    if (m_uploadedAtlas.lock() == atlas)
        return;
    m_uploadedAtlas = atlas;
    const uchar* texels = atlas->texels();
    // Each material has one layer, on which its levels lie end to end. A row of the layer is a
    // column of the texture.
    constexpr int sheetSide = GlPrograms::sheetHeight;
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, GlPrograms::sheetWidth, sheetSide,
                 atlas->materialsAt(0, 0), 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int across = 0; across < TextureAtlas::levelCount; ++across) {
        for (int down = 0; down < TextureAtlas::levelCount; ++down) {
            const TextureAtlas::Level& level = atlas->level(across, down);
            glPixelStorei(GL_UNPACK_ROW_LENGTH, level.columnBytes / TextureAtlas::texelBytes);
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, sheetSide - (sheetSide >> down),
                            sheetSide - (sheetSide >> across), 0, TextureAtlas::size >> down,
                            TextureAtlas::size >> across, atlas->materialsAt(across, down), GL_BGR,
                            GL_UNSIGNED_BYTE, texels + level.start);
        }
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

// The tables of columns and of rows have two texels an entry: its geometry in the first line, and
// its look in the second.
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
    uploadTable(ColumnsUnit);

    m_table.clear();
    for (const Row& row : m_frame.rows())
        m_table.push_back({row.x, row.y, row.xStep, row.yStep});
    for (const Row& row : m_frame.rows())
        m_table.push_back({unsigned(row.xLevel | row.yLevel << 8), unsigned(row.visibility),
                           row.fog, unsigned(row.isCeiling) | unsigned(row.isSky) << 1});
    uploadTable(RowsUnit);

    bind(MaterialsUnit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, LightMap::squaresASide, 2 * LightMap::squaresASide, 0,
                 GL_RED_INTEGER, GL_UNSIGNED_INT, m_frame.planeMaterials().data());
    bind(LightsUnit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, LightMap::pointsASide, LightMap::pointsASide, 0,
                 GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, m_frame.lightMap().points());
}

// Uploads the rectangles in which each strip may show wall, then ceiling, then floor.
void GlRenderer::uploadAreas(QSize size)
{
    const auto width = unsigned(size.width());
    const auto height = unsigned(size.height());
    const unsigned strips = (width + stripWidth - 1) / stripWidth;
    const auto rowAt = [&](float y) { return unsigned(std::clamp(y, 0.F, float(height))); };
    m_table.resize(3 * std::size_t(strips));
    for (unsigned strip = 0; strip < strips; ++strip) {
        const unsigned left = strip * stripWidth;
        const unsigned right = std::min(left + stripWidth, width);
        // Antialiased edges reach into the column on either side.
        const auto columns = m_frame.columns().begin();
        const auto [lowest, tallest] =
            std::ranges::minmax_element(columns + (std::max(left, 1U) - 1),
                                        columns + std::min(right + 1, width), {}, &Column::height);
        const unsigned ceilingEnd = rowAt(lowest->top + 1);
        m_table[strip] = {left, rowAt(tallest->top), right,
                          rowAt(tallest->top + tallest->height + 1)};
        m_table[strips + strip] = {left, 0, right, ceilingEnd};
        m_table[2 * strips + strip] = {
            left, std::max(rowAt(lowest->top + lowest->height), ceilingEnd), right, height};
    }
    uploadTable(AreasUnit, 1);
}

void GlRenderer::uploadTable(GlUnit unit, int lines)
{
    bind(unit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, GLsizei(m_table.size()) / lines, lines, 0,
                 GL_RGBA_INTEGER, GL_UNSIGNED_INT, m_table.data());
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
    for (const SpriteImage::Level& picture : image.levels())
        glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, picture.side(), picture.side(), 0, GL_BGRA,
                     GL_UNSIGNED_INT_8_8_8_8_REV, picture.picture().constBits());
}

// Sprites are cached by their addresses, which may be reused once a set has been freed.
void GlRenderer::followSpriteSets(const Scene& scene)
{
    if (std::ranges::any_of(m_spriteSets, [](const auto& set) { return set.expired(); })) {
        deleteSpriteTextures();
        m_spriteSets.clear();
    }
    for (const auto& set : scene.spriteSets) {
        if (!m_spriteSets.contains(set))
            m_spriteSets.insert(set);
    }
}

void GlRenderer::deleteSpriteTextures()
{
    for (const auto& [image, texture] : m_spriteTextures)
        glDeleteTextures(1, &texture);
    m_spriteTextures.clear();
}

void GlRenderer::drawBillboards(const std::vector<Billboard>& billboards, QSize size)
{
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    glActiveTexture(GL_TEXTURE0 + SpriteUnit);
    QOpenGLShaderProgram& program = m_programs->sprite;
    program.bind();
    program.setUniformValue("viewSize", size);
    for (const Billboard& billboard : billboards) {
        const QRect pixels = billboard.pixels;
        glScissor(pixels.x(), size.height() - 1 - pixels.bottom(), pixels.width(), pixels.height());
        const QRectF area = billboard.area;
        const Colour light = unpackLight(billboard.shade.light);
        const Colour fog = Colour::hex(billboard.shade.fog);
        bindSprite(*billboard.image);
        program.setUniformValue("area", float(area.x()), float(area.y()), float(area.width()),
                                float(area.height()));
        program.setUniformValue("isMirrored", billboard.isMirrored);
        program.setUniformValue("level", float(billboard.level));
        program.setUniformValue("depth", billboard.depth);
        program.setUniformValue("light", light.red, light.green, light.blue,
                                float(qAlpha(billboard.shade.light)) / lightUnit);
        program.setUniformValue("fog", fog.red, fog.green, fog.blue);

        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
}

} // namespace raymaze
