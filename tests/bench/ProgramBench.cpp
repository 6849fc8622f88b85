#include "tests/bench/Bench.h"
#include "tests/bench/ProcessStatus.h"

#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

namespace raymaze::bench {
namespace {

/// A program that is started on a fresh profile, and has drawn its first complete frame.
struct Program {
    Program(const QString& path, const QStringList& arguments)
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
        process.start(path, arguments + QStringList{"-qwindowgeometry", "1920x1080"});
        while (!completeFrameMs && process.waitForReadyRead(10'000)) {
            const QByteArray log = process.readAll();
            const double now = double(timer.nsecsElapsed()) / 1e6;
            if (log.contains(" frame") && !firstFrameMs)
                firstFrameMs = now;
            if (log.contains("complete frame"))
                completeFrameMs = now;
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
    std::optional<double> completeFrameMs;
};

void timeStarts(Figures& figures)
{
    constexpr std::size_t rounds = 9;
    std::map<QString, std::vector<double>> times;
    for (std::size_t round = 0; round < rounds; ++round) {
        times["empty_window_ms"].push_back(Program(EMPTY_WINDOW_PROGRAM, {}).firstFrameMs.value());
        times["first_frame_cpu_ms"].push_back(
            Program(RAYMAZE_PROGRAM, {"--renderer", "cpu"}).firstFrameMs.value());
        const Program game(RAYMAZE_PROGRAM, {});
        times["first_frame_ms"].push_back(game.firstFrameMs.value());
        times["complete_frame_ms"].push_back(game.completeFrameMs.value());
    }
    const auto addMedian = [&](const char* key, const char* what) {
        std::ranges::sort(times[key]);
        figures.push_back({key, what, times[key][rounds / 2]});
        return figures.back().value;
    };
    const double empty = addMedian("empty_window_ms", "Starting a Qt program with an empty window");
    const double first = addMedian("first_frame_ms", "From starting to the home screen");
    addMedian("first_frame_cpu_ms", "The same without asking for OpenGL");
    addMedian("complete_frame_ms", "From starting until its backdrop has all its art");
    figures.push_back(
        {"first_frame_ratio", "first_frame_ms / empty_window_ms", first / empty, "at most 2"});
}

} // namespace

void benchProgram(Figures& figures)
{
    timeStarts(figures);

    Program program(RAYMAZE_PROGRAM, {"--mode", "explore", "--level", "22", "--renderer", "cpu"});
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
