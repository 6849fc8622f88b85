#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"
#include "tests/support/Trouble.h"

#include <QStringEncoder>

namespace raymaze::test {

/// Reads settings.ini as people type and save it.
class SettingsFileTest : public QObject {
    Q_OBJECT

private slots:
    void oneBadLineOfTheSettingsCostsNoOther_data()
    {
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("reported");
        QTest::newRow("no equals sign") << QByteArray("headBob true") << "line 3";
        QTest::newRow("equals sign in a comment") << QByteArray("headBob true ; a=b") << "line 3";
        QTest::newRow("Latin-1") << QByteArray("headBob=\xd6") << "line 3";
        QTest::newRow("open quote") << QByteArray("headBob=\"true") << "line 3";
        QTest::newRow("trailing backslash") << QByteArray("headBob=true\\") << "line 3";
        QTest::newRow("not text") << QByteArray("head\xff\0Bob=1", 11) << "line 3";
        QTest::newRow("half a section") << QByteArray("[comfort") << "line 3";
        QTest::newRow("misspelt value") << QByteArray("captions=ture") << "ture";
        QTest::newRow("hash after a value") << QByteArray("captions=true # ok") << "# ok";
        QTest::newRow("no such key") << QByteArray("[keys]\nmap=Squiggle\n[comfort]") << "Squiggle";
    }

    void oneBadLineOfTheSettingsCostsNoOther()
    {
        QFETCH(QByteArray, bad);
        QFETCH(QString, reported);
        const Scratch scratch;
        scratch.write(
            "settings.ini",
            "[comfort]\nreducedMotion=ON\n" + bad +
                "\ncentreDot=True\n[pictures]\nnumbersOnly=true\n[explore]\nlevelReached=30\n");
        const auto keepsTheRest = [](const Profile& profile) {
            return profile.settings.reducesMotion() && profile.settings.isOn(Setting::CentreDot) &&
                   profile.settings.pictures().numbersOnly &&
                   profile.progress.value().levelReached(Mode::Explore) == 30;
        };
        Profile profile(scratch.folders());
        QVERIFY(keepsTheRest(profile));
        const QSignalSpy trouble(&profile.storage, &Storage::trouble);
        QCoreApplication::sendPostedEvents(&profile.storage);
        QCOMPARE(trouble.size(), 1);
        QVERIFY2(trouble[0][1].toString().contains(reported), qPrintable(trouble[0][1].toString()));
        profile.settings.store(Setting::Volume, 5);
        profile.storage.finishWriting();
        QVERIFY(keepsTheRest(Profile(scratch.folders())));
        QVERIFY(!QFile::exists(scratch.filePath("settings.ini.damaged-2")));
    }

    void settingsAreReadAsNotepadSavesThem()
    {
        const QString text = "# mine\r\n[keys]\rforward=\"I, Up\"\nback=K, #\n[pictures]\r\n\r\n  "
                             "numbersOnly = true ; ok \r\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const Scratch scratch;
            scratch.write("settings.ini",
                          QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            Profile profile(scratch.folders());
            QVERIFY(profile.settings.pictures().numbersOnly);
            profile.settings.store(Setting::Volume, 5);
            profile.storage.finishWriting();
            QCOMPARE(troubleReportedBy(profile), 0);
            QCOMPARE(profile.settings.bindings().stored(Action::Back), (QStringList{"K", "#"}));
            QVERIFY(Profile(scratch.folders()).settings.pictures().numbersOnly);
        }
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
        QVERIFY(!readFile(scratch.filePath("settings.ini"))->contains("capturemouse"));
    }

    void aCommentInTheSettingsMayHoldAnything()
    {
        const Scratch scratch;
        scratch.write(
            "settings.ini",
            "[view] ; 27\" screen\nfieldOfView=80 ; see C:\\games\\\nheadBob=true ; f\xfcr mich\n");
        Profile profile(scratch.folders());
        QCOMPARE(troubleReportedBy(profile), 0);
        QCOMPARE(profile.settings.value(Setting::FieldOfView), 80);
        QVERIFY(profile.settings.isOn(Setting::HeadBob));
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

RAYMAZE_TEST(SettingsFileTest)

} // namespace raymaze::test

#include "SettingsFileTest.moc"
