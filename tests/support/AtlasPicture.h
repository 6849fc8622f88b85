#pragma once

#include "render/scene/TextureAtlas.h"

#include <QImage>
#include <QTransform>

namespace raymaze::test {

/// A material's texture the right way round. The atlas stores it by column.
inline QImage textureOf(const TextureAtlas& atlas, MaterialId material, int halvings = 0)
{
    const TextureAtlas::Level& level = atlas.level(halvings, halvings);
    const int side = TextureAtlas::size >> halvings;
    const QTransform transposing(0, 1, 1, 0, 0, 0);
    return QImage(atlas.texels() + level.offsetOf(material, 0), side, side, level.columnBytes,
                  QImage::Format_BGR888)
        .convertToFormat(QImage::Format_RGB32)
        .transformed(transposing);
}

} // namespace raymaze::test
