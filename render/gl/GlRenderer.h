#pragma once

#include "render/frame/Frame.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <map>

namespace raymaze {

/// Shades a Frame with GLSL 3.30. One context must be current for all of its life's calls, the
/// constructor and destructor included.
class GlRenderer : private QOpenGLExtraFunctions {
public:
    /// Nearest gives the CPU renderer's picture.
    enum class Filtering { Nearest, Smooth };

    explicit GlRenderer(Filtering filtering = Filtering::Smooth);
    ~GlRenderer();
    Q_DISABLE_COPY_MOVE(GlRenderer)

    bool isUsable() const { return m_world.isLinked() && m_sprite.isLinked(); }

    /// Into the framebuffer that is bound. The size is in device pixels.
    void render(const Scene& scene, QSize size);

private:
    enum Unit { Atlas, Columns, Rows, Materials, Lights, SpriteUnit };

    void bind(Unit unit);
    void uploadAtlas(const std::shared_ptr<const TextureAtlas>& atlas);
    void uploadFrame();
    void uploadTable(Unit unit);
    void bindSprite(const SpriteImage& image);
    void drawBillboards(QSize size);

    Frame m_frame;
    QOpenGLShaderProgram m_world;
    QOpenGLShaderProgram m_sprite;
    QOpenGLVertexArrayObject m_noVertices;
    std::array<GLuint, SpriteUnit> m_textures{};
    std::map<const SpriteImage*, GLuint> m_spriteTextures;
    std::weak_ptr<const TextureAtlas> m_uploadedAtlas;
    std::vector<std::array<std::uint32_t, 4>> m_table;
};

} // namespace raymaze
