#pragma once

#include <QImage>

namespace raymaze {

struct Scene;

/// Draws a small picture of a scene that needs none of its art: walls, floor and ceiling in plain
/// tones, with their light and fog. Enlarged, it looks like the scene out of focus.
QImage placeholderOf(const Scene& scene, QSize size);

} // namespace raymaze
