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
    GlRenderer();
    ~GlRenderer();
    Q_DISABLE_COPY_MOVE(GlRenderer)

    bool isUsable();

    /// Into the framebuffer that is bound. The size is in device pixels.
    void render(const Scene& scene, QSize size);

private:
    enum Unit { Atlas, Columns, Rows, Materials, Lights, SpriteUnit };

    QOpenGLShaderProgram& worldProgram(bool isFiltered);
    void bind(Unit unit);
    void uploadAtlas(const std::shared_ptr<const TextureAtlas>& atlas);
    void uploadFrame();
    void uploadTable(Unit unit);
    void bindSprite(const SpriteImage& image);
    void drawBillboards(QSize size);

    Frame m_frame;
    std::array<QOpenGLShaderProgram, 2> m_worlds; ///< plain and filtered
    QOpenGLShaderProgram m_sprite;
    QOpenGLVertexArrayObject m_noVertices;
    std::array<GLuint, SpriteUnit> m_textures{};
    std::map<const SpriteImage*, GLuint> m_spriteTextures;
    std::weak_ptr<const TextureAtlas> m_uploadedAtlas;
    std::vector<std::array<std::uint32_t, 4>> m_table;
};

} // namespace raymaze
