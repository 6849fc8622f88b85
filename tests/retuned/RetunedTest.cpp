#include "core/formats/RunFile.h"
#include "core/formats/TextFile.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QJsonObject>

// This program stands for a later release in which every default has been tuned. The linker takes
// these two functions in place of the library's.
namespace raymaze {

WalkTuning WalkTuning::current()
{
    return {7, 0.7};
}

RobotsTuning RobotsTuning::current(Difficulty /*difficulty*/)
{
    return {7, 7, 7, 7, 3.5, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 3.5, 7, 7, 3.5, 7, 7, 7};
}

} // namespace raymaze

namespace raymaze::test {

class RetunedTest : public QObject {
    Q_OBJECT

private slots:
    void aRunThatLacksItsNumbersPlaysAsItDid_data()
    {
        QTest::addColumn<int>("score");
        QTest::newRow("explore-level-7") << 0;
        QTest::newRow("robots-hall-easy") << 2151;
        QTest::newRow("robots-level-4-normal") << 2505;
        QTest::newRow("robots-level-5-hard") << 600;
    }

    void aRunThatLacksItsNumbersPlaysAsItDid()
    {
        const QString text =
            *readTextFile(QString(TEST_DATA "/runs/%1.rayrun").arg(QTest::currentDataTag()));
        QJsonObject fields = QJsonDocument::fromJson(text.toUtf8()).object();
        fields["tuning"] = QJsonObject();
        const Run whole = *parseRun(text);
        const Run lacking = *parseRun(QString::fromUtf8(QJsonDocument(fields).toJson()));

        QCOMPARE(RunStart::of(whole.start.maze, whole.start.difficulty).walking.speed, 7.0);
        QCOMPARE(lacking.start.walking, whole.start.walking);
        QCOMPARE(lacking.start.robots, whole.start.robots);
        const Simulation end = playThrough(lacking);
        QCOMPARE(end.world().player.position, playThrough(whole).world().player.position);
        QTEST(end.score(), "score");
    }

    void aNewRunWithoutTheLaterRobotsCountsAsOfTodaysTuning()
    {
        const Run old = *readTextFile(TEST_DATA "/runs/robots-hall-easy.rayrun").then(parseRun);
        QVERIFY(!old.start.hasTodaysTuning());
        const Run today{RunStart::of(old.start.maze, old.start.difficulty)};
        QVERIFY(parseRun(QString::fromUtf8(runFile(today)))->start.hasTodaysTuning());
    }
};

RAYMAZE_TEST(RetunedTest)

} // namespace raymaze::test

#include "RetunedTest.moc"
