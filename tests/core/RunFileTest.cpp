#include "core/formats/RunFile.h"

#include "core/formats/CommandText.h"
#include "core/formats/TextFile.h"
#include "core/robots/RobotsLevels.h"
#include "core/run/Bot.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

namespace raymaze::test {
namespace {

/// Down to the last bit of every position.
QByteArray fingerprintOf(const Simulation& end)
{
    QByteArray text;
    const auto add = [&](double value) { text += QByteArray::number(value, 'g', 17) + ' '; };
    const Player& player = end.world().player;
    for (const double value :
         {player.position.x, player.position.y, player.heading.degrees(), player.distanceWalked})
        add(value);
    if (end.robots()) {
        add(end.robots()->energy);
        add(end.robots()->shield);
        for (const Robot& robot : end.robots()->robots) {
            for (const double value :
                 {robot.position.x, robot.position.y, double(robot.state), double(robot.hitsTaken)})
                add(value);
        }
    }
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
}

Run sampleRun()
{
    return autoplay(
        RunStart::of(std::make_shared<Maze>(robotsLevel(1, Difficulty::Hard)), Difficulty::Hard, 7),
        1);
}

} // namespace

class RunFileTest : public QObject {
    Q_OBJECT
    using enum FileError::Cause;

private slots:
    // The files are never recorded anew: every build, on every platform, must end them like this.
    void recordedRunsEndAsTheyDid_data()
    {
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<int>("score");
        QTest::addColumn<QString>("fingerprint");
        QTest::newRow("explore-level-7") << Outcome::Won << 0 << "6d52398d8cb68539";
        QTest::newRow("robots-level-4-normal") << Outcome::Won << 2505 << "55772451e6bc59af";
        QTest::newRow("robots-level-5-hard") << Outcome::Lost << 600 << "9d93523c21a6dcce";
        QTest::newRow("robots-hall-easy") << Outcome::Won << 2151 << "466a0825b2d7e9b1";
    }

    void recordedRunsEndAsTheyDid()
    {
        const auto run =
            readTextFile(QString(TEST_DATA "/runs/%1.rayrun").arg(QTest::currentDataTag()))
                .then(parseRun);
        QVERIFY(run);
        const Simulation end = playThrough(*run);
        QTEST(end.world().outcome, "outcome");
        QTEST(end.score(), "score");
        QTEST(QString::fromLatin1(fingerprintOf(end)), "fingerprint");
    }

    // Hardly any other run has robots pushing each other all the time.
    void aCrowdEndsAsItDid()
    {
        QCOMPARE(fingerprintOf(playThrough(robotsInAYard(1, 300 * ticksPerSecond))),
                 "491a09268d001ee7");
    }

    void aRunCarriesItsOwnTuningAndSeed()
    {
        Run run = sampleRun();
        run.start.walking.speed = 2.9;
        run.start.robots.boltSpeed = 1.0 / 0.3;
        const auto loaded = decodeText(runFile(run)).then(parseRun);
        QCOMPARE(loaded->start.robots, run.start.robots);
        QCOMPARE(loaded->start.difficulty, Difficulty::Hard);
        QCOMPARE(fingerprintOf(playThrough(*loaded)), fingerprintOf(playThrough(run)));
        QVERIFY(fingerprintOf(playThrough(*loaded)) != fingerprintOf(playThrough(sampleRun())));
    }

    void anyCommandsRoundTrip()
    {
        Random random(RandomStream::Decoration, 5);
        std::vector<Command> commands{{-100, 100, -18'000, true}, {100, -100, 18'000, false}};
        for (int change = 0; change < 3000; ++change)
            commands.insert(commands.end(), 1 + random.below(3) * random.below(200),
                            {std::int8_t(random.below(201) - 100), std::int8_t(random.below(3) - 1),
                             std::int16_t(random.below(36'001) - 18'000), random.below(2) == 0});
        QCOMPARE(*commandsFromLines(commandLines(commands), Run::maxTicks), commands);
        const std::vector<Command> longest(Run::maxTicks);
        QCOMPARE(commandsFromLines(commandLines(longest), Run::maxTicks)->size(), longest.size());
    }

    void damageIsNamed_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<FileError::Cause>("cause");
        QTest::addColumn<QString>("field");
        const QString commands = "\"commands\": [";
        const auto withLine = [&](const char* line) { return commands + '"' + line + "\","; };
        QTest::newRow("a tick too many")
            << commands << withLine("A") << WrongTickCount << "commands";
        QTest::newRow("odd symbol") << commands << withLine("A!") << DamagedRecording << "commands";
        QTest::newRow("unended number")
            << commands << withLine("A_") << DamagedRecording << "commands";
        QTest::newRow("endless number")
            << commands << withLine("________A") << DamagedRecording << "commands";
        QTest::newRow("too fast") << commands << withLine("j__A") << DamagedRecording << "commands";
        QTest::newRow("bomb") << commands << withLine("h___f") << TooLong << "commands";
        QTest::newRow("too long") << "\"ticks\": " << "\"ticks\": 9999" << TooLong << "ticks";
        QTest::newRow("wild tuning")
            << "\"walkSpeed\": 3" << "\"walkSpeed\": 1e9" << OutOfRange << "tuning.walkSpeed";
        QTest::newRow("maze") << "#S" << "#?" << UnknownSymbol << "maze.rows";
    }

    void damageIsNamed()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        const auto run =
            parseRun(QString::fromUtf8(runFile(sampleRun())).replace(pattern, replacement));
        QVERIFY(!run);
        QTEST(run.error().cause, "cause");
        QTEST(run.error().place.field, "field");
    }
};

RAYMAZE_TEST(RunFileTest)

} // namespace raymaze::test

#include "RunFileTest.moc"
