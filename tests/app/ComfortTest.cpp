#include "app/games/robots/RobotsPlay.h"
#include "app/menus/dialogs/SettingsDialog.h"
#include "core/formats/RunFile.h"
#include "render/cpu/CpuRenderer.h"
#include "tests/support/Fights.h"
#include "tests/support/FlashMeter.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"
#include "tests/support/Walking.h"

#include <QComboBox>
#include <QPainter>
#include <QSlider>

namespace raymaze::test {
namespace {

constexpr int filmRate = 60;

struct FilmedWindow : GameWindow {
    void start(const char* rows) { start(mazeFrom(rows)); }

    void start(const Maze& maze)
    {
        resize({640, 400});
        window.screens().open(customCourse(maze));
        tap(Qt::Key_Return);
        settle();
    }

    /// The next frame, HUD and all.
    QImage shoot()
    {
        PlayScreen& view = window.screens().play();
        QImage frame =
            renderer
                .render(
                    *view.nextFrame(std::chrono::nanoseconds(std::chrono::seconds(1)) / filmRate),
                    view.size())
                .copy();
        view.render(&frame, {}, {}, QWidget::DrawChildren);
        return frame;
    }

    const RobotsState& robots() const
    {
        return dynamic_cast<const RobotsPlay&>(session().game()).state();
    }

    CpuRenderer renderer;
};

} // namespace

class ComfortTest : public QObject {
    Q_OBJECT

private slots:
    void underReducedMotionAStillSceneStandsStill()
    {
        for (const ReducedMotion wish : {ReducedMotion::On, ReducedMotion::Off}) {
            FilmedWindow game;
            game.profile.settings.set(Setting::HeadBob, 1);
            game.profile.settings.set(Setting::ReducedMotion, int(wish));
            game.start("#########|#S.a..E.#|#..#A####|#########");
            const QRect belowTheClock(0, 70, 640, 290);
            const QImage first = game.shoot().copy(belowTheClock);
            game.pass(0.7);
            QCOMPARE(game.shoot().copy(belowTheClock) == first, wish == ReducedMotion::On);
        }
    }

    void theFlashMeterTellsFourFlashesASecondFromThree()
    {
        for (const int rate : {3, 4}) {
            FlashMeter meter(filmRate);
            for (int index = 0; index < 2 * filmRate; ++index) {
                QImage frame(90, 90, QImage::Format_RGB32);
                frame.fill(Qt::black);
                if (index * rate % filmRate < filmRate / 2)
                    QPainter(&frame).fillRect(40, 40, 15, 30, QColor(95, 95, 95));
                meter.add(frame);
            }
            QCOMPARE(meter.worstShare(), rate == 4 ? 0.5 : 0.0);
        }
    }

    void fireAndHitsStayWithinTheLimitOnFlashes_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<double>("secondsWalked");
        QTest::addColumn<bool>("fires");
        QTest::newRow("at a wall from close by")
            << "######|#S.###|#.####|#E.#R#|######" << 1.0 << true;
        QTest::newRow("at a row of robots") << "##########|#SRRRRRRE#|##########" << 0.0 << true;
        QTest::newRow("under fire")
            << "########|#S.R.R.#|#..R.RR#|#.R.R.E#|########" << 0.0 << false;
        QTest::newRow("both") << "########|#S.R.R.#|#..R.RR#|#.R.R.E#|########" << 0.0 << true;
    }

    void fireAndHitsStayWithinTheLimitOnFlashes()
    {
        QFETCH(QString, rows);
        QFETCH(double, secondsWalked);
        QFETCH(bool, fires);
        FilmedWindow game;
        game.profile.settings.set(Setting::Brightness,
                                  game.profile.settings.highest(Setting::Brightness));
        game.start(qPrintable(rows));
        game.press(Qt::Key_W);
        game.pass(secondsWalked);
        game.release(Qt::Key_W);
        if (fires)
            game.press(Qt::Key_Space);
        FlashMeter meter(filmRate);
        for (int frame = 0; frame < 4 * filmRate && game.session().phase() == Phase::Playing;
             ++frame)
            meter.add(game.shoot().scaledToWidth(160));
        QVERIFY(fires ? game.robots().energy < 70 : game.robots().shield < 50);
        qInfo("Flashing: %.1f%% of the worst region", 100 * meter.worstShare());
        QVERIFY(meter.worstShare() < 0.25);
    }

    void weaponsAndBossesStayWithinTheLimitOnFlashes_data()
    {
        QTest::addColumn<Maze>("maze");
        QTest::addColumn<int>("seconds");
        for (const Weapon weapon : allWeapons) {
            std::map<Square, SquareKind> row;
            for (int x = 3; x < 13; ++x)
                row[{x, 5}] = x % 3 == 0 ? SquareKind::Hunter : SquareKind::Robot;
            Maze maze = fightingHall(row, {{{2, 5}, weaponThing(weapon)}});
            // A dark gun stands out most against ice.
            maze.look = Theme::Glacier;
            QTest::addRow("%s at a row of robots", qPrintable(weaponNames.of(weapon))) << maze << 3;
            const Boss boss = allBosses.at(int(weapon));
            QTest::addRow("%s at the %s", qPrintable(weaponNames.of(weapon)),
                          qPrintable(bossNames.of(boss)))
                << fightingHall({}, {{{2, 5}, weaponThing(weapon)}, {{6, 5}, bossThing(boss)}})
                << 5;
        }
    }

    void weaponsAndBossesStayWithinTheLimitOnFlashes()
    {
        QFETCH(Maze, maze);
        QFETCH(int, seconds);
        FilmedWindow game;
        game.profile.settings.set(Setting::Brightness,
                                  game.profile.settings.highest(Setting::Brightness));
        game.start(maze);
        // These upgrades give the quickest fire, and the most sparks.
        const_cast<RobotsState&>(game.robots()).upgrades = {Upgrade::Frenzy, Upgrade::Ricochet,
                                                            Upgrade::Coil};
        game.press(Qt::Key_W);
        game.pass(0.2);
        game.release(Qt::Key_W);
        game.pass(0.2);
        game.press(Qt::Key_Space);
        FlashMeter meter(filmRate);
        for (int frame = 0; frame < seconds * filmRate && game.session().phase() == Phase::Playing;
             ++frame)
            meter.add(game.shoot().scaledToWidth(160));
        QCOMPARE(game.robots().arsenal.inHand, maze.things.at({2, 5}).weapon);
        QVERIFY(game.robots().arsenal.shots >= 3);
        qInfo("Flashing: %.1f%% of the worst region", 100 * meter.worstShare());
        QVERIFY(meter.worstShare() < 0.25);
    }

    void underReducedMotionTheGunStaysWhereItIs()
    {
        for (const ReducedMotion wish : {ReducedMotion::On, ReducedMotion::Off}) {
            FilmedWindow game;
            game.profile.settings.set(Setting::ReducedMotion, int(wish));
            game.start(fightingHall());
            const QRect stock(400, game.window.screens().play().height() - 40, 120, 40);
            const QImage atRest = game.shoot().copy(stock);
            game.tap(Qt::Key_Space);
            QCOMPARE(game.shoot().copy(stock) == atRest, wish == ReducedMotion::On);
        }
    }

    void aSlowedRunOpensTheNextLevelAndIsKeptApart()
    {
        GameWindow game;
        game.window.screens().open(Course{});
        game.tap(Qt::Key_Return);
        game.profile.settings.set(Setting::GameSpeed, 50);
        game.pass(1);
        QCOMPARE(game.session().game().world().ticks, ticksPerSecond / 2);
        game.profile.settings.set(Setting::GameSpeed, 100);
        walkToTheExit(game, {Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A});
        QCOMPARE(game.profile.records.all().size(), 1U);
        QVERIFY(game.profile.records.best("explore/level/1/assisted"));
        game.tap(Qt::Key_Escape);
        QVERIFY(game.button("Level 2")->isEnabled());
    }

    void theSlowestSpeedIsAQuarter()
    {
        GameWindow game;
        game.window.screens().open(Course{});
        game.tap(Qt::Key_Return);
        game.profile.settings.set(Setting::GameSpeed, 1);
        game.pass(1);
        QCOMPARE(game.session().game().world().ticks, ticksPerSecond / 4);
    }

    void theRedGlowOfAHitCanBeSwitchedOff()
    {
        FilmedWindow game;
        game.start("########|#S...RE#|########");
        for (int frame = 0; frame < 200 && game.robots().shield == 100; ++frame)
            game.pass(0.05);
        game.pass(0.05);
        const auto redAtTheEdge = [&game] { return qRed(game.shoot().pixel(320, 2)); };
        const int withGlow = redAtTheEdge();
        game.profile.settings.set(Setting::HitGlow, 0);
        QCOMPARE_LT(redAtTheEdge(), withGlow - 15);
    }

    void aimAssistTurnsANearMissIntoAHitButNotThroughAWall()
    {
        const auto hits = [](const char* rows, bool isOn) {
            FilmedWindow game;
            game.profile.settings.set(Setting::AimAssist, isOn ? 1 : 0);
            game.start(rows);
            game.tap(Qt::Key_Space);
            game.pass(0.05);
            return game.session().isAssisted() == isOn ? game.robots().robots[0].hitsTaken : -1;
        };
        QCOMPARE(hits("########|#S.....#|#....RE#|########", false), 0);
        QCOMPARE(hits("########|#S.....#|#....RE#|########", true), 1);
        QCOMPARE(hits("########|#S.....#|####.RE#|########", true) +
                     hits("########|#S.....#|#####RE#|########", true),
                 0);
    }

    void assistsAreStoredWithARun()
    {
        Run run{
            RunStart::of(std::make_shared<Maze>(mazeFrom("#####|#SRE#|#####")), Difficulty::Easy)};
        QVERIFY(!parseRun(QString::fromUtf8(runFile(run)))->start.isAssisted());
        run.start.setAimAssist(true);
        run.start.hadHelp = true;
        const RunStart read = parseRun(QString::fromUtf8(runFile(run)))->start;
        QCOMPARE(read.robots, run.start.robots);
        QVERIFY(read.hadHelp);
    }

    void theCentreDotShowsWhenAskedFor()
    {
        FilmedWindow game;
        game.start("######|#S...#|####E#|######");
        const QPoint middle = game.window.screens().play().rect().center();
        QVERIFY(game.shoot().pixelColor(middle) != look::text);
        game.profile.settings.set(Setting::CentreDot, 1);
        QCOMPARE(game.shoot().pixelColor(middle), look::text);
    }

    void onlyAWideFieldOfViewReaches110()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        const SettingsDialog dialog(profile.settings, nullptr);
        auto* slider = dialog.findChild<QSlider*>("view/fieldOfView");
        QCOMPARE(slider->maximum(), 90);
        profile.settings.set(Setting::WideFieldOfView, 1);
        slider->setValue(200);
        profile.settings.save();
        profile.storage.finishWriting();
        QCOMPARE(Profile(scratch.folders()).settings.value(Setting::FieldOfView), 110);
        const Settings::Snapshot wide = profile.settings.snapshot();
        profile.settings.restoreDefaults(SettingsPage::Comfort);
        QCOMPARE(profile.settings.value(Setting::FieldOfView), 90);
        profile.settings.restore(wide);
        QCOMPARE(slider->value(), 110);
    }

    void cancelKeepsWhatWasChosenBeforeTheDialogOpened()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        profile.settings.set(Setting::NumbersOnly, 1);
        SettingsDialog dialog(profile.settings, nullptr);
        profile.settings.set(Setting::CentreDot, 1);
        dialog.reject();
        QVERIFY(profile.settings.isOn(Setting::NumbersOnly));
        QVERIFY(!profile.settings.isOn(Setting::CentreDot));
    }

    void textSizeAndLanguageShowAtOnceInAPausedGameAndCancelUndoesThem()
    {
        FilmedWindow game;
        game.start("######|#S..E#|######");
        game.pass(1);
        const int clockHeight = game.named("Time")->sizeHint().height();
        game.tap(Qt::Key_Escape);
        game.window.showSettings();
        auto* dialog = game.window.findChild<SettingsDialog*>();
        dialog->findChild<QSlider*>("comfort/textSize")->setValue(200);
        dialog->findChild<QComboBox*>("text/language")->setCurrentIndex(int(Language::German));
        game.settle();
        QCOMPARE(dialog->windowTitle(), "Einstellungen");
        QCOMPARE(game.button("Hilfe")->font().pixelSize(), 30);
        QVERIFY(game.named("Zeit")->sizeHint().height() > clockHeight * 17 / 10);
        dialog->reject();
        game.settle();
        QCOMPARE(game.button("Help")->font().pixelSize(), 15);
        QCOMPARE(game.session().game().world().ticks, ticksPerSecond);
    }
};

RAYMAZE_TEST(ComfortTest)

} // namespace raymaze::test

#include "ComfortTest.moc"
