#pragma once

#include "render/frame/Frame.h"
#include "render/gl/GlSupport.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLVertexArrayObject>

#include <map>
#include <optional>
#include <set>

namespace raymaze {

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
    void drawBillboards(QSize size);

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
