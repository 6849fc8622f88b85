#include "app/games/maze/PlanView.h"
#include "app/games/robots/RobotsPlay.h"
#include "app/games/watch/Playback.h"
#include "app/games/watch/WatchScreen.h"
#include "app/widgets/Readout.h"
#include "core/course/PlayerProgress.h"
#include "core/formats/RunFile.h"
#include "core/wording/FightWords.h"
#include "tests/support/Expeditions.h"
#include "tests/support/Fights.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"
#include "tests/support/VirtualPad.h"

#include <QClipboard>
#include <QJsonDocument>
#include <QSlider>

namespace raymaze::test {
namespace {

const RobotsState& fightOf(const GameWindow& game)
{
    return dynamic_cast<const RobotsPlay&>(game.session().game()).state();
}

QString readout(const GameWindow& game, const QString& caption)
{
    for (const Readout* found : game.window.findChildren<Readout*>()) {
        if (found->accessibleName() == caption)
            return found->value();
    }
    return {};
}

Course firstExpedition()
{
    return expeditionCourse(1, Difficulty::Easy);
}

} // namespace

class ExpeditionWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theChoiceOfAnUpgradeIsTakenUpAgainAndLeadsToTheNextFloor()
    {
        GameWindow game;
        saveExpeditionAt(game, firstExpedition(), isAtAChoice);
        openAndActivate(game, firstExpedition());
        game.tap(Qt::Key_Return);
        const std::vector<Upgrade> offer = fightOf(game).offer;
        const int ticks = fightOf(game).world.ticks;
        // Neither time, nor a pause, nor leaving gets round the choice.
        game.pass(1);
        game.tap(Qt::Key_Escape);
        game.button("Menu")->click();
        openAndActivate(game, ResumeRequest{saveName(firstExpedition())});
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape, Qt::Key_Escape})
            game.tap(key);
        game.settle();
        QCOMPARE(fightOf(game).world.ticks, ticks);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), FightWords::name(offer.at(0)));

        game.tap(Qt::Key_Down);
        game.tap(Qt::Key_Return);
        game.pass(0.5);
        QCOMPARE(game.session().phase(), Phase::Playing);
        QCOMPARE(fightOf(game).upgrades, std::vector{offer.at(1)});
        QCOMPARE(readout(game, "Expedition"), "Floor 2 of 9");
        QCOMPARE(game.session().game().mazeNow().grid.width(),
                 startOf(firstExpedition()).laterFloors[0]->grid.width());
    }

    void anExpeditionLeftInABossFightGoesOnThereAndRestartsOnTheFirstFloor()
    {
        GameWindow game;
        game.profile.settings.set(Setting::Difficulty, int(Difficulty::Easy));
        saveExpeditionAt(game, firstExpedition(), [](const RobotsState& state) {
            return std::ranges::any_of(state.robots, [](const Robot& robot) {
                return robot.isBoss() && robot.glowTicks > 0;
            });
        });
        game.window.screens().showGame(Game::Robots);
        game.button("Continue the expedition")->click();
        activate(game.window);
        game.tap(Qt::Key_Return);
        game.pass(0.5);
        QVERIFY(game.named("Sealed exit")->accessibleDescription().startsWith("The Overseer"));
        const Run left = game.session().run();
        game.window.screens().show(Menu::Home);
        const auto saved =
            Profile(game.storedFolders()).savedGames.find(saveName(firstExpedition()));
        QCOMPARE(saved->maze()->run.commands, left.commands);
        QCOMPARE(playThrough(saved->maze()->run).robots()->floor, 2);

        openAndActivate(game, firstExpedition());
        game.tap(Qt::Key_R);
        game.button("Restart")->click();
        game.pass(0.1);
        QCOMPARE(readout(game, "Expedition"), "Floor 1 of 9");
        QVERIFY(fightOf(game).upgrades.empty());
    }

    void aDefeatIsARecordAndCanBeSharedAndWatchedAcrossItsFloors()
    {
        GameWindow game;
        saveExpeditionAt(game, firstExpedition(), [](const RobotsState& state) {
            return state.floor == 1 && std::ranges::any_of(state.robots, &Robot::glowTicks);
        });
        openAndActivate(game, firstExpedition());
        game.tap(Qt::Key_Return);
        game.pass(150);
        QCOMPARE(readout(game, "Floors"), "1 of 9");
        QVERIFY(game.named("Accuracy") && game.named("Secrets") && game.label("Upgrades: "));
        QCOMPARE(QApplication::focusWidget(), game.button("New expedition"));
        QCOMPARE(game.profile.records.best("robots/expedition/easy/free/9").value().score,
                 game.session().game().result().score);
        QVERIFY(game.profile.savedGames.names().isEmpty());
        game.button("Share result")->click();
        const QString shared = QGuiApplication::clipboard()->text();
        QVERIFY2(shared.contains("Floor 2 of 9"), qPrintable(shared));
        QCOMPARE(saveName(std::get<Course>(*findShareCode(shared))), saveName(firstExpedition()));

        game.profile.settings.set(Setting::FromAbove, 1);
        game.button("Watch")->click();
        WatchScreen& watching = game.window.screens().watching();
        auto* place = watching.findChild<QSlider*>();
        for (const int tick : {1, place->maximum() - 1, 2}) {
            place->setValue(tick);
            watching.nextFrame({});
            QVERIFY(!watching.grab().isNull());
            QCOMPARE(watching.playback()->game().stage(),
                     tick > 2 ? "Floor 2 of 9" : "Floor 1 of 9");
        }
    }

    void weaponsAreChangedByKeyWheelGamepadAndTouch()
    {
        GameWindow game;
        VirtualPad pad(game.window.controls().gamepad());
        game.window.screens().open(customCourse(fightingHall(
            {}, {{{2, 5}, weaponThing(Weapon::Spread)}, {{3, 5}, weaponThing(Weapon::Lance)}})));
        game.tap(Qt::Key_Return);
        game.press(Qt::Key_W);
        game.pass(1);
        game.release(Qt::Key_W);
        QVERIFY(game.label("Q: Next weapon"));
        const auto inHand = [&game] {
            game.pass(0.05);
            return fightOf(game).arsenal.inHand;
        };
        game.tap(Qt::Key_Q);
        QCOMPARE(inHand(), Weapon::Blaster);
        game.tap(Qt::Key_3);
        QCOMPARE(inHand(), Weapon::Lance);
        QWheelEvent away({9, 9}, {9, 9}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&game.window.screens().play(), &away);
        QCOMPARE(inHand(), Weapon::Spread);
        pad.tap(PadButton::LeftBumper);
        QCOMPARE(inHand(), Weapon::Blaster);

        game.fingers().press(0, {50, 300});
        game.fingers().release(0, {50, 300});
        const QWidget* button = game.named("Next weapon");
        const QPoint middle = button->mapTo(&game.window, button->rect().center());
        game.fingers().press(0, middle);
        game.fingers().release(0, middle);
        QCOMPARE(inHand(), Weapon::Spread);
        QCOMPARE(playThrough(game.session().run()).robots()->arsenal, fightOf(game).arsenal);
    }

    void aPlayerWhoLeavesASealBehindAGateIsTold_data()
    {
        QTest::addColumn<bool>("isBoss");
        QTest::newRow("a generator") << false;
        QTest::newRow("a boss that sleeps") << true;
    }

    void aPlayerWhoLeavesASealBehindAGateIsTold()
    {
        QFETCH(bool, isBoss);
        GameWindow game;
        Maze maze = mazeFrom("########|#.S>..E#|#.######|#.######|########");
        maze.mode = Mode::Robots;
        maze.things[{1, 3}] = isBoss ? bossThing(Boss::Overseer) : Thing{ThingKind::Generator};
        game.window.screens().open(customCourse(maze));
        game.tap(Qt::Key_Return);
        game.press(Qt::Key_W);
        game.pass(3);
        QVERIFY(game.session().isStranded());
    }

    void theMapCrossesOutAnExitWhileItIsSealed()
    {
        const auto mapOf = [](const Things& things) {
            Maze maze = mazeFrom("#########|#SE#....#|#.......#|#########");
            maze.mode = Mode::Robots;
            maze.things = things;
            RobotsPlay game(RunStart::of(std::make_shared<Maze>(maze), Difficulty::Easy));
            game.tick({});
            PlanView map(game, PlanView::Extent::Walked);
            map.resize(300, 300);
            return map.grab().toImage();
        };
        QVERIFY(mapOf({{{7, 1}, {ThingKind::Generator}}}) != mapOf({}));
    }

    void theCommandLinePlaysAnExpedition()
    {
        const CliResult played = cli("autoplay --expedition 1 --difficulty easy --pacifist -o -");
        QCOMPARE(played.status, 0);
        const QJsonDocument summary =
            QJsonDocument::fromJson(cli("replay - --json", played.output).output);
        QCOMPARE(summary["floors"].toInt(-1), 1);
        QCOMPARE(saveName(courseOf(*parseRun(QString::fromUtf8(played.output)))),
                 saveName(firstExpedition()));
        QCOMPARE(cli("check -", played.output).status, 0);
        QVERIFY(cli("autoplay -o -").messages.contains("either a file or --expedition"));
        QCOMPARE(cli("autoplay maze.raymaze --expedition 1 -o -").status, 2);
        QCOMPARE(cli("autoplay --expedition many -o -").status, 2);
    }
};

RAYMAZE_TEST(ExpeditionWindowTest)

} // namespace raymaze::test

#include "ExpeditionWindowTest.moc"
