#include "app/games/maze/PlayScreen.h"
#include "app/games/uncanny/BoardPanels.h"
#include "app/games/uncanny/UncannyScreen.h"
#include "app/menus/dialogs/SettingsDialog.h"
#include "app/shell/Devices.h"
#include "core/expedition/Floors.h"
#include "core/formats/MazeFile.h"
#include "core/pack/Pack.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/Definitions.h"
#include "core/wording/Samples.h"
#include "render/view/CpuView.h"
#include "tests/bench/Bench.h"
#include "tests/bench/ProcessStatus.h"
#include "tests/bench/RunningGame.h"

#include <QTabBar>

namespace raymaze::bench {

namespace {

using namespace std::chrono_literals;

double millisecondsOf(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

Course mazeWithDoorsAndRobots()
{
    Maze maze = *parseMaze(R"(
        ###########
        #S.a.A..b.#
        #########B#
        #..R......#
        #.#########
        #..c.C...E#
        ###########)");
    return customCourse(std::move(maze));
}

/// One window, from its first game on. Nothing of it has been seen or heard before.
class Tour {
public:
    Tour()
    {
        m_counter.showWindow();
        m_game.window.screens().show(Menu::Home);
        runEventsFor(1s);
    }

    /// From the first step, past a record that is saved, to the result.
    void timeFrames(Figures& figures)
    {
        m_game.profile.settings.set(Setting::Difficulty, int(Difficulty::Easy));
        m_game.start(mazeWithDoorsAndRobots());
        waitForPicture();
        std::vector<double> times;
        QElapsedTimer sinceFrame;
        sinceFrame.start();
        m_afterFrame = [&] {
            if (!play().isMoving())
                return;
            times.push_back(millisecondsOf(sinceFrame));
            sinceFrame.start();
            m_game.steer();
        };
        runEventsUntil([this] { return !play().isMoving(); });
        m_afterFrame = [] {};
        if (play().session()->game().world().outcome != Outcome::Won)
            qFatal("The benchmark's player has not reached the exit.");

        std::ranges::sort(times);
        const double median = times[times.size() / 2];
        const double slow = times[times.size() * 99 / 100];
        figures.insert(
            figures.end(),
            {{"frame_median_ms", "A frame of a game with doors and a robot", median},
             {"frame_p99_ms", "The 99th percentile of those frames", slow},
             {"frame_p99_ratio", "frame_p99_ms / frame_median_ms", slow / median, "at most 2"},
             {"frame_worst_ms", "The slowest of them", times.back(), "under 16"}});
    }

    void timeChangeOfTheme(Figures& figures)
    {
        QElapsedTimer whole;
        whole.start();
        QElapsedTimer sinceEvent = whole;
        double longest = 0;
        QTimer pulse;
        pulse.callOnTimeout([&] {
            longest = std::max(longest, millisecondsOf(sinceEvent));
            sinceEvent.start();
        });
        pulse.start(1ms);
        std::optional<double> firstPicture;
        m_afterFrame = [&] { firstPicture = firstPicture.value_or(millisecondsOf(whole)); };
        m_game.window.screens().open(Course{Mode::Explore, Level{22}});
        waitForPicture();
        m_afterFrame = [] {};
        figures.insert(
            figures.end(),
            {{"theme_placeholder_ms", "From choosing a level to its placeholder",
              firstPicture.value()},
             {"theme_change_ms", "The same to its complete picture", millisecondsOf(whole)},
             {"theme_stall_ms", "The longest that the window is busy meanwhile", longest}});
    }

    void visitEveryTheme()
    {
        // The levels take turns with the themes, apart from the garden.
        for (const int level : {19, 20, 21, 22}) {
            for (const Mode mode : {Mode::Explore, Mode::Robots})
                visit({mode, Level{level}});
        }
        visitSettings();
        Maze garden = *mazeOf({Mode::Explore, Level{22}});
        garden.look = Theme::Garden;
        visit(customCourse(std::move(garden)));
    }

    /// They have the most materials, and every kind of robot.
    void visitCampaigns()
    {
        for (const Mode mode : {Mode::Explore, Mode::Robots}) {
            for (const PackItem& item : BuiltInPacks::at(BuiltInPacks::campaignOf(mode))->items)
                visit(customCourse(*item.maze()));
            visitSettings();
        }
    }

    void visitHouseAndExpedition()
    {
        for (const PackItem& item : BuiltInPacks::at(BuiltInPacks::house)->items) {
            if (const Maze* maze = item.maze())
                visit(customCourse(*maze));
        }
        for (int floor = 0; floor < floorsOfAnExpedition; ++floor)
            visit(customCourse(expeditionFloor(1, Difficulty::Hard, floor)));
        visitSettings();
    }

    void visitUncanny()
    {
        m_game.profile.progress.add({.hasSeenPictureNotice = true});
        m_game.window.screens().open(generatedGame(6, 7, {}).value());
        UncannyScreen& screen = m_game.window.screens().uncanny();
        emit screen.findChild<BoardStartPanel*>()->startRequested();
        runEventsFor(200ms);
        screen.perform(Action::SwitchView);
        waitForPicture();
        if (!screen.isMoving())
            qFatal("The benchmark's player is not walking the board.");
        visitSettings();
    }

private:
    PlayScreen& play() { return m_game.window.screens().play(); }

    /// Of the game, and of any preview.
    void waitForPicture()
    {
        runEventsFor(1ms);
        runEventsUntil([this] {
            return std::ranges::none_of(m_game.window.findChildren<QWidget*>(),
                                        [](QWidget* widget) {
                                            const auto* view = dynamic_cast<const CpuView*>(widget);
                                            return view && view->waitsForArt();
                                        });
        });
        runEventsFor(15ms);
    }

    void visit(const Course& course)
    {
        m_game.start(course);
        waitForPicture();
        runEventsFor(100ms);
    }

    void visitSettings()
    {
        m_game.window.showSettings();
        auto* dialog = m_game.window.findChild<SettingsDialog*>();
        auto* tabs = dialog->findChild<QTabBar*>();
        for (int page = 0; page < tabs->count(); ++page) {
            tabs->setCurrentIndex(page);
            waitForPicture();
        }
        delete dialog;
    }

    RunningGame m_game{RendererKind::Cpu};
    Devices m_devices{m_game.window};
    std::function<void()> m_afterFrame = [] {};
    FrameCounter m_counter{m_game.window, [this] { m_afterFrame(); }};
};

} // namespace

void benchTour(Figures& figures)
{
    Tour tour;
    tour.timeFrames(figures);
    tour.timeChangeOfTheme(figures);
    tour.visitEveryTheme();
    tour.visitUncanny();
    const std::optional<double> peak = peakMegabytesOf(QCoreApplication::applicationPid());
    if (!peak)
        return;
    figures.push_back({"tour_resident_mb", "Peak memory over all games, themes and settings", *peak,
                       "under 130"});
    tour.visitCampaigns();
    figures.push_back({"campaign_resident_mb", "The same after every maze of the campaigns",
                       peakMegabytesOf(QCoreApplication::applicationPid()).value(), "under 150"});
    tour.visitHouseAndExpedition();
    figures.push_back({"expedition_resident_mb", "The same after The House and an expedition",
                       peakMegabytesOf(QCoreApplication::applicationPid()).value(), "under 150"});
}

} // namespace raymaze::bench
