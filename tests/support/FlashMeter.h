#pragma once

#include <QImage>

#include <cmath>
#include <deque>
#include <vector>

namespace raymaze::test {

/// As WCAG defines it.
inline double relativeLuminance(QRgb colour)
{
    static const auto linear = [] {
        std::array<double, 256> table{};
        for (int level = 0; level < 256; ++level)
            table[level] = level <= 10 ? level / 255.0 / 12.92
                                       : std::pow((level / 255.0 + 0.055) / 1.055, 2.4);
        return table;
    }();
    return 0.2126 * linear[qRed(colour)] + 0.7152 * linear[qGreen(colour)] +
           0.0722 * linear[qBlue(colour)];
}

/// Finds the pixels that flash more than three times in the same second of a film.
class FlashMeter {
public:
    explicit FlashMeter(int framesPerSecond) : m_framesPerSecond(framesPerSecond) {}

    void add(const QImage& frame)
    {
        m_size = frame.size();
        m_pixels.resize(std::size_t(frame.width()) * frame.height());
        for (int index = 0; index < int(m_pixels.size()); ++index)
            follow(m_pixels[index],
                   relativeLuminance(frame.pixel(index % frame.width(), index / frame.width())));
        m_worstShare = std::max(m_worstShare, shareNow());
        ++m_frame;
    }

    /// The largest share that they have had of a region a third of the view wide and high.
    double worstShare() const { return m_worstShare; }

private:
    struct Pixel {
        double lowest = 1;
        double highest = 0;
        int trend = 0;
        std::deque<int> changes; ///< in the last second
    };

    double shareNow() const
    {
        const QSize region = m_size / 3;
        int most = 0;
        for (int top = 0; top + region.height() <= m_size.height(); top += 4) {
            for (int left = 0; left + region.width() <= m_size.width(); left += 4)
                most = std::max(most, flashingIn({{left, top}, region}));
        }
        return double(most) / (region.width() * region.height());
    }

    void follow(Pixel& pixel, double luminance) const
    {
        while (!pixel.changes.empty() && pixel.changes.front() <= m_frame - m_framesPerSecond)
            pixel.changes.pop_front();
        pixel.lowest = std::min(pixel.lowest, luminance);
        pixel.highest = std::max(pixel.highest, luminance);
        const bool rises = pixel.trend <= 0 && luminance - pixel.lowest >= 0.1;
        const bool falls = pixel.trend >= 0 && pixel.highest - luminance >= 0.1;
        if (!rises && !falls)
            return;
        pixel.trend = rises ? 1 : -1;
        pixel.lowest = pixel.highest = luminance;
        pixel.changes.push_back(m_frame);
    }

    int flashingIn(const QRect& region) const
    {
        int count = 0;
        for (int y = region.top(); y <= region.bottom(); ++y) {
            for (int x = region.left(); x <= region.right(); ++x)
                count += m_pixels[y * m_size.width() + x].changes.size() > 6 ? 1 : 0;
        }
        return count;
    }

    int m_framesPerSecond;
    int m_frame = 0;
    double m_worstShare = 0;
    QSize m_size;
    std::vector<Pixel> m_pixels;
};

} // namespace raymaze::test
