#pragma once

#include <QAudioFormat>
#include <QThread>
#include <QTimer>

#include <array>
#include <functional>
#include <future>
#include <span>

class QMediaDevices;

namespace raymaze {

class Mixer;

/// Converts the mixer's stream to the rate, the channels and the sample type that a device asks
/// for. Qt has no call for that. Defined only in a build with Qt Multimedia.
class FormatConverter {
public:
    /// Fills a buffer in the mixer's format: two channels of 16 bits, at the synthesiser's rate.
    using Source = std::function<void(std::span<std::int16_t>)>;

    FormatConverter(Source source, const QAudioFormat& format);

    /// Fills as many whole frames as fit, and returns their size in bytes.
    qsizetype read(std::span<char> bytes);

private:
    using Frame = std::array<float, 2>;

    Frame nextSourceFrame();
    Frame nextResampledFrame();

    Source m_source;
    QAudioFormat m_format;
    std::array<std::int16_t, 128> m_block{};
    std::size_t m_blockPlace = m_block.size();
    // The next frame is interpolated between these two frames of the source.
    Frame m_before{};
    Frame m_after{};
    double m_fraction = 1;
};

/// Plays a mixer on the default audio device, from a thread that no slow frame can hold up. It
/// keeps the device open only while there is something to hear. Defined only in a build with Qt
/// Multimedia.
class Speaker : public QObject {
public:
    explicit Speaker(Mixer& mixer);
    ~Speaker() override;

    /// Connects to the sound system and starts synthesising, so that the first sound need not wait.
    void prepare();

private:
    class Stream;

    void open();
    void followDefaultDevice();

    Mixer& m_mixer;
    QThread m_thread;
    Stream* m_stream;    ///< lives in m_thread
    QTimer m_closeTimer; ///< runs while there is something to hear
    QMediaDevices* m_devices = nullptr;
    std::future<void> m_synthesis; ///< its destructor waits for the synthesis to end
};

} // namespace raymaze
