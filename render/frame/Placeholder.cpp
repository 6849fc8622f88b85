#include "render/frame/Placeholder.h"

#include "render/frame/Frame.h"
#include "render/scene/Pixels.h"

namespace raymaze {

QImage placeholderOf(const Scene& scene, QSize size)
{
    const auto frame = std::make_unique<Frame>();
    frame->prepareWithoutSprites(scene, size);
    const Tones& tones = scene.atmosphere.tones;
    const auto shaded = [](QRgb tone, Colour light, QRgb fog) {
        return (Colour::hex(tone) * light + Colour::hex(fog)).packed();
    };
    return generateImage(size, QImage::Format_RGB32, [&](int x, int y) {
        const Column& column = frame->columns()[x];
        if (const float below = float(y) + 0.5F - column.top; below >= 0 && below < column.height)
            return shaded(tones.wall, unpackLight(column.shade.light), column.shade.fog);
        const Row& row = frame->rows()[y];
        const Colour light =
            row.isSky
                ? Colour::grey(1)
                : unpackLight(frame->lightMap().at(row.x + row.xStep * x, row.y + row.yStep * x));
        return shaded(row.isCeiling ? tones.ceiling : tones.floor,
                      light * (float(row.visibility) / 256), row.fog);
    });
}

} // namespace raymaze
