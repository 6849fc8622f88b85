#include "tests/bench/Bench.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtEndian>

namespace raymaze::bench {

namespace {

/// A WAD file ends in a directory, whose entries are an offset, a length and a name.
QByteArray lumpOf(const QByteArray& wad, const char* name)
{
    const auto numberAt = [&wad](qsizetype offset) {
        return qFromLittleEndian<qint32>(wad.constData() + offset);
    };
    const qsizetype entry = wad.indexOf(name, numberAt(8)) - 8;
    return entry < 0 ? QByteArray() : wad.mid(numberAt(entry), numberAt(entry + 4));
}

} // namespace

void benchPeer(Figures& figures)
{
    QFile levels("/usr/share/games/doom/freedoom1.wad");
    const QString program = QStandardPaths::findExecutable("dsda-doom", {"/usr/games", "/usr/bin"});
    if (program.isEmpty() || !levels.open(QIODevice::ReadOnly)) {
        qWarning("The part 'peer' needs the packages dsda-doom and freedoom.");
        return;
    }
    const QTemporaryDir home;
    QFile demo(home.filePath("demo1.lmp"));
    if (!demo.open(QIODevice::WriteOnly))
        qFatal("The demo cannot be written.");
    demo.write(lumpOf(levels.readAll(), "DEMO1"));
    demo.close();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", home.path());
    environment.remove("XDG_DATA_HOME");
    // These are its fastest without a graphics card.
    environment.insert("SDL_RENDER_DRIVER", "software");
    environment.insert("SDL_FRAMEBUFFER_ACCELERATION", "0");
    QProcess doom;
    doom.setProcessEnvironment(environment);
    doom.setWorkingDirectory(home.path());
    doom.setProcessChannelMode(QProcess::MergedChannels);
    doom.start(program, {"-iwad", levels.fileName(), "-timedemo", demo.fileName(), "-vidmode", "sw",
                         "-geom", "1920x1080w", "-nosound"});
    doom.waitForFinished(300'000);
    const QString log = QString::fromUtf8(doom.readAll());
    const auto rate = QRegularExpression(R"(([\d.]+) frames per second)").match(log);
    if (!rate.hasMatch())
        qFatal("dsda-doom gave no frame rate:\n%s", qPrintable(log));
    figures.push_back({"dsda_doom_fps", "dsda-doom in a window, with one thread and its own scenes",
                       rate.captured(1).toDouble(), "compare window_fps"});
}

} // namespace raymaze::bench
