#include "app/widgets/Look.h"
#include "core/formats/TextFile.h"
#include "core/wording/Translations.h"
#include "editor/maze/ImportDialog.h"
#include "render/import/OpenedFile.h"
#include "tests/support/ScreenChecks.h"
#include "tests/support/Suite.h"
#include "tests/support/Tour.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTranslator>

namespace raymaze::test {
namespace {

void addFaults(QStringList& faults, const QString& screen, const QStringList& found)
{
    for (const QString& fault : found)
        faults << screen + ": " + fault;
}

/// Asked only for what the real translations lack.
struct LastResort : QTranslator {
    QString translate(const char* context, const char* text, const char* /*comment*/,
                      int /*count*/) const override
    {
        if (context[0] != 'Q')
            missing << QString::fromUtf8(context) + ": " + QString::fromUtf8(text);
        return {};
    }
    bool isEmpty() const override { return false; }

    mutable QStringList missing;
};

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void theChecksFindPlantedFaults()
    {
        QWidget window;
        auto* column = new QVBoxLayout(&window);
        auto* button = new QPushButton("A button");
        auto* choice = new QComboBox;
        auto* label = new QLabel("A label of several words");
        choice->setAccessibleName("A choice");
        for (QWidget* part : std::initializer_list<QWidget*>{button, choice, label}) {
            part->setMinimumHeight(30);
            column->addWidget(part);
        }
        activate(window);
        QCOMPARE(namelessOrSmallControls(window) + controlsOutOfTabsReach(window) +
                     cutOffParts(window),
                 QStringList());

        choice->setAccessibleName({});
        button->setFixedSize(20, 20);
        label->setFixedWidth(20);
        QCOMPARE(namelessOrSmallControls(window),
                 (QStringList{"QPushButton 'A button' in QWidget is small",
                              "QComboBox '' in QWidget has no name"}));
        QCOMPARE(cutOffParts(window).size(), 2);
        label->setWordWrap(true);
        label->setFixedHeight(30);
        QCOMPARE(cutOffParts(window).size(), 2);

        // A text field that keeps Tab for itself traps the focus.
        auto* trap = new QPlainTextEdit;
        column->addWidget(trap);
        trap->show();
        trap->setFocus();
        QVERIFY(controlsOutOfTabsReach(window).contains(
            "QPushButton 'A button' in QWidget is out of Tab's reach"));
        trap->clearFocus();
        QCOMPARE(controlsOutOfTabsReach(window), QStringList{"nothing has the focus"});
    }

    void aTextWithoutTranslationIsNoticed()
    {
        LastResort lastResort;
        QCoreApplication::installTranslator(&lastResort);
        installTranslations(QLocale(QLocale::German));
        QCOMPARE(QCoreApplication::translate("raymaze::SettingsDialog", "Settings"),
                 "Einstellungen");
        QCOMPARE(QCoreApplication::translate("raymaze::SettingsDialog", "Planted"), "Planted");
        installTranslations(QLocale::c());
        QCOMPARE(lastResort.missing, QStringList{"raymaze::SettingsDialog: Planted"});
    }

    void everyControlHasANameIsLargeEnoughAndIsReachedByTab()
    {
        GameWindow game;
        QStringList faults;
        int screens = 0;
        const TourStop check = [&](const QString& screen, QWidget& window) {
            addFaults(faults, screen, namelessOrSmallControls(window));
            // While a maze is played, Tab is one of the game's keys.
            if (!screen.endsWith("Play") && !screen.endsWith("Touch"))
                addFaults(faults, screen, controlsOutOfTabsReach(window));
            ++screens;
        };
        tourTheGames(game, check);
        tourTheEditor(game.scratch, check);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY(screens >= 39);
    }

    void nothingIsCutOffOrLeftInEnglish_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<int>("textSize");
        QTest::addColumn<QSize>("size");
        QTest::newRow("de200") << Language::German << 200 << QSize(1280, 720);
        QTest::newRow("es200") << Language::Spanish << 200 << QSize(1280, 720);
        QTest::newRow("deLow") << Language::German << 100 << QSize(640, 400);
        QTest::newRow("esUpright") << Language::Spanish << 100 << QSize(400, 700);
    }

    /// RAYMAZE_SCREENSHOTS names a folder for a picture of each screen.
    void nothingIsCutOffOrLeftInEnglish()
    {
        QFETCH(Language, language);
        QFETCH(int, textSize);
        QFETCH(QSize, size);
        GameWindow game;
        LastResort lastResort;
        QCoreApplication::installTranslator(&lastResort);
        game.profile.settings.set(Setting::Captions, 1);
        game.profile.settings.set(Setting::TextSize, textSize);
        game.profile.settings.store(Setting::Language, int(language));
        GameWindow::settle();
        lastResort.missing.clear();
        game.resize(size);
        QStringList faults;
        const TourStop check = [&](const QString& screen, QWidget& window) {
            addFaults(faults, screen, cutOffParts(window));
            if (const QString folder = qEnvironmentVariable("RAYMAZE_SCREENSHOTS");
                !folder.isEmpty())
                window.grab().save(
                    QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), screen));
        };
        tourTheGames(game, check);
        tourTheEditor(game.scratch, [&](const QString& screen, QWidget& window) {
            window.resize(1280, 720);
            GameWindow::settle();
            check(screen, window);
            if (const QSize least = window.minimumSizeHint(); least.boundedTo({1280, 720}) != least)
                faults << screen + " needs a larger window";
        });
        faults << lastResort.missing;
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aSmallWindowGetsTheLargestTextThatFits()
    {
        GameWindow game;
        game.profile.settings.store(Setting::TextSize, 200);
        for (const auto& [size, percent] : {std::pair(QSize(640, 400), 100),
                                            {QSize(400, 700), 100},
                                            {QSize(960, 600), 150},
                                            {QSize(1280, 720), 200}}) {
            game.resize(size);
            QVERIFY(QTest::qWaitFor(
                [wanted = percent] { return look::style().textPercent == wanted; }));
        }
    }

    void eachTileOfTheMapHasItsNameAndDigit()
    {
        GameWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.window.screens().open(guidedGame());
        game.tap(Qt::Key_Return);
        const Board& board = game.board().puzzle().board;
        const QAccessibleInterface* map =
            QAccessible::queryAccessibleInterface(game.named("Board map"));
        QCOMPARE(map->childCount(), 36);
        QCOMPARE(map->child(6 * board.goal.y + board.goal.x)->text(QAccessible::Name),
                 QString("%1, %2, Goal").arg(tileName(board.goal)).arg(board.at(board.goal)));
    }

    void theImportDialogsControlsAreNamedAndInReach()
    {
        for (const QString name : {"tilted-scan.jpg", "x-walls-marks.txt"}) {
            const QByteArray file = *readFile(TEST_DATA "/foreign/harder/" + name);
            ImportDialog dialog(nullptr, {file, {}, *importMaze(file)});
            dialog.show();
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            QCOMPARE(namelessOrSmallControls(dialog) + controlsOutOfTabsReach(dialog) +
                         cutOffParts(dialog),
                     QStringList());
        }
    }
};

RAYMAZE_TEST(AccessibilityTest)

} // namespace raymaze::test

#include "AccessibilityTest.moc"
