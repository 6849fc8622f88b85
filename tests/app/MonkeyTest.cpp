#include "tests/support/Monkey.h"

#include "core/formats/AnyFile.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QSignalSpy>

namespace raymaze::test {

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// RAYMAZE_MONKEY_SEEDS, such as "10-40", asks for other seeds.
    void nothingCrashesWarnsOrIsDamaged_data()
    {
        QTest::addColumn<int>("seed");
        const QStringList range = qEnvironmentVariable("RAYMAZE_MONKEY_SEEDS", "1").split(u'-');
        for (int seed = range.front().toInt(); seed <= range.back().toInt(); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nothingCrashesWarnsOrIsDamaged()
    {
        QFETCH(int, seed);
        // The offscreen platform says that it cannot raise windows or grab the mouse. Wine has no
        // dark window frames, and Windows says so when it trims a window to the screen.
        QTest::failOnWarning(QRegularExpression(
            "^(?!This plugin does not support|queryDarkBorder|setGeometry: Unable to set)"));
        QGuiApplication::setQuitOnLastWindowClosed(false);
        GameWindow game;
        const QSignalSpy trouble(&game.profile.storage, &Storage::trouble);
        Monkey monkey(game, Seed(seed));
        monkey.play(1520);

        QCOMPARE(trouble.size(), 0);
        Profile nextStart(game.storedFolders());
        const QSignalSpy troubleAtNextStart(&nextStart.storage, &Storage::trouble);
        QCoreApplication::sendPostedEvents(&nextStart.storage);
        QCOMPARE(troubleAtNextStart.size(), 0);

        int filesRead = 0;
        for (QDirIterator files(
                 game.scratch.path(),
                 {"*.raymaze", "*.uncanny", "*.ruleseed", "*.rayrun", "*.raypack", "*.copy"},
                 QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++filesRead) {
            const QString path = files.next();
            QVERIFY2(readTextFile(path).then(parseAnyFile), qPrintable(path));
        }
        QVERIFY(filesRead >= 7);
    }
};

RAYMAZE_TEST(MonkeyTest)

} // namespace raymaze::test

#include "MonkeyTest.moc"
