#include "core/wording/Samples.h"
#include "tests/support/PackWindow.h"
#include "tests/support/Suite.h"

#include <QMessageBox>
#include <QProcess>

#include <iostream>

namespace raymaze::test {

namespace {

/// It is set for the process that plays, and names its stored data.
constexpr const char* homeVariable = "RAYMAZE_TEST_HOME_OF_KILLED";

OpenRequest requestOfKind(const QString& kind)
{
    const Daily day{{2027, 1, 1}};
    const std::map<QString, OpenRequest> requests{
        {"level", Course{Mode::Explore, Level{3}}},
        {"robots", Course{Mode::Robots, FreePlay{13, 2}, Difficulty::Easy}},
        {"daily maze", Course{Mode::Explore, day}},
        {"maze from a file", customCourse(corridor(900))},
        {"maze of a pack",
         PackRequest{.source = BuiltInPacks::campaignOf(Mode::Explore), .firstItem = 3}},
        {"board", generatedGame(5, 7, {}).value()},
        {"daily board", dailyGame(day, true)},
        {"board of a pack", PackRequest{.source = BuiltInPacks::twentyBoards, .firstItem = 3}}};
    return requests.at(kind);
}

/// The clock of the game that is open.
int clockOf(const GameWindow& game)
{
    return game.window.screens().play().session() ? game.session().game().world().ticks
                                                  : game.board().game().ticks;
}

/// Time passes as fast as it can here. In that time, the disk takes a second for a write.
void playASecond(GameWindow& game, Random& random)
{
    game.profile.storage.finishWriting();
    constexpr std::array keys{Qt::Key_W, Qt::Key_A, Qt::Key_Left, Qt::Key_Right};
    const Qt::Key key = keys.at(random.below(int(keys.size())));
    if (game.window.screens().play().session()) {
        game.press(key);
        for (int frame = 0; frame < 20; ++frame)
            game.window.screens().play().nextFrame(std::chrono::milliseconds(50));
        game.release(key);
    } else {
        // Seldom, so that long thoughts come between the moves.
        if (random.below(15) == 0)
            game.tap(key);
        game.passOnBoard(1);
    }
}

/// Prints the clock after each second, and plays one more for each line that it reads.
[[noreturn]] void playUntilKilled(const QString& kind)
{
    const QString home = qEnvironmentVariable(homeVariable);
    GameWindow game({home, home});
    // The process cannot clean up after itself.
    game.scratch.remove();
    game.window.screens().open(requestOfKind(kind));
    game.tap(Qt::Key_Return);
    Random random(RandomStream::Decoration, 1);
    for (std::string line; std::getline(std::cin, line);) {
        playASecond(game, random);
        std::cout << "clock " << clockOf(game) << '\n' << std::flush;
    }
    std::_Exit(1);
}

/// Runs the present test's row in another process, and kills that as it plays the next second or
/// writes the last. Gives the last clock that it has printed.
std::optional<int> killAfter(const Scratch& home, int seconds)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(homeVariable, home.path());
    QProcess player;
    player.setProcessEnvironment(environment);
    player.start(
        QCoreApplication::applicationFilePath(),
        {"CrashTest", QString("%1:%2").arg(QTest::currentTestFunction(), QTest::currentDataTag())});
    player.write(QByteArray(seconds + 1, '\n'));

    QList<int> clocks;
    const auto readClocks = [&] {
        while (player.canReadLine()) {
            if (const QByteArray line = player.readLine().trimmed(); line.startsWith("clock "))
                clocks << line.sliced(line.indexOf(' ')).toInt();
        }
    };
    while (clocks.size() < seconds && player.waitForReadyRead(-1))
        readClocks();
    const bool wasRunning = player.state() == QProcess::Running;
    player.kill();
    player.waitForFinished(-1);
    readClocks();
    return wasRunning && !clocks.isEmpty() ? std::optional(clocks.last()) : std::nullopt;
}

} // namespace

/// The game is played in another process, which is killed without warning.
class CrashTest : public QObject {
    Q_OBJECT

private slots:
    void whatWasUnderWayComesBackAtMostTenSecondsBehind_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"level", "robots", "daily maze", "maze from a file",
                                 "maze of a pack", "board", "daily board", "board of a pack"})
            QTest::newRow(kind) << kind;
    }

    void whatWasUnderWayComesBackAtMostTenSecondsBehind()
    {
        QFETCH(QString, kind);
        if (qEnvironmentVariableIsSet(homeVariable))
            playUntilKilled(kind);

        const Scratch home;
        Profile(home.folders()).progress.add({.hasSeenPictureNotice = true});
        Random random(RandomStream::Decoration, Seed(kind.size()));
        // Each life takes up what the one before has left.
        int clock = 0;
        for (int life = 0; life < 3; ++life) {
            const std::optional<int> killedAt = killAfter(home, 12 + random.below(20));
            QVERIFY(killedAt > clock);

            GameWindow game(home.folders());
            QVERIFY(game.button("Continue"));
            game.button("Continue")->click();
            clock = clockOf(game);
            QCOMPARE_GE(clock, *killedAt - 10 * ticksPerSecond);
            QCOMPARE(game.label("4 of") != nullptr, kind.endsWith("of a pack"));
            QVERIFY(!game.window.findChild<QMessageBox*>());
        }
    }
};

RAYMAZE_TEST(CrashTest)

} // namespace raymaze::test

#include "CrashTest.moc"
