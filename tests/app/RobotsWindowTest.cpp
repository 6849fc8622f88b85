#include "app/games/robots/RobotsPlay.h"
#include "render/cpu/CpuRenderer.h"
#include "render/scenery/MazeScene.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

const RobotsState& robotsOf(const GameWindow& game)
{
    return dynamic_cast<const RobotsPlay&>(game.session().game()).state();
}

void startDuel(GameWindow& game)
{
    game.window.screens().open(customCourse(mazeFrom("########|#S..R.E#|########")));
    QTest::mouseClick(game.button("Start"), Qt::LeftButton);
}

} // namespace

class RobotsWindowTest : public QObject {
    Q_OBJECT

private slots:

    void spaceAndTheMouseFireButTheClickOnStartDoesNot()
    {
        GameWindow game;
        startDuel(game);
        game.pass(0.3);
        QCOMPARE(robotsOf(game).robots[0].hitsTaken, 0);
        game.tap(Qt::Key_Space);
        game.pass(0.6);
        QCOMPARE(robotsOf(game).robots[0].hitsTaken, 1);
        QTest::mousePress(&game.window.screens().play(), Qt::LeftButton);
        game.pass(0.3);
        QTest::mouseRelease(&game.window.screens().play(), Qt::LeftButton);
        QCOMPARE(robotsOf(game).robotsLeft(), 0);
        game.pass(3);
        QCOMPARE(robotsOf(game).energy, 100.0);
    }

    void theMapForgetsRobotsAndTakenCells()
    {
        GameWindow game;
        game.window.screens().open(customCourse(mazeFrom("########|#S*+.RE#|########")));
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_Space);
        game.press(Qt::Key_W);
        game.pass(0.45);
        const MazeGame& played = game.session().game();
        QCOMPARE(played.mazeNow().at({2, 1}), SquareKind::Floor);
        QCOMPARE(played.mazeNow().at({3, 1}), SquareKind::ShieldCell);
        QCOMPARE(played.mazeNow().at({5, 1}), SquareKind::Floor);
    }

    void theCrosshairChangesExactlyWhenAShotWouldHit()
    {
        GameWindow game;
        startDuel(game);
        const QWidget* crosshair = game.named("Crosshair");
        game.press(Qt::Key_D);
        for (int frame = 0; frame < 6; ++frame) {
            game.pass(0.05);
            QCOMPARE(crosshair->accessibleDescription() == "On target",
                     robotsOf(game).world.player.position.y < 1.7);
        }
        QCOMPARE(crosshair->accessibleDescription(), "");
    }

    void aDefeatSetsNoRecordAndIsRetriedAtOnce()
    {
        GameWindow game;
        game.window.screens().open(Course{Mode::Robots, Level{1}, Difficulty::Hard});
        game.tap(Qt::Key_Return);
        game.pass(240);
        QVERIFY(game.label("Shield down"));
        QVERIFY(!game.button("Next"));
        QVERIFY(game.profile.records.all().empty());
        game.tap(Qt::Key_Return);
        QCOMPARE(game.session().phase(), Phase::Playing);
        QCOMPARE(robotsOf(game).shield, 100);
    }

    void recordsAreKeptByDifficultyAndTheChoiceIsRemembered()
    {
        GameWindow game;
        for (const int score : {1500, 1900, 1700})
            game.profile.records.submit(recordName({Mode::Robots, Level{1}, Difficulty::Easy}),
                                        {score, score});
        game.window.screens().showGame(Game::Robots);
        QCOMPARE(game.button("Level 1")->accessibleDescription(), QString::fromUtf8("7×7"));
        QVERIFY(game.button("Level 2")->isEnabled());
        game.button("Easy")->click();
        QCOMPARE(game.button("Level 1")->accessibleDescription(), "1900, Gold");

        game.button("Level 1")->click();
        QCOMPARE(robotsOf(game).robotsLeft(), 2);
        game.button("Hard")->click();
        QCOMPARE(robotsOf(game).robotsLeft(), 4);
        QCOMPARE(Profile(game.storedFolders()).settings.choice<Difficulty>(Setting::Difficulty),
                 Difficulty::Hard);
    }

    void aRobotHalfBehindACornerIsDrawnOnlyWhereItIsNearer()
    {
        const Maze maze = mazeFrom("######|#S...#|###R.#|######");
        Scene scene = stillScene(maze, Theme::Station);
        scene.camera.position = {1.5, 1.5};
        scene.sprites.at(0).position = {3.5, 2.17};
        CpuRenderer renderer;
        const QImage with = renderer.render(scene, {640, 360}).copy();
        scene.sprites.clear();
        const QImage& without = renderer.render(scene, {640, 360});
        int columnsDrawn = 0;
        for (int x = 0; x < 640; ++x) {
            if (with.copy(x, 0, 1, 360) == without.copy(x, 0, 1, 360))
                continue;
            QVERIFY(renderer.frame().columns()[x].depth > 2);
            ++columnsDrawn;
        }
        const double bodyWidth = 0.4 * scene.camera.focalLength(640) / 2;
        QVERIFY(columnsDrawn > 0.45 * bodyWidth && columnsDrawn < 0.85 * bodyWidth);
    }
};

RAYMAZE_TEST(RobotsWindowTest)

} // namespace raymaze::test

#include "RobotsWindowTest.moc"
