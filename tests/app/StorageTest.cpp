#include "core/course/Course.h"
#include "core/formats/RunFile.h"
#include "tests/support/Boards.h"
#include "tests/support/FullDisk.h"
#include "tests/support/ReadOnlyFolder.h"
#include "tests/support/SavedGames.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"
#include "tests/support/Trouble.h"

#include <QDirIterator>
#include <QSemaphore>
#include <QSignalSpy>

namespace raymaze::test {
namespace {

QString exploring(int level)
{
    return "explore/level/" + QString::number(level);
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void theBestRecordSurvivesARestart()
    {
        const Scratch scratch;
        for (const int ticks : {900, 700, 800})
            Profile(scratch.folders()).records.submit(exploring(3), {ticks});
        QCOMPARE(Profile(scratch.folders()).records.best(exploring(3)), Record{700});
    }

    void twoCopiesKeepEachOthersRecordsAndSettings()
    {
        const Scratch scratch;
        Profile first(scratch.folders());
        Profile second(scratch.folders());
        first.records.submit(exploring(1), {100});
        first.storage.finishWriting();
        second.records.submit(exploring(2), {200});
        second.records.submit(exploring(1), {150});
        second.storage.finishWriting();
        first.settings.set(Setting::FieldOfView, 80);
        first.settings.save();
        first.storage.finishWriting();
        second.settings.set(Setting::HeadBob, 1);
        second.settings.save();
        second.storage.finishWriting();

        const Profile later(scratch.folders());
        QCOMPARE(later.records.all(),
                 (Records{{"explore/level/1", {100}}, {"explore/level/2", {200}}}));
        QCOMPARE(later.settings.value(Setting::FieldOfView), 80);
        QVERIFY(later.settings.isOn(Setting::HeadBob));
    }

    void damagedFilesAreSetAsideAndReported()
    {
        const Scratch scratch;
        scratch.write("records.json.damaged", "older");
        scratch.write("records.json", "{\"format\": ");
        scratch.write("settings.ini", "[view]\nnonsense");
        Profile profile(scratch.folders());
        QCOMPARE(troubleReportedBy(profile), 2);
        profile.records.submit(exploring(1), {100});
        profile.storage.finishWriting();
        QCOMPARE(scratch.read("records.json.damaged"), "older");
        QCOMPARE(scratch.read("records.json.damaged-2"), "{\"format\": ");
        QCOMPARE(scratch.read("settings.ini.damaged"), "[view]\nnonsense");
        QVERIFY(Profile(scratch.folders()).records.best(exploring(1)));
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesEveryStoredFileWholeAndWarnsOnce_data()
    {
        QTest::addColumn<int>("bytesLeft");
        QTest::newRow("no room for a lock") << 0;
        QTest::newRow("room for a lock") << 150;
    }

    void aFullDiskLeavesEveryStoredFileWholeAndWarnsOnce()
    {
        QFETCH(int, bytesLeft);
        const Scratch scratch;
        const auto changeEverything = [](Profile& profile, int step) {
            for (const SettingSpec& spec : settingTable())
                profile.settings.set(spec.setting, spec.lowest + step);
            profile.settings.save();
            profile.progress.add({.levelsReached = {{Mode::Explore, 30 + step}},
                                  .begunDays = {{DailyGame::Board, {{2026, 1, 1}}}}});
            for (int level = 1; level <= 4; ++level) {
                profile.records.submit(exploring(level), {900 - step});
                saveBoard(profile, {.definition = sampleBoard(), .ticks = step});
            }
            for (int level = 1; level <= 9; ++level)
                profile.pars.medalFor({Mode::Explore, Level{level + 9 * step}}, {1});
            profile.storage.finishWriting();
        };
        const auto storedFiles = [&scratch] {
            QMap<QString, QByteArray> files;
            for (QDirIterator file(scratch.path(), QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();) {
                const QString path = file.next();
                files[path] = scratch.read(QDir(scratch.path()).relativeFilePath(path));
            }
            return files;
        };
        {
            Profile profile(scratch.folders());
            changeEverything(profile, 0);
        }
        const auto before = storedFiles();
        QCOMPARE(before.size(), 6);
        qsizetype warnings = 0;
        {
            const FullDisk disk(bytesLeft);
            Profile profile(scratch.folders());
            changeEverything(profile, 1);
            warnings = troubleReportedBy(profile);
        }
        QCOMPARE(storedFiles(), before);
        QCOMPARE(warnings, 1);
    }

    void whatAFullDiskHeldBackIsStoredAtTheEnd()
    {
        const Scratch scratch;
        const Run run = *readTextFile(TEST_DATA "/runs/explore-level-7.rayrun").then(parseRun);
        const UncannyGame board{.definition = sampleBoard(), .notes = "mine"};
        {
            Profile profile(scratch.folders());
            const FullDisk disk(0);
            profile.records.submit(exploring(7), {100}, &run);
            profile.progress.add({.levelsReached = {{Mode::Explore, 30}}});
            profile.packProgress.add({.agreedPictures = {QString(64, u'a')}});
            saveBoard(profile, board);
            profile.storage.finishWriting();
        }
        const Profile later(scratch.folders());
        QVERIFY(later.records.hasRun(exploring(7)));
        QCOMPARE(later.progress.value().levelReached(Mode::Explore), 30);
        QCOMPARE(later.packProgress.value().agreedPictures.size(), 1U);
        QCOMPARE(latestBoard(later), board);
    }

    void whatIsOutOfDateByTheEndIsNotStoredThen()
    {
        const Scratch scratch;
        const Run run = *readTextFile(TEST_DATA "/runs/explore-level-7.rayrun").then(parseRun);
        const UncannyGame later{.definition = sampleBoard(), .notes = "the other copy's"};
        {
            Profile profile(scratch.folders());
            {
                const FullDisk disk(0);
                profile.records.submit(exploring(7), {200}, &run);
                profile.records.submit(exploring(7), {100}, &run);
                saveBoard(profile, {sampleBoard()});
                profile.storage.finishWriting();
            }
            Profile other(scratch.folders());
            saveBoard(other, later, 1);
        }
        QCOMPARE(QDir(scratch.filePath("runs")).entryList(QDir::Files).size(), 1);
        QCOMPARE(latestBoard(Profile(scratch.folders())), later);
    }

    void clearingARecordThatWasNeverStoredBringsNoOlderOneBack()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        profile.records.submit(exploring(1), {200});
        profile.storage.finishWriting();
        {
            const FullDisk disk(0);
            profile.records.submit(exploring(1), {100});
            profile.records.clear({exploring(1)});
        }
        QCOMPARE(profile.records.best(exploring(1)), std::nullopt);
    }

    void aSettingThatCouldNotBeStoredIsStoredWithTheNext()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        {
            const FullDisk disk(0);
            profile.settings.store(Setting::NumbersOnly, 1);
            profile.storage.finishWriting();
        }
        profile.settings.store(Setting::Volume, 5);
        profile.storage.finishWriting();
        QVERIFY(Profile(scratch.folders()).settings.pictures().numbersOnly);
    }
#endif

#ifdef Q_OS_LINUX
    void aSolvedBoardWhoseFileCannotBeRemovedIsNotOfferedAgain()
    {
        const Scratch scratch;
        QFile::setPermissions(scratch.path(), QFile::Permissions(0x7755));
        Profile profile(scratch.folders());
        const UncannyGame game{sampleBoard()};
        saveBoard(profile, game);
        profile.storage.finishWriting();
        {
            const ReadOnlyFolder folder(scratch.filePath("games"));
            profile.savedGames.remove(saveName(game));
            profile.storage.finishWriting();
        }
        QVERIFY(!latestBoard(profile));
        QCOMPARE(troubleReportedBy(profile), 1);
    }
#endif

    void aSlowDiskHoldsUpNeitherARecordNorAMove()
    {
        const Scratch scratch;
        QSemaphore disk;
        {
            Profile profile(scratch.folders());
            const auto writeSlowly = [&disk](const QString&, int) {
                disk.acquire();
                return std::optional<FileError>();
            };
            StoredFile<int> slow(profile.storage, scratch.filePath("slow"), {.write = writeSlowly});
            slow.change([](int& value) { value = 1; });
            profile.records.submit(exploring(1), {100});
            profile.settings.store(Setting::Volume, 5);
            saveBoard(profile, UncannyGame{sampleBoard()});
            profile.lastVisit.setPlace(LastPlace{.name = "here"});
            profile.packProgress.add({.agreedPictures = {QString(64, u'a')}});
            profile.refresh();
            const bool wasWrittenAtOnce = QFile::exists(scratch.filePath("games"));
            const bool showsAtOnce = latestBoard(profile) && profile.records.best(exploring(1)) &&
                                     !profile.packProgress.value().agreedPictures.empty();
            disk.release();
            QVERIFY(!wasWrittenAtOnce);
            QVERIFY(showsAtOnce);
        }
        const Profile later(scratch.folders());
        QCOMPARE(later.records.best(exploring(1)), Record{100});
        QVERIFY(latestBoard(later));
        QCOMPARE(later.lastVisit.place().value().name, "here");
        QCOMPARE(later.packProgress.value().agreedPictures.size(), 1U);
    }

    void aBoardThatAnotherCopySolvedIsNotOfferedAgain()
    {
        const Scratch scratch;
        Profile first(scratch.folders());
        UncannyGame game{sampleBoard()};
        saveBoard(first, game);
        first.storage.finishWriting();
        Profile(scratch.folders()).savedGames.remove(saveName(game));
        QVERIFY(!latestBoard(first));
    }

    void manyCopiesAtOnceLoseNothing()
    {
        constexpr int copies = 3;
        constexpr int each = 10;
        const Scratch scratch;
        {
            std::vector<std::unique_ptr<Profile>> profiles(copies);
            for (auto& profile : profiles)
                profile = std::make_unique<Profile>(scratch.folders());
            for (int level = 0; level < copies * each; ++level) {
                Profile& profile = *profiles[level % copies];
                profile.records.submit(exploring(level + 1), {100});
                profile.packProgress.add({.agreedPictures = {QString::number(level)}});
            }
        }
        const Profile later(scratch.folders());
        QCOMPARE(std::ssize(later.records.all()), copies * each);
        QCOMPARE(std::ssize(later.packProgress.value().agreedPictures), copies * each);
    }

    void aFileThatIsDamagedWhileTheGameRunsIsWrittenAgain()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        profile.records.submit(exploring(1), {100});
        profile.storage.finishWriting();
        scratch.write("records.json", "{");
        profile.refresh();
        QCOMPARE(troubleReportedBy(profile), 1);
        QCOMPARE(Profile(scratch.folders()).records.best(exploring(1)), Record{100});
    }

    void aFileThatAnotherCopyHasRemovedIsNoTrouble()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        profile.packs.remove("gone");
        profile.storage.finishWriting();
        QCOMPARE(troubleReportedBy(profile), 0);
    }

    void recordsOfANewerVersionAreLeftAlone()
    {
        const Scratch scratch;
        const QByteArray newer = R"({"format": "raymaze-records", "version": 2})";
        scratch.write("records.json", newer);
        Profile profile(scratch.folders());
        profile.records.submit(exploring(1), {100});
        profile.storage.finishWriting();
        QCOMPARE(scratch.read("records.json"), newer);
        QCOMPARE(troubleReportedBy(profile), 1);
    }

    void anUnwritableFolderWarnsOnceAndPlayGoesOn()
    {
        const Scratch scratch;
        const QString blocked = scratch.write("file", "") + "/folder";
        Profile profile({blocked, blocked});
        profile.records.submit(exploring(1), {100});
        profile.records.submit(exploring(2), {100});
        profile.storage.finishWriting();
        QCOMPARE(troubleReportedBy(profile), 1);
        QCOMPARE(profile.records.all().size(), 2U);
    }

    void aRecordThatCouldNotBeStoredIsStoredAtTheEnd()
    {
        const Scratch scratch;
        const QString folder = scratch.write("folder", "");
        {
            Profile profile({folder, folder});
            profile.records.submit(exploring(1), {100});
            profile.storage.finishWriting();
            QVERIFY(QFile::remove(folder) && QDir().mkdir(folder));
        }
        QVERIFY(Profile({folder, folder}).records.best(exploring(1)));
    }

    void solvingOneBoardLeavesAnotherCopysUnfinishedOne()
    {
        const Scratch scratch;
        Profile first(scratch.folders());
        Profile second(scratch.folders());
        UncannyGame game{sampleBoard()};
        saveBoard(first, game);
        first.storage.finishWriting();
        game.definition.rules.ruleseed = 2;
        saveBoard(second, game);
        second.savedGames.remove(saveName(game));
        second.storage.finishWriting();
        QCOMPARE(latestBoard(second), UncannyGame{sampleBoard()});
    }
};

RAYMAZE_TEST(StorageTest)

} // namespace raymaze::test

#include "StorageTest.moc"
