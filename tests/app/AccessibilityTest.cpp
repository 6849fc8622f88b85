#include "app/input/TouchButton.h"
#include "app/play/Hud.h"
#include "app/widgets/Look.h"
#include "editor/window/EditorWindow.h"
#include "tests/support/FlashMeter.h"
#include "tests/support/Suite.h"
#include "tests/support/Tour.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QTranslator>

namespace raymaze::test {
namespace {

bool isControl(const QWidget& widget)
{
    // The parts of a compound control go by its name.
    const bool isPart = qobject_cast<QAbstractSpinBox*>(widget.parent()) ||
                        qobject_cast<QTabWidget*>(widget.parent()) || widget.focusProxy();
    return widget.isVisible() && !isPart &&
           ((widget.focusPolicy() & Qt::TabFocus) != 0 ||
            qobject_cast<const QAbstractButton*>(&widget));
}

QString nameOf(QWidget& widget)
{
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

QString describe(const QString& screen, QWidget& widget)
{
    return QString("%1: %2 %3 in %4")
        .arg(screen, widget.metaObject()->className(), nameOf(widget),
             widget.parent()->metaObject()->className());
}

void findNamelessOrSmall(const QString& screen, const QWidget& window, QStringList& faults)
{
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        // A combo box would give its current text for a name.
        const bool hasName = qobject_cast<QComboBox*>(widget) ? !widget->accessibleName().isEmpty()
                                                              : !nameOf(*widget).isEmpty();
        if (isControl(*widget) && (!hasName || std::min(widget->width(), widget->height()) < 24))
            faults << describe(screen, *widget) + (hasName ? " is small" : " has no name");
    }
}

void findOutOfTabsReach(const QString& screen, const QWidget& window, QStringList& faults)
{
    QWidget* const before = QApplication::focusWidget();
    if (!before || before->window() != &window || screen.endsWith("Play"))
        return;
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        QSet<QWidget*> reached;
        for (int press = 0; press < 40; ++press) {
            QTest::keyClick(QApplication::focusWidget(), key);
            reached << QApplication::focusWidget();
        }
        for (auto* button : window.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->isEnabled() &&
                (button->focusPolicy() & Qt::TabFocus) != 0 && !reached.contains(button))
                faults << describe(screen, *button) + " is out of Tab's reach";
        }
    }
    before->setFocus();
}

bool liesOnTheHud(const QWidget& button)
{
    return std::ranges::any_of(button.window()->findChildren<QWidget*>(), [&](const QWidget* part) {
        const auto* hud = dynamic_cast<const Hud*>(part->parent());
        return hud && part->isVisible() && part->size() != hud->size() &&
               part->geometry().intersects(button.geometry());
    });
}

void findCutOff(const QString& screen, const QWidget& window, QStringList& faults)
{
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<QLabel*>(widget);
        const auto* button = qobject_cast<QPushButton*>(widget);
        const auto* scroller = qobject_cast<QScrollArea*>(widget);
        const bool isCut =
            (label && !label->text().isEmpty() &&
             label->heightForWidth(label->width()) > label->height()) ||
            (button &&
             button->fontMetrics().horizontalAdvance(button->text()) > button->width() - 4) ||
            (dynamic_cast<TouchButton*>(widget) && liesOnTheHud(*widget)) ||
            (scroller && scroller->widget()->width() > scroller->viewport()->width());
        if (widget->isVisible() && isCut)
            faults << describe(screen, *widget);
    }
}

double contrast(const QColor& ink, const QColor& paper)
{
    // What shows through a plate is at worst white.
    const auto overWhite = [&](int level) {
        return (level * paper.alpha() + 255 * (255 - paper.alpha())) / 255;
    };
    const double one = relativeLuminance(ink.rgb()) + 0.05;
    const double other = relativeLuminance(qRgb(overWhite(paper.red()), overWhite(paper.green()),
                                                overWhite(paper.blue()))) +
                         0.05;
    return std::max(one / other, other / one);
}

double leastContrast(const look::Scheme& scheme)
{
    double least =
        std::min(contrast(scheme.night, scheme.accent), contrast(scheme.night, look::text));
    for (const QColor& ink : {look::text, look::gold, scheme.muted, scheme.accent}) {
        for (const QColor& paper :
             {scheme.night, scheme.card, scheme.control, scheme.hover, scheme.plate})
            least = std::min(least, contrast(ink, paper));
    }
    return least;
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

void tourTheEditor(const Scratch& scratch, const TourStop& visit)
{
    EditorWindow editor({scratch.folders().data, scratch.folders().data + "/editor.ini"},
                        RendererKind::Cpu);
    editor.begin({});
    for (const char* keys : {"Ctrl+R", "Ctrl+B"}) {
        const auto actions = editor.findChildren<QAction*>();
        (*std::ranges::find(actions, QKeySequence(keys), &QAction::shortcut))->trigger();
    }
    showEachTab(editor, "editor", [&](const QString& name, QWidget& window) {
        GameWindow::settle();
        visit(name, window);
    });
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasANameAndIsLargeEnough()
    {
        GameWindow game;
        QStringList faults;
        int screens = 0;
        const TourStop check = [&](const QString& screen, QWidget& window) {
            findNamelessOrSmall(screen, window, faults);
            findOutOfTabsReach(screen, window, faults);
            ++screens;
        };
        tourTheGames(game, check);
        tourTheEditor(game.scratch, check);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY(screens >= 29);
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
        tourTheGames(game, [&](const QString& screen, QWidget& window) {
            findCutOff(screen, window, faults);
            if (const QString folder = qEnvironmentVariable("RAYMAZE_SCREENSHOTS");
                !folder.isEmpty())
                window.grab().save(
                    QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), screen));
        });
        tourTheEditor(game.scratch, [&](const QString& screen, QWidget& window) {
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

    void textMeetsTheContrastRatios()
    {
        GameWindow game;
        for (const auto& [isHigh, least] : {std::pair(0, 4.5), {1, 7.0}}) {
            game.profile.settings.set(Setting::HighContrast, isHigh);
            GameWindow::settle();
            QVERIFY(leastContrast(look::slate()) >= least);
            QVERIFY(leastContrast(look::crimson()) >= least);
            QCOMPARE(game.button("Quit")->grab().toImage().pixelColor(6, 14),
                     look::slate().control);
        }
    }

    void aScreenReaderIsToldEachTileMoveAndResult()
    {
        GameWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.window.screens().open(guidedGame());
        game.tap(Qt::Key_Return);
        const Puzzle& puzzle = game.window.screens().uncanny().session()->puzzle();
        const Board& board = puzzle.board;
        const QAccessibleInterface* map =
            QAccessible::queryAccessibleInterface(game.named("Board map"));
        QCOMPARE(map->childCount(), 36);
        QCOMPARE(map->child(6 * board.goal.y + board.goal.x)->text(QAccessible::Name),
                 QString("%1, %2, Goal").arg(tileName(board.goal)).arg(board.at(board.goal)));

        const auto spokenAfter = [&](Qt::Key key) {
            game.tap(key);
            return QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                ->text(QAccessible::Description);
        };
        const QString first = spokenAfter(Qt::Key_Space);
        QCOMPARE(first, QString("Appended %1. %1 shows %2.")
                            .arg(tileName(board.start))
                            .arg(board.at(board.start)));
        QCOMPARE(spokenAfter(Qt::Key_Space), first + u' ');
        QStringList spokenTexts;
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_R, Qt::Key_Left, Qt::Key_R, Qt::Key_Down,
                                  Qt::Key_R, Qt::Key_Right, Qt::Key_R})
            spokenTexts << spokenAfter(key);
        QVERIFY(!spokenTexts.filter("does not let you go").isEmpty());
        QVERIFY(!spokenTexts.filter("You went").isEmpty());
        game.solveBoardByKeys();
        QVERIFY(QApplication::focusWidget()->accessibleDescription().startsWith("Solved\nTime"));
    }
};

RAYMAZE_TEST(AccessibilityTest)

} // namespace raymaze::test

#include "AccessibilityTest.moc"
