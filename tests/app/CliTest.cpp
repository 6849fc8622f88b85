#include "app/shell/Launch.h"
#include "core/explore/Explore.h"
#include "core/maze/Generator.h"
#include "tests/support/Mazes.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>

namespace raymaze::test {

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void mazePrintsWhatTheGamePlays()
    {
        QCOMPARE(cli("maze --mode explore --level 3").output, mazeFile(exploreLevel(3)));
        QCOMPARE(cli("maze --mode Explore --size 9 --seed 4294967295").output,
                 mazeFile(generateMaze(9, 4294967295)));
    }

    void checkListsProblemsAndGivesTheWorstStatus()
    {
        const Scratch scratch;
        const QString sound = scratch.write(QString::fromUtf8("é maze"), mazeFile(exploreLevel(9)));
        QCOMPARE(cli("check", {}, {sound}).status, 0);

        const CliResult locked = cli("check -", "#####\n#SAE#\n#####", {sound});
        QCOMPARE(locked.status, 1);
        QVERIFY(locked.output.startsWith(
            "standard input: error: row 2, column 3: the red triangle door (A) has no key (a)\n"));
        QVERIFY(locked.output.endsWith("maze: no problems\n"));
        QCOMPARE(cli("check - nowhere", "#").status, 2);
    }

    void aDamagedFileGetsItsPlaceAndCause()
    {
        const CliResult result =
            cli("check -", mazeFile(exploreLevel(1)).replace("#S", "#\\u001b"));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QCOMPARE(result.messages,
                 "standard input: field \"rows\", row 2, column 2: \"U+001B\" is not a maze "
                 "symbol; use one of # . S E a b c A B C R + * X Y Z > v < ^ / = _ T H G\n");
    }

    void shotWritesAPictureAndTrueDepths()
    {
        const Scratch scratch;
        const QByteArray wall = QByteArray(63, '#') + '\n';
        const CliResult result =
            cli("shot - --at 1.5,1.5 --facing 0 --fov 90 --size 33x20 -o - --depth",
                wall + "#S" + QByteArray(60, '.') + "#\n" + wall, {scratch.filePath("depth")});
        QCOMPARE(result.status, 0);
        QCOMPARE(QImage::fromData(result.output).size(), QSize(33, 20));
        const QByteArrayList depths = scratch.read("depth").trimmed().split('\n');
        QCOMPARE(depths.size(), 33);
        QCOMPARE(depths[0], "0.515625");
        QCOMPARE(depths[16], "60.500000");
    }

    void aBotsRunIsCheckedAndReplayed()
    {
        const QByteArray maze = cli("maze --mode robots --level 2 --difficulty Easy").output;
        QCOMPARE(maze.count('R'), 3);
        const QByteArray run = cli("autoplay - --difficulty easy -o -", maze).output;
        QCOMPARE(cli("check -", run).status, 0);
        const QJsonObject result =
            QJsonDocument::fromJson(cli("replay - --json", run).output).object();
        QCOMPARE(result["outcome"], "won");
        QVERIFY(result["score"].toInt() > 1000);
        QVERIFY(std::abs(result["seconds"].toDouble() - result["ticks"].toInt() / 120.0) < 0.01);

        QCOMPARE(cli("replay -", QByteArray(run).replace("#S", "#.")).status, 1);
        QCOMPARE(cli("replay -", run.left(run.size() - 40)).status, 2);
        QCOMPARE(cli("replay -", maze).status, 2);
        QCOMPARE(cli("autoplay - -o -", "#####\n#S#E#\n#####").status, 1);
    }

    void noCommandOverwritesItsInput()
    {
        const Scratch scratch;
        const QString maze = scratch.write("maze", "####\n#SE#\n####");
        QCOMPARE(cli("autoplay -o", {}, {maze, maze}).status, 2);
        QCOMPARE(
            cli("shot --at 1.5,1.5 --facing 0 --size 8x8 -o - --depth", {}, {maze, maze}).status,
            2);
        QCOMPARE(scratch.read("maze"), "####\n#SE#\n####");
    }

    void badUsageIsNamed_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("hint");
        const auto row = [](const QString& line, const char* hint) {
            QTest::newRow(qPrintable(line)) << line << hint;
        };
        row("dance", "Unknown command");
        row("maze --level 1", "--mode is missing");
        row("maze --mode explore", "Give --level");
        row("maze --mode explore --level 0", "--level takes");
        row("maze --mode explore --size 513 --seed 1", "from 2 to 512");
        row("maze --mode explore --size 5", "--seed is missing");
        row("maze --mode explore --level 1 --seed 1", "cannot be given with");
        row("check", "FILE is missing");
        row("check --fast x", "fast");
        const QString shot = "shot - --facing 0 -o - ";
        row(shot + "--size 9x9 --at 0.5,0.5", "outside the walls");
        row(shot + "--size 9x9 --at 1e30,1", "within the maze");
        row(shot + "--size 9x9 --at nan,1", "two numbers");
        row(shot + "--size 0x9 --at 1.5,1.5", "--size takes");
        row(shot + "--size 9x9 --at 1.5,1.5 --fov 180", "--fov takes");
    }

    void badUsageIsNamed()
    {
        QFETCH(QString, line);
        QFETCH(QString, hint);
        const CliResult result = cli(line, "####\n#SE#\n####");
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.messages.contains(hint.toUtf8()), result.messages);
    }

    void helpWorksAtEveryLevel()
    {
        for (const QByteArray command : {"", "maze", "check", "shot", "autoplay", "replay"}) {
            const CliResult result = cli(command + " --help");
            QCOMPARE(result.status, 0);
            QVERIFY(result.output.startsWith("Usage: raymaze-cli " + command));
        }
    }

    void theApplicationRefusesDamagedAndUnsolvableFiles()
    {
        const auto statusFor = [](const QByteArray& file) {
            Terminal terminal(file);
            const auto launch = Launch::parse({"-"}, terminal.console);
            return launch ? ExitStatus::Fine : launch.error();
        };
        QCOMPARE(statusFor("####\n#SE#\n####"), ExitStatus::Fine);
        QCOMPARE(statusFor("#####\n#S#E#\n#####"), ExitStatus::HasProblems);
        QCOMPARE(statusFor("{"), ExitStatus::BadInput);
    }

    void theApplicationTakesACourseAndARenderer()
    {
        Terminal terminal;
        const auto launch = Launch::parse({"--level", "7", "--renderer", "CPU"}, terminal.console);
        QCOMPARE(recordName(std::get<Course>(launch->request.value())), "explore/level/7");
        QCOMPARE(launch->renderer, RendererChoice::Cpu);
        QVERIFY(!Launch::parse({}, terminal.console)->request);
    }
};

RAYMAZE_TEST(CliTest)

} // namespace raymaze::test

#include "CliTest.moc"
