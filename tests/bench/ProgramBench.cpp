#include "tests/bench/Bench.h"
#include "tests/bench/ProcessStatus.h"

#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

namespace raymaze::bench {
namespace {

/// The real program, on a fresh profile.
struct Program {
    explicit Program(const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RAYMAZE_HOME", home.path());
        environment.insert("QT_LOGGING_RULES", "raymaze.frames.debug=true");
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        // Without settings it would show the still screen of the first start.
        QSettings(home.filePath("settings.ini"), QSettings::IniFormat).setValue("sound/volume", 80);
        QElapsedTimer timer;
        timer.start();
        process.start(RAYMAZE_PROGRAM, arguments + QStringList{"-qwindowgeometry", "1920x1080"});
        while (!firstFrameMs && process.waitForReadyRead(10'000)) {
            if (process.readAll().contains("first frame"))
                firstFrameMs = double(timer.elapsed());
        }
    }

    ~Program()
    {
        process.kill();
        process.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Program)

    double hundredthsBusy() const
    {
        const QByteArrayList stat = wordsAboutProcess(process.processId(), "stat");
        return stat.value(13).toDouble() + stat.value(14).toDouble();
    }

    QTemporaryDir home;
    QProcess process;
    std::optional<double> firstFrameMs;
};

} // namespace

void benchProgram(Figures& figures)
{
    std::array<double, 5> times{};
    for (double& time : times)
        time = Program({}).firstFrameMs.value_or(qInf());
    std::ranges::sort(times);
    figures.push_back(
        {"first_frame_ms", "From starting to the home screen", times[2], "under 500"});

    Program program({"--mode", "explore", "--level", "22", "--renderer", "cpu"});
    program.process.waitForFinished(1500);
    const double before = program.hundredthsBusy();
    program.process.waitForFinished(4000);
    const std::optional<double> peak = peakMegabytesOf(program.process.processId());
    if (!peak)
        return;
    figures.push_back({"still_menu_percent", "Share of a core in a still menu",
                       (program.hundredthsBusy() - before) / 4, "under 2"});
    figures.push_back(
        {"resident_mb", "Peak memory, CPU renderer at 1920x1080", *peak, "under 150"});
}

} // namespace raymaze::bench
