#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

namespace raymaze::bench {

struct Figure {
    QString key;
    QString what;
    double value = 0;
    QString goal;
};

using Figures = std::vector<Figure>;

/// Work that is timed, and the number of frames or ticks that one call of it does.
struct Contender {
    QString key;
    QString what;
    int units = 1;
    std::function<void()> work;
};

/// Adds each contender's median milliseconds a unit, and returns them by key. The rounds are
/// interleaved, so that a busy moment of the machine slows all alike.
inline std::map<QString, double> race(Figures& figures, const std::vector<Contender>& contenders,
                                      int rounds = 7)
{
    std::map<QString, std::vector<double>> times;
    for (int round = 0; round < rounds; ++round) {
        for (const Contender& contender : contenders) {
            QElapsedTimer timer;
            timer.start();
            contender.work();
            times[contender.key].push_back(double(timer.nsecsElapsed()) / 1e6 / contender.units);
        }
    }
    std::map<QString, double> medians;
    for (const Contender& contender : contenders) {
        std::ranges::sort(times[contender.key]);
        medians[contender.key] = times[contender.key][rounds / 2];
        figures.push_back({contender.key, contender.what, medians[contender.key]});
    }
    return medians;
}

void benchRenderer(Figures& figures);
// These six need a display.
/// Must come first, because it measures the peak memory of this process.
void benchTour(Figures& figures);
void benchEditor(Figures& figures);
void benchGl(Figures& figures);
void benchWindow(Figures& figures);
/// Times another raycaster, if it is installed.
void benchPeer(Figures& figures);
void benchProgram(Figures& figures);

void benchRobots(Figures& figures);
void benchBalance(Figures& figures);
void benchRuns(Figures& figures);
void benchBoards(Figures& figures);
void benchPuzzles(Figures& figures);
void benchRecords(Figures& figures);
void benchPacks(Figures& figures);
void benchImport(Figures& figures);

} // namespace raymaze::bench
