#include "core/course/ShareCode.h"
#include "core/formats/RulesFile.h"
#include "core/formats/RunFile.h"
#include "render/print/Manual.h"
#include "tests/support/Dialogs.h"
#include "tests/support/ScreenChecks.h"
#include "tests/support/Suite.h"
#include "tests/support/Tour.h"

#include <QComboBox>
#include <QMimeData>
#include <QSlider>
#include <QSpinBox>

namespace raymaze::test {
namespace {

bool isChangedByTheWheel(QWidget& control)
{
    const QMetaProperty value = control.metaObject()->userProperty();
    const QVariant before = value.read(&control);
    bool hasChanged = false;
    for (const int notch : {-120, 120}) {
        const QPoint middle = control.rect().center();
        QWheelEvent wheel(middle, control.mapToGlobal(middle), {}, {0, notch}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&control, &wheel);
        hasChanged = hasChanged || value.read(&control) != before;
    }
    // A real wheel gives such a control the focus first.
    return hasChanged || control.focusPolicy() == Qt::WheelFocus;
}

} // namespace

/// What players paste, scroll and open.
class UserInputTest : public QObject {
    Q_OBJECT

private slots:
    void aCodeIsFoundInTheMessageAroundIt_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("sentence") << "Try this one: %1. Can you beat 0:42?";
        QTest::newRow("quoted") << "GOOD GAME! The CODE is “%1”, I mean it (%1)";
        QTest::newRow("letter") << "Hello,\n\nI have been playing this all evening, and I simply "
                                   "cannot get under a minute.\n\n%1\n\nYours";
    }

    void aCodeIsFoundInTheMessageAroundIt()
    {
        QFETCH(QString, message);
        GameWindow game;
        for (const Course& course :
             {Course{Mode::Explore, Level{7}}, Course{Mode::Explore, FreePlay{8, 123'456}}}) {
            game.window.screens().show(Menu::Home);
            QGuiApplication::clipboard()->setText(message.arg(shareCode(course).value()));
            QTest::keySequence(QApplication::focusWidget(), QKeySequence::Paste);
            QVERIFY(game.window.screens().play().session());
            QCOMPARE(shareCode(game.session().course()), shareCode(course));
        }
    }

    void aCopiedPictureIsPastedAndLeadsToTheEditorIfItWasTraced()
    {
        GameWindow game;
        game.window.screens().show(Menu::Home);
        auto* copied = new QMimeData;
        copied->setUrls({QUrl::fromLocalFile(TEST_DATA "/foreign/harder/round.png")});
        QGuiApplication::clipboard()->setMimeData(copied);
        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Paste);
        QVERIFY(game.label("traced"));
        game.button("Adjust in the editor")->click();
        const QWidget* editor = game.window.editor().shownWindow();
        QVERIFY(editor && editor->windowTitle().startsWith("round"));
    }

    void aMessageWithTwoCodesIsRefused()
    {
        GameWindow game;
        QGuiApplication::clipboard()->setText(
            QString("Either %1 or %2")
                .arg(*shareCode({Mode::Explore, Level{7}}), *shareCode({Mode::Explore, Level{8}})));
        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Paste);
        QVERIFY(game.label("more than one code"));
    }

    void theWheelChangesOnlyAControlThatHasTheFocus()
    {
        GameWindow game;
        QStringList faults;
        int controls = 0;
        const TourStop check = [&](const QString& screen, QWidget& window) {
            for (QWidget* control : window.findChildren<QWidget*>()) {
                const bool takesWheel = qobject_cast<QComboBox*>(control) ||
                                        qobject_cast<QAbstractSpinBox*>(control) ||
                                        qobject_cast<QSlider*>(control);
                if (!takesWheel || !control->isVisible() || control->hasFocus() ||
                    screen == "watch")
                    continue;
                ++controls;
                if (isChangedByTheWheel(*control))
                    faults << screen + ": " + control->accessibleName();
            }
        };
        tourTheGames(game, check);
        auto* volume = game.window.findChild<QSlider*>("sound/volume");
        game.window.findChild<SettingsDialog*>()->findChild<QTabBar*>()->setCurrentIndex(
            int(SettingsPage::Sound));
        volume->setFocus();
        QVERIFY(isChangedByTheWheel(*volume));
        tourTheEditor(game.scratch, check);
        QCOMPARE(faults, QStringList());
        QVERIFY(controls > 40);
    }

    void aLongNameFitsEveryScreenThatShowsIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("one word")
            << "My_big_maze_with_three_doors_and_a_very_long_corridor_final_v2";
        QTest::newRow("wide letters") << QString(5000, u'W');
        QTest::newRow("many words") << QString("and so\non ").repeated(500);
    }

    void aLongNameFitsEveryScreenThatShowsIt()
    {
        QFETCH(QString, name);
        GameWindow game;
        game.resize({400, 700});
        const auto faults = [&game] {
            game.settle();
            return cutOffParts(game.window);
        };
        Maze maze = mazeFrom("#####|#S.E#|#####");
        maze.name = name;
        game.window.files().open(game.scratch.write("long", mazeFile(maze)));
        QCOMPARE(faults(), QStringList());
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_Escape);
        QCOMPARE(faults(), QStringList());
        game.tap(Qt::Key_Escape);
        game.press(Qt::Key_W);
        game.pass(4);
        game.release(Qt::Key_W);
        QCOMPARE(faults(), QStringList());
        game.window.screens().open(Run(game.session().run()));
        QCOMPARE(faults(), QStringList());
        QCOMPARE(game.window.size(), QSize(400, 700));
    }

    void aLongNameDoesNotFillTheManual()
    {
        const auto manualOf = [](const QString& name) {
            return Manual({RulesChoice().inForce(), name}, {.numbersOnly = true})
                .fileFor("manual.html");
        };
        QVERIFY(manualOf(QString(100'000, u'x')).size() < manualOf("x").size() + 400);
    }

    void cancellingALongRunLeavesTheGameThatWasPaused()
    {
        GameWindow game;
        game.window.screens().open(Course{});
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_Escape);
        const Maze pen = mazeFrom("########|#S....E#|########|#RRRRRR#|#RRRRRR#|#RRRRRR#|########");
        const Run sixHours{RunStart::of(std::make_shared<Maze>(pen), Difficulty::Easy),
                           std::vector<Command>(Run::maxTicks)};
        const OnProgressDialog cancel(DialogAnswers::click("Cancel"));
        game.window.files().open(game.scratch.write("long", runFile(sixHours)));
        QVERIFY(cancel.hasHappened());
        QVERIFY(game.button("Resume"));
    }
};

RAYMAZE_TEST(UserInputTest)

} // namespace raymaze::test

#include "UserInputTest.moc"
