#pragma once

#include "render/frame/Frame.h"
#include "render/gl/GlSupport.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <map>
#include <optional>
#include <set>

namespace raymaze {

/// The texture units that the shaders read.
enum GlUnit { AtlasUnit, ColumnsUnit, RowsUnit, MaterialsUnit, LightsUnit, AreasUnit, SpriteUnit };

/// The shaders of the GL renderer, built for the current context.
struct GlPrograms {
    static constexpr int sheetHeight = 2 * TextureAtlas::size;
    /// A power of two would crowd a software driver's columns into one set of the cache.
    static constexpr int sheetWidth = sheetHeight + 16;

    explicit GlPrograms(bool filters);

    bool areLinked() const { return planes.isLinked() && walls.isLinked() && sprite.isLinked(); }

    bool isFiltered;
    QOpenGLShaderProgram planes;
    QOpenGLShaderProgram walls;
    QOpenGLShaderProgram sprite;
};

/// Shades a Frame with GLSL 3.30. The same context must be current for every call, including the
/// constructor and the destructor.
class GlRenderer : private QOpenGLExtraFunctions {
public:
    GlRenderer();
    ~GlRenderer();
    Q_DISABLE_COPY_MOVE(GlRenderer)

    /// Draws into the framebuffer that is bound. The size is in device pixels.
    void render(const Scene& scene, QSize size);

private:
    void bind(GlUnit unit);
    void uploadAtlas(const std::shared_ptr<const TextureAtlas>& atlas);
    void uploadFrame();
    void uploadAreas(QSize size);
    void uploadTable(GlUnit unit, int lines = 2);
    void drawAreas(QOpenGLShaderProgram& program, QSize size, int first, int count);
    void followSpriteSets(const Scene& scene);
    void deleteSpriteTextures();
    void bindSprite(const SpriteImage& image);
    void drawBillboards(const std::vector<Billboard>& billboards, QSize size);

    Frame m_frame;
    std::optional<GlPrograms> m_programs;
    QOpenGLVertexArrayObject m_noVertices;
    std::array<GLuint, SpriteUnit> m_textures{};
    std::map<const SpriteImage*, GLuint> m_spriteTextures;
    std::set<std::weak_ptr<const SpriteSet>, std::owner_less<>> m_spriteSets;
    std::weak_ptr<const TextureAtlas> m_uploadedAtlas;
    std::vector<std::array<std::uint32_t, 4>> m_table;
};

} // namespace raymaze
