#include "render/art/Noise.h"

#include "core/base/Random.h"

namespace raymaze {

float scatter(int first, int second)
{
    return float(
        Random(RandomStream::Decoration, Seed(first) * 65'599 + Seed(second)).within(0, 1));
}

Noise::Noise(int widestPeriod, int octaves)
    : m_values(std::size_t(TextureAtlas::size) * TextureAtlas::size)
{
    constexpr int size = TextureAtlas::size;
    Random random(RandomStream::Decoration, Seed(widestPeriod));
    float strength = 0.7F;
    for (int period = widestPeriod; octaves-- > 0; period /= 2, strength *= 0.58F) {
        const int knots = size / period;
        const auto ease = [&](int offset) { return smoothStep(0, float(period), float(offset)); };

        // Interpolating along each row of knots first leaves only one blend for each texel.
        std::vector<float> lines(std::size_t(knots) * size);
        std::vector<float> heights(knots);
        for (int line = 0; line < knots; ++line) {
            std::ranges::generate(heights,
                                  [&] { return float(random.within(-strength, strength)); });
            for (int x = 0; x < size; ++x) {
                const float left = heights[x / period];
                lines[line * size + x] =
                    left + (heights[(x / period + 1) % knots] - left) * ease(x % period);
            }
        }
        for (int y = 0; y < size; ++y) {
            const float* above = &lines[std::size_t(y / period) * size];
            const float* below = &lines[std::size_t((y / period + 1) % knots) * size];
            const float share = ease(y % period);
            for (int x = 0; x < size; ++x)
                m_values[y * size + x] =
                    std::int16_t(m_values[y * size + x] +
                                 int(unit * (above[x] + (below[x] - above[x]) * share)));
        }
    }
}

const Noise& Noise::coarse()
{
    static const Noise noise(128, 5);
    return noise;
}

const Noise& Noise::medium()
{
    static const Noise noise(32, 4);
    return noise;
}

const Noise& Noise::fine()
{
    static const Noise noise(4, 2);
    return noise;
}

} // namespace raymaze
