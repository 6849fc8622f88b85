#include "tests/support/Boards.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>

namespace raymaze::test {
namespace {

QString exploring(int level)
{
    return "explore/level/" + QString::number(level);
}

qsizetype troubleReportedBy(Profile& profile)
{
    const QSignalSpy spy(&profile.storage, &Storage::trouble);
    QCoreApplication::sendPostedEvents(&profile.storage);
    return spy.count();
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
        second.records.submit(exploring(2), {200});
        second.records.submit(exploring(1), {150});
        first.settings.set(Setting::FieldOfView, 80);
        first.settings.save();
        second.settings.set(Setting::HeadBob, 1);
        second.settings.save();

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
        QCOMPARE(scratch.read("records.json.damaged"), "older");
        QCOMPARE(scratch.read("records.json.damaged-2"), "{\"format\": ");
        QCOMPARE(scratch.read("settings.ini.damaged"), "[view]\nnonsense");
        QVERIFY(Profile(scratch.folders()).records.best(exploring(1)));
    }

    void recordsOfANewerVersionAreLeftAlone()
    {
        const Scratch scratch;
        const QByteArray newer = R"({"format": "raymaze-records", "version": 2})";
        scratch.write("records.json", newer);
        Profile profile(scratch.folders());
        profile.records.submit(exploring(1), {100});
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
        first.unfinishedBoard.keep(game);
        game.definition.rules.ruleseed = 2;
        game.progress.isSolved = true;
        second.unfinishedBoard.keep(game);
        second.unfinishedBoard.reload();
        QCOMPARE(second.unfinishedBoard.game(), first.unfinishedBoard.game());
    }

    void settingsAreReadAsPeopleTypeThem()
    {
        const Scratch scratch;
        scratch.write("settings.ini", "[Pictures]\nNumbersOnly=Yes\n[controls]\ncapturemouse=0\n");
        {
            Profile profile(scratch.folders());
            QVERIFY(profile.settings.isOn(Setting::NumbersOnly));
            QVERIFY(!profile.settings.isOn(Setting::CaptureMouse));
            profile.settings.store(Setting::CaptureMouse, 1);
        }
        QVERIFY(Profile(scratch.folders()).settings.isOn(Setting::CaptureMouse));
    }

    void storedSettingsAreClamped()
    {
        const Scratch scratch;
        scratch.write("settings.ini",
                      "[view]\nfieldOfView=1e30\nbrightness=dim\nheadBob=TRUE\nframeCap=60\n"
                      "[controls]\nturnSpeed=-5\n");
        const Profile profile(scratch.folders());
        QCOMPARE(profile.settings.value(Setting::FieldOfView), 90);
        QCOMPARE(profile.settings.value(Setting::Brightness), 100);
        QCOMPARE(profile.settings.value(Setting::TurnSpeed), 60);
        QCOMPARE(profile.settings.choice<FrameCap>(Setting::FrameCap), FrameCap::Fps60);
        QVERIFY(profile.settings.isOn(Setting::HeadBob));
    }
};

RAYMAZE_TEST(StorageTest)

} // namespace raymaze::test

#include "StorageTest.moc"
