#include "tests/support/Dialogs.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Packs.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"

namespace raymaze::test {

namespace {

/// Notes whether any warning has come up before the window that it belongs to.
struct WarningWatcher : QObject {
    WarningWatcher() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (auto* box = qobject_cast<QMessageBox*>(watched); box && event->type() == QEvent::Show)
            wasOverShownWindow << box->parentWidget()->isVisible();
        return false;
    }

    QList<bool> wasOverShownWindow;
};

} // namespace

/// From the command line to the first screen.
class StartingTest : public QObject {
    Q_OBJECT

private slots:
    void aWarningOfTheStartIsOnTop_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("game") << QStringList();
        QTest::newRow("from the desktop") << QStringList{"--from-desktop"};
        QTest::newRow("editor") << QStringList{"--edit"};
    }

    void aWarningOfTheStartIsOnTop()
    {
        QFETCH(QStringList, options);
        const Scratch home;
        home.write("progress.json", "{\"for");
        Terminal terminal;
        const auto launch = Launch::parse(options << home.write("zoo.raypack", packFile(zooPack())),
                                          terminal.console);
        const WarningWatcher watcher;
        Profile profile(home.folders());
        MainWindow window(profile);
        QCoreApplication::processEvents();
        QCOMPARE(window.begin(*launch, terminal.console), std::nullopt);

        QTRY_COMPARE(watcher.wasOverShownWindow, QList{true});
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(box && box->text().contains("progress.json"));
    }

    void aSlowCheckShowsTheWindowWithProgressAndCancel_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"playable", "unplayable", "cancelled"})
            QTest::newRow(ending) << ending;
    }

    void aSlowCheckShowsTheWindowWithProgressAndCancel()
    {
        QFETCH(QString, ending);
        const Scratch home;
        Profile profile(home.folders());
        MainWindow window(profile);
        QPromise<Loaded<CheckedFile>> check;
        check.start();

        bool wasWindowShown = false;
        const OnProgressDialog user([&](QDialog& dialog) {
            wasWindowShown = window.isVisible();
            if (ending == "cancelled") {
                DialogAnswers::click("Cancel")(dialog);
                return;
            }
            check.addResult(CheckedFile::of(
                ending == "playable" ? "####\n#SE#\n####" : "#####\n#S#E#\n#####", {}));
            check.finish();
        });

        Terminal terminal;
        const auto status =
            window.begin({.slowFile = {{"hall", check.future()}}}, terminal.console);
        QVERIFY(wasWindowShown);
        QCOMPARE(status,
                 ending == "unplayable" ? std::optional(ExitStatus::HasProblems) : std::nullopt);
        QCOMPARE(window.screens().play().session() != nullptr, ending == "playable");
        QCOMPARE(check.isCanceled(), ending == "cancelled");
    }
};

RAYMAZE_TEST(StartingTest)

} // namespace raymaze::test

#include "StartingTest.moc"
