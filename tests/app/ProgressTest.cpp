#include "app/menus/screens/RecordsScreen.h"
#include "core/course/Course.h"
#include "core/formats/ProgressFiles.h"
#include "tests/support/DailyRecords.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"

#include <QTreeView>

namespace raymaze::test {

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void progressIsKeptApartFromTheSettings()
    {
        const Scratch scratch;
        Profile(scratch.folders()).progress.add({.levelsReached = {{Mode::Robots, 9}}});
        QVERIFY(!scratch.read("settings.ini").contains("levelReached"));
        QCOMPARE(Profile(scratch.folders()).progress.value().levelReached(Mode::Robots), 9);
    }

    void twoCopiesKeepEachOthersProgress()
    {
        const Scratch scratch;
        Profile first(scratch.folders());
        Profile second(scratch.folders());
        first.progress.add({.levelsReached = {{Mode::Explore, 7}}, .hasSolvedBoard = true});
        second.progress.add({.levelsReached = {{Mode::Explore, 3}, {Mode::Robots, 2}}});
        first.storage.finishWriting();
        second.storage.finishWriting();
        QCOMPARE(Profile(scratch.folders()).progress.value(),
                 (PlayerProgress{.levelsReached = {{Mode::Explore, 7}, {Mode::Robots, 2}},
                                 .hasSolvedBoard = true}));
    }

    void whatTheFirstReleaseGainsLaterIsTakenOverToo()
    {
        const Scratch scratch;
        Profile(scratch.folders())
            .progress.add({.levelsReached = {{Mode::Explore, 7}, {Mode::Robots, 7}}});
        scratch.write("settings.ini", "[explore]\nlevelReached=9\n[robots]\nlevelReached=2\n");
        const Profile profile(scratch.folders());
        QCOMPARE(profile.progress.value().levelReached(Mode::Explore), 9);
        QCOMPARE(profile.progress.value().levelReached(Mode::Robots), 7);
    }

    void theFirstReleasesLinesGoOnlyOnceTheirProgressIsStored()
    {
        const Scratch scratch;
        scratch.write("settings.ini", "[explore]\nlevelReached=9\n[sound]\nvolume=5\n");
        const auto start = [&scratch] {
            Profile profile(scratch.folders());
            profile.storage.finishWriting();
            QCoreApplication::sendPostedEvents(&profile.settings);
        };
        const QString newer =
            scratch.write("progress.json", R"({"format": "raymaze-progress", "version": 2})");
        start();
        QVERIFY(scratch.read("settings.ini").contains("levelReached=9"));

        QVERIFY(QFile::remove(newer));
        start();
        QVERIFY(!scratch.read("settings.ini").contains("levelReached"));
        const Profile later(scratch.folders());
        QCOMPARE(later.progress.value().levelReached(Mode::Explore), 9);
        QCOMPARE(later.settings.value(Setting::Volume), 5);
    }

    void aDamagedFileIsSetAsideAndANewerOneLeftAlone()
    {
        const Scratch scratch;
        scratch.write("progress.json", "{");
        Profile(scratch.folders()).progress.add({.hasSolvedBoard = true});
        QCOMPARE(scratch.read("progress.json.damaged"), "{");
        QVERIFY(Profile(scratch.folders()).progress.value().hasSolvedBoard);

        const QByteArray newer = R"({"format": "raymaze-progress", "version": 2})";
        scratch.write("progress.json", newer);
        Profile(scratch.folders()).progress.add({.hasSolvedBoard = true});
        QCOMPARE(scratch.read("progress.json"), newer);
    }

    void theRecordsScreenWorksOutOnlyTheMedalsThatItShows()
    {
        const Scratch scratch;
        scratch.write("records.json", recordsFile(dailyRecords(3650)));
        {
            Profile profile(scratch.folders());
            RecordsScreen screen(profile);
            screen.resize(1280, 720);
            screen.setGame(Game::Explore);
            screen.grab();
            const QAbstractItemModel& list = *screen.findChild<QTreeView*>()->model();
            QCOMPARE(list.rowCount(), 3650);
            QCOMPARE(list.index(0, 0).data(), "Daily 2035-12-29");
            QCOMPARE(list.index(3649, 0).data(), "Daily 2026-01-01");
        }
        const qsizetype mazesGenerated = scratch.read("par-cache.json").count("daily");
        QVERIFY2(mazesGenerated > 5 && mazesGenerated < 60, QByteArray::number(mazesGenerated));
    }

    void aMedalComesFromTheCacheAndNotFromTheMaze()
    {
        const Scratch scratch;
        const Course course{Mode::Explore, Level{5}};
        const int gold = Par(course.mode, Par::basisOf(*mazeOf(course))).needed(Medal::Gold).ticks;
        const auto medalFor = [&](int ticks) {
            return Profile(scratch.folders()).pars.medalFor(course, {ticks});
        };
        QCOMPARE(medalFor(gold), Medal::Gold);
        QCOMPARE(medalFor(gold + ticksPerSecond), Medal::Silver);
        QVERIFY(scratch.read("par-cache.json").contains("explore/level/5"));

        scratch.write("par-cache.json", R"({"explore/level/5": 5000})");
        QCOMPARE(medalFor(gold + ticksPerSecond), Medal::Gold);
        scratch.write("par-cache.json", R"({"explore/level/5": -1})");
        QCOMPARE(medalFor(gold + ticksPerSecond), Medal::Silver);
    }
};

RAYMAZE_TEST(ProgressTest)

} // namespace raymaze::test

#include "ProgressTest.moc"
