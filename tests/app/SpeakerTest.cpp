#include "app/devices/sound/Speaker.h"

#include "app/devices/sound/Mixer.h"
#include "tests/support/Programs.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"

#include <QProcess>

namespace raymaze::test {
namespace {

/// A PulseAudio server of the test's own, whose one device is a pipe. Nothing is heard in the room.
class SoundServer {
public:
    SoundServer()
    {
        const QString socket = m_folder.filePath("socket");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, m_folder.path());
        m_server.setProcessEnvironment(environment);
        m_server.start(
            "pulseaudio",
            {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
             "--load=module-native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0 socket=" +
                 socket});
        if (!QTest::qWaitFor([&] { return QFile::exists(socket); }, 30'000))
            qFatal("PulseAudio did not start: %s", m_server.readAllStandardError().constData());

        qputenv("PULSE_SERVER", "unix:" + socket.toLocal8Bit());
        plugIn("first");
    }

    ~SoundServer()
    {
        m_server.terminate();
        m_server.waitForFinished();
        m_listener.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(SoundServer)

    /// Takes the one device away, and then adds another.
    void swapDevice()
    {
        QProcess::execute("pactl", {"unload-module", "module-pipe-sink"});
        m_listener.waitForFinished();
        m_listener.readAll();
        m_heard.clear();
        plugIn("second");
    }

    /// The highest sample so far, from 0 to 1. The left channel is 0, and the right one 1.
    double peakOf(int channel)
    {
        m_heard += m_listener.readAll();
        const std::span samples(reinterpret_cast<const std::int16_t*>(m_heard.constData()),
                                m_heard.size() / sizeof(std::int16_t));
        int peak = 0;
        for (std::size_t index = channel; index < samples.size(); index += 2)
            peak = std::max(peak, std::abs(samples[index]));
        return peak / 32'768.0;
    }

private:
    void plugIn(const QString& name)
    {
        const QString pipe = m_folder.filePath(name);
        if (QProcess::execute("pactl", {"load-module", "module-pipe-sink", "sink_name=" + name,
                                        "use_system_clock_for_timing=yes", "format=s16le",
                                        "channels=2", "file=" + pipe}) != 0)
            qFatal("PulseAudio did not make a device");
        m_listener.start("cat", {pipe});
    }

    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_listener;
    QByteArray m_heard;
};

} // namespace

class SpeakerTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundReachesTheDeviceOnItsOwnSideAndFollowsToAnother()
    {
        RAYMAZE_NEEDS_PROGRAM("pulseaudio");
        SoundServer server;
        const Scratch scratch;
        const Profile profile(scratch.folders());
        Mixer mixer(profile.settings);
        const Speaker speaker(mixer);

        // Facing east, with the robot to the south.
        mixer.play(Sound::RobotWarns, Bearing::of({0, 2}, {}, {1, 0}, rangeOf(Sound::RobotWarns)));
        QTRY_VERIFY_WITH_TIMEOUT(server.peakOf(1) > 0.05, 30'000);
        QVERIFY(server.peakOf(0) < server.peakOf(1) / 3);

        // The hum never ends, so the speaker would never open a device by itself again.
        QTimer frames;
        frames.callOnTimeout([&mixer] { mixer.setHum({}); });
        frames.start(50);
        server.swapDevice();
        QTRY_VERIFY_WITH_TIMEOUT(server.peakOf(0) > 0.02, 30'000);
    }
};

RAYMAZE_TEST(SpeakerTest)

} // namespace raymaze::test

#include "SpeakerTest.moc"
