#include "app/sound/Speaker.h"

#include "app/sound/Mixer.h"
#include "app/sound/Synth.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace raymaze {

class Speaker::Stream : public QIODevice {
public:
    explicit Stream(Mixer& mixer) : m_mixer(mixer)
    {
        std::ignore = QIODevice::open(ReadOnly | Unbuffered);
    }

    void playOn(const QAudioDevice& device)
    {
        QAudioFormat format;
        format.setSampleRate(samplesPerSecond);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->setBufferSize(bufferBytes);
        m_sink->start(this);
    }
    void stop() { m_sink.reset(); }

    bool isSequential() const override { return true; }
    // Without this, a sink takes the stream to have ended.
    qint64 bytesAvailable() const override { return bufferBytes; }

protected:
    qint64 readData(char* data, qint64 most) override
    {
        const qint64 bytes = most / frameBytes * frameBytes;
        m_mixer.mix(
            {reinterpret_cast<std::int16_t*>(data), std::size_t(bytes) / sizeof(std::int16_t)});
        return bytes;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    static constexpr int frameBytes = 2 * sizeof(std::int16_t);
    // With under 60 ms, Qt 6.4 never gives PulseAudio enough to begin.
    static constexpr int bufferBytes = frameBytes * samplesPerSecond * 80 / 1000;

    Mixer& m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
};

Speaker::Speaker(Mixer& mixer) : m_mixer(mixer), m_stream(new Stream(mixer))
{
    m_stream->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_stream, &QObject::deleteLater);
    m_thread.start(QThread::TimeCriticalPriority);

    connect(&mixer, &Mixer::sounding, this, &Speaker::open);
    m_closeTimer.setInterval(std::chrono::seconds(10));
    m_closeTimer.callOnTimeout(this, [this] {
        // With no device nothing has been played, and it must not all come out once there is one.
        m_mixer.silence();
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
    if (const QAudioDevice device = QMediaDevices::defaultAudioOutput(); !device.isNull())
        QMetaObject::invokeMethod(m_stream, [this, device] { m_stream->playOn(device); });
}

} // namespace raymaze
