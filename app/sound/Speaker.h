#pragma once

#include <QThread>
#include <QTimer>

#include <future>

class QMediaDevices;

namespace raymaze {

class Mixer;

/// Plays a mixer on whichever audio device is the default, from a thread that no slow frame can
/// hold up. It has the device only while there is something to hear. Defined only in a build with
/// Qt Multimedia.
class Speaker : public QObject {
public:
    explicit Speaker(Mixer& mixer);
    ~Speaker() override;

    /// Connects to the sound system, which takes a moment. Or the first sound would have to.
    void prepare();

private:
    class Stream;

    void open();
    void followDefaultDevice();

    Mixer& m_mixer;
    QThread m_thread;
    Stream* m_stream;    ///< lives in the thread
    QTimer m_closeTimer; ///< runs while there is something to hear
    QMediaDevices* m_devices = nullptr;
    std::future<void> m_synthesis; ///< waits for its end when it is destroyed
};

} // namespace raymaze
