#include "app/devices/sound/Speaker.h"

#include "app/devices/sound/Mixer.h"
#include "app/devices/sound/Synth.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QtEndian>

#include <cmath>
#include <numeric>

namespace raymaze {
namespace {

constexpr float int16Range = 32'768;

/// Writes one sample in a device's format. The value is at least -1, and less than 1.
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

QAudioFormat mixerFormat()
{
    QAudioFormat format;
    format.setSampleRate(samplesPerSecond);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace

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

/// The endless stream from which an audio sink pulls the mixer's samples.
class Speaker::Stream : public QIODevice {
public:
    explicit Stream(Mixer& mixer) : m_mixer(mixer)
    {
        std::ignore = QIODevice::open(ReadOnly | Unbuffered);
    }

    ~Stream() override { stop(); }
    Q_DISABLE_COPY_MOVE(Stream)

    /// Starts playing on a device, unless it is playing there already.
    void playOn(const QAudioDevice& device)
    {
        if (m_sink && m_sink->state() != QAudio::StoppedState && device.id() == m_deviceId)
            return;
        stop();
        const QAudioFormat format =
            device.isFormatSupported(mixerFormat()) ? mixerFormat() : device.preferredFormat();
        if (!format.isValid())
            return;
        m_deviceId = device.id();
        m_converter.emplace([this](std::span<std::int16_t> block) { m_mixer.mix(block); }, format);
        // With under 60 ms, Qt 6.4 never gives PulseAudio enough to begin.
        m_bufferBytes = format.bytesForDuration(80'000);
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->setBufferSize(m_bufferBytes);
        m_sink->start(this);
    }

    void stop()
    {
        // Qt 6.4 aborts if a sink that is destroyed while it plays still has a refill queued.
        if (m_sink)
            m_sink->stop();
        m_sink.reset();
    }

    bool isSequential() const override { return true; }
    // Without this, a sink takes the stream to have ended.
    qint64 bytesAvailable() const override { return m_bufferBytes; }

protected:
    qint64 readData(char* data, qint64 most) override
    {
        const qint64 bytes = m_converter->read({data, std::size_t(most)});
#ifdef Q_OS_LINUX
        // The device may have gone while the block was mixed. If Qt 6.4 writes to it then, it
        // keeps PulseAudio locked for good, and the program cannot even quit.
        if (m_sink && m_sink->bytesFree() < 0)
            return 0;
#endif
        return bytes;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    Mixer& m_mixer;
    QByteArray m_deviceId;
    qint32 m_bufferBytes = 0;
    std::optional<FormatConverter> m_converter;
    std::unique_ptr<QAudioSink> m_sink;
};

Speaker::Speaker(Mixer& mixer) : m_mixer(mixer), m_stream(new Stream(mixer))
{
    m_stream->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_stream, &QObject::deleteLater);
    m_thread.start(QThread::TimeCriticalPriority);

    connect(&mixer, &Mixer::sounding, this, &Speaker::open);
    // Music waits for prepare(), so that it does not hold up the first frame.
    connect(&mixer, &Mixer::soundtrackBegun, this, [this] {
        if (m_devices)
            open();
    });
    m_closeTimer.setInterval(std::chrono::seconds(10));
    m_closeTimer.callOnTimeout(this, [this] {
        // Without a device the sounds pile up, and they must not all play once one appears.
        m_mixer.silence();
        if (m_mixer.playsSoundtrack())
            return;
        m_closeTimer.stop();
        QMetaObject::invokeMethod(m_stream, [this] { m_stream->stop(); });
    });
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::open()
{
    const bool isOpen = m_closeTimer.isActive();
    m_closeTimer.start();
    if (isOpen)
        return;
    prepare();
    followDefaultDevice();
}

void Speaker::prepare()
{
    if (m_devices)
        return;
    m_synthesis = std::async(std::launch::async, &Mixer::prepareSounds, &m_mixer);
    m_devices = new QMediaDevices(this);
    // The call is queued, because Qt signals from the sound system's thread with its list locked.
    connect(m_devices, &QMediaDevices::audioOutputsChanged, this, &Speaker::followDefaultDevice,
            Qt::QueuedConnection);
    // The first query connects to the sound system.
    std::ignore = QMediaDevices::defaultAudioOutput();
#ifdef Q_OS_LINUX
    // Qt 6.4 keeps its list of PulseAudio's devices up to date, but never sends that signal.
    auto* poll = new QTimer(this);
    poll->callOnTimeout(this, &Speaker::followDefaultDevice);
    poll->start(std::chrono::seconds(1));
#endif
    if (m_mixer.playsSoundtrack())
        open();
}

void Speaker::followDefaultDevice()
{
    if (!m_closeTimer.isActive())
        return;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    QMetaObject::invokeMethod(m_stream, [this, device] { m_stream->playOn(device); });
}

} // namespace raymaze
