#include "app/sound/FormatConverter.h"

#include "app/sound/Synth.h"

#include <QtEndian>

#include <cmath>
#include <numeric>

namespace raymaze {
namespace {

constexpr float int16Range = 32'768;

/// The value is at least -1, and less than 1.
void storeSample(float value, QAudioFormat::SampleFormat format, char* place)
{
    switch (format) {
    case QAudioFormat::UInt8: qToUnaligned(std::uint8_t(128 + 128 * value), place); break;
    case QAudioFormat::Int16: qToUnaligned(std::int16_t(value * int16Range), place); break;
    case QAudioFormat::Int32: qToUnaligned(std::int32_t(std::ldexp(value, 31)), place); break;
    case QAudioFormat::Float: qToUnaligned(value, place); break;
    case QAudioFormat::Unknown:
    case QAudioFormat::NSampleFormats: break;
    }
}

} // namespace

QAudioFormat mixerFormat()
{
    QAudioFormat format;
    format.setSampleRate(samplesPerSecond);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

FormatConverter::FormatConverter(Source source, const QAudioFormat& format)
    : m_source(std::move(source)), m_format(format)
{}

qsizetype FormatConverter::read(std::span<char> bytes)
{
    const int channels = m_format.channelCount();
    const int frames = m_format.framesForBytes(int(bytes.size()));
    char* place = bytes.data();
    for (int count = 0; count < frames; ++count) {
        Frame frame = nextResampledFrame();
        if (channels == 1)
            frame[0] = std::midpoint(frame[0], frame[1]);
        // Every layout with more channels begins with front left and front right.
        for (int channel = 0; channel < channels; ++channel) {
            storeSample(channel < 2 ? frame[channel] : 0, m_format.sampleFormat(), place);
            place += m_format.bytesPerSample();
        }
    }
    return place - bytes.data();
}

FormatConverter::Frame FormatConverter::nextSourceFrame()
{
    if (m_blockPlace == m_block.size()) {
        m_source(m_block);
        m_blockPlace = 0;
    }
    const Frame frame{float(m_block[m_blockPlace]) / int16Range,
                      float(m_block[m_blockPlace + 1]) / int16Range};
    m_blockPlace += 2;
    return frame;
}

FormatConverter::Frame FormatConverter::nextResampledFrame()
{
    m_fraction += double(samplesPerSecond) / m_format.sampleRate();
    while (m_fraction >= 1) {
        m_fraction -= 1;
        m_before = m_after;
        m_after = nextSourceFrame();
    }
    return {std::lerp(m_before[0], m_after[0], float(m_fraction)),
            std::lerp(m_before[1], m_after[1], float(m_fraction))};
}

} // namespace raymaze
