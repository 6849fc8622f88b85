#include "core/formats/PackFile.h"
#include "core/maze/Solver.h"
#include "core/pack/PackProgress.h"
#include "core/puzzle/PuzzleMaze.h"
#include "core/wording/Samples.h"
#include "editor/board/BoardDocument.h"
#include "editor/maze/GenerateDialog.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeRegions.h"
#include "editor/maze/MazeTools.h"
#include "editor/maze/PlanCanvas.h"
#include "editor/pack/PackDocument.h"
#include "tests/support/Dialogs.h"
#include "tests/support/Fights.h"
#include "tests/support/Mazes.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/Packs.h"
#include "tests/support/Places.h"
#include "tests/support/Suite.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMessageBox>
#include <QScrollBar>
#include <QToolBar>

namespace raymaze::test {
namespace {

/// A maze that is solid wall, but for a diamond of floor.
Maze drawnDiamond()
{
    Maze maze{Grid<SquareKind>(31, 31, SquareKind::Wall)};
    for (const Square square : maze.grid.squares()) {
        if (manhattanDistance(square, {15, 15}) <= 12)
            maze.grid[square] = SquareKind::Floor;
    }
    return maze;
}

} // namespace

/// Things and shapes in the editor.
class ThingEditingTest : public QObject {
    Q_OBJECT

private slots:
    void weaponsBossesAndGeneratorsArePlacedAndChosenByKeyboard()
    {
        OpenEditor editor;
        editor.maze().change({}, fightingHall());
        editor.page().showPlace({5, 5});
        editor.page().setFocus();
        for (const Qt::Key brush : {Qt::Key_W, Qt::Key_G, Qt::Key_B}) {
            pressKey(brush, Qt::ShiftModifier);
            pressKey(Qt::Key_Right);
            pressKey(Qt::Key_Space);
        }
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Down, Qt::Key_Escape, Qt::Key_Right, Qt::Key_Space})
            pressKey(key);
        const Things expected{{{6, 5}, weaponThing(Weapon::Spread)},
                              {{7, 5}, {ThingKind::Generator}},
                              {{8, 5}, bossThing(Boss::Ram)},
                              {{9, 5}, bossThing(Boss::Ram)}};
        QCOMPARE(editor.maze().value().things, expected);
    }

    void thingsFollowFlipsTurnsResizesAndPastes()
    {
        const Maze before = oneOfEverything();
        Maze maze = before;
        flipMaze(maze, Qt::Horizontal);
        QVERIFY(maze.has(ThingKind::Sign, {10, 0}));
        rotateClockwise(maze);
        QVERIFY(maze.has(ThingKind::Sign, {5, 10}) && validate(maze).empty());
        QCOMPARE(routeStepsOf(maze), routeStepsOf(before));

        MazeDocument document(before);
        MazeTools tools(document);
        tools.select(QRect(3, 0, 2, 2));
        tools.setStamp(*parseMaze(tools.copy()));
        tools.press({7, 3});
        for (const Square offset : SquareRange(2, 2)) {
            const auto thingAt = [&](Square square) {
                return document.value().things.contains(square) ? document.value().things.at(square)
                                                                : Thing();
            };
            QVERIFY(thingAt({7 + offset.x, 3 + offset.y}) == thingAt({3 + offset.x, offset.y}));
        }
        QCOMPARE(document.value().things.size(), before.things.size() + 3);

        QCOMPARE(lostByResizing(before, {12, 5}), (std::vector<Square>{{2, 4}}));
        maze = before;
        resizeMaze(maze, {5, 6});
        QVERIFY(!maze.things.contains({4, 1}) && !maze.things.contains({6, 1}) &&
                maze.things.contains({3, 1}));
    }

    void aSignThatIsMovedLeavesItsWallAndPaintingRemovesWhatNoLongerFits()
    {
        MazeDocument document(oneOfEverything());
        MazeTools tools(document);
        tools.tool = Tool::Select;
        tools.press({1, 0});
        tools.dragTo({7, 0});
        tools.release();
        QVERIFY(document.value().has(ThingKind::Sign, {7, 0}) &&
                validate(document.value()).empty());

        Maze maze = document.value();
        drawLine(maze, {1, 0}, {10, 0}, SquareKind::Wall);
        QVERIFY(maze == document.value());
        place(maze, {3, 1}, SquareKind::Wall);
        place(maze, {8, 1}, SquareKind::OpenBarrier);
        QVERIFY(!maze.things.contains({3, 1}));
        QCOMPARE(maze.contentsOf({8, 1}).channel(), Channel::Third);
    }

    void aSignIsPlacedWrittenAndUndoneByKeyboardAlone()
    {
        OpenEditor editor;
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Q, Qt::Key_Space, Qt::Key_Return})
            pressKey(key);
        QTest::keyClicks(QApplication::focusWidget(), "Few stairs");
        const QWidget* text = QApplication::focusWidget();
        QTRY_COMPARE(editor.window.childAt(text->mapTo(&editor.window, text->rect().center()))
                         ->parentWidget(),
                     text);
        pressKey(Qt::Key_Escape);
        QVERIFY(qobject_cast<PlanCanvas*>(QApplication::focusWidget()));
        QCOMPARE(editor.maze().value().things.at({1, 0}).text, "Few stairs");
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.maze().value().things.at({1, 0}).text, "");
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.maze().value().things.empty());
    }

    void aLockOpensInTheBoardPageAndItsEditsAreTheMazes()
    {
        OpenEditor editor;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_A, Qt::Key_Space, Qt::Key_Return})
            pressKey(key);
        QVERIFY(qobject_cast<BoardDocument*>(&editor.page().innermost().document()));
        const auto digits = [&] {
            return editor.maze().value().things.at({2, 1}).board->board.digits;
        };
        const auto before = digits();
        pressKey(Qt::Key_9);
        QCOMPARE(std::ranges::count(digits(), 9), 1);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(digits(), before);
        QVERIFY(&editor.page().innermost() != &editor.page());
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(&editor.page().innermost() == &editor.page());
        QVERIFY(editor.command("Pencil")->isEnabled());
    }

    void aTabThatIsClosedAtALockLeavesTheNextMazeItsPanels()
    {
        OpenEditor editor;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_A, Qt::Key_Space, Qt::Key_Return})
            pressKey(key);
        editor.maze().undoStack().setClean();
        QVERIFY(editor.tabs().closeTab(0));
        editor.tabs().add(createDocument(MazeDocument::blank()));
        QVERIFY(editor.page().findChild<QDockWidget*>("properties")->isVisible());
        QVERIFY(editor.page().toolBar().isVisible());
    }

    void generateFillsADrawnOutlineOrTheWholeSelection()
    {
        OpenEditor editor;
        editor.maze().change({}, drawnDiamond());
        const DialogAnswers answers({&QDialog::accept, &QDialog::accept});
        editor.command("Generate…")->trigger();
        const Maze shaped = editor.maze().value();
        QVERIFY(validate(shaped).empty() && routeStepsOf(shaped) > 40);
        for (const Square square : shaped.grid.squares())
            QVERIFY(!isCell(square) || shaped.isWall(square) == drawnDiamond().isWall(square));
        QVERIFY(drawnOutline(shaped).isEmpty() && drawnOutline(MazeDocument::blank()).isEmpty());

        editor.maze().change({}, MazeDocument::blank());
        editor.command("Select All")->trigger();
        editor.command("Generate…")->trigger();
        const Maze filled = editor.maze().value();
        QCOMPARE(areaOf(filled), areaOf(MazeDocument::blank()));
        QVERIFY(filled.at({15, 11}) == SquareKind::Exit && filled.isWall({2, 2}) &&
                validate(filled).empty());
    }

    void generateMakesAPuzzleMazeAndItsFiguresAreShown()
    {
        OpenEditor editor;
        {
            const DialogAnswers answers({[](QDialog& dialog) {
                dialog.findChild<QComboBox*>()->setCurrentIndex(2);
                dialog.accept();
            }});
            editor.command("Generate…")->trigger();
        }
        QVERIFY(editor.maze().value() == puzzleMaze(2, 1));
        editor.command("Puzzle Figures…")->trigger();
        const QString figures = editor.window.findChild<QMessageBox*>()->text();
        QVERIFY(figures.contains("Every piece matters.") &&
                figures.contains("a puzzle maze of grade"));
    }

    void theWandSelectsAnyShapeAndGenerateStaysInIt()
    {
        Maze maze = drawnDiamond();
        place(maze, {15, 4}, SquareKind::Start);
        place(maze, {16, 16}, SquareKind::Exit);
        MazeDocument document(maze);
        MazeTools tools(document);
        tools.tool = Tool::Wand;
        tools.press({15, 15});
        const QRegion region = tools.selectedRegion();
        QVERIFY(region.contains(QPoint(3, 15)) && !region.contains(QPoint(4, 4)));
        const QRect frame = frameOf(maze, region);
        const Layout layout{.cellsWide = frame.width() / 2,
                            .cellsHigh = frame.height() / 2,
                            .shape = shapeOf(region, frame)};
        const Maze carved = GenerateRequest{.recipe = {.layout = layout},
                                            .surroundings = document.snapshot(),
                                            .region = region}
                                .generate()
                                .value();
        QVERIFY(validate(carved).empty() && carved.isWall({3, 3}) && carved.isWall({14, 14}));
    }

    void thePlanPansByWheelAndScrollBars()
    {
        OpenEditor editor;
        auto* canvas = editor.page().findChild<PlanCanvas*>();
        canvas->zoomBy(2);
        const auto moveBy = [canvas](QPoint angle, Qt::KeyboardModifiers modifiers,
                                     Qt::ScrollPhase phase) {
            canvas->centreOn({8, 6});
            const QRectF before = canvas->shownArea();
            QWheelEvent wheel({50, 50}, {}, {}, angle, {}, modifiers, phase, false);
            QApplication::sendEvent(canvas, &wheel);
            return canvas->shownArea().size() == before.size()
                       ? canvas->shownArea().center() - before.center()
                       : QPointF();
        };
        QVERIFY(moveBy({-120, 0}, {}, Qt::NoScrollPhase).x() > 0);
        QVERIFY(moveBy({0, -120}, Qt::ShiftModifier, Qt::NoScrollPhase).x() > 0);
        QVERIFY(moveBy({0, -120}, {}, Qt::ScrollUpdate).y() > 0);
        QCOMPARE(moveBy({0, 120}, {}, Qt::NoScrollPhase), QPointF());
        auto* bar = canvas->parentWidget()->findChild<QScrollBar*>();
        bar->setValue(bar->maximum());
        QVERIFY(std::abs(canvas->shownArea().right() - 17) < 0.1);
    }

    void aClickOnASquareThatBarelyShowsPaintsThatSquare()
    {
        OpenEditor editor;
        auto* canvas = editor.page().findChild<PlanCanvas*>();
        canvas->zoomBy(3);
        canvas->centreOn({4.8 + canvas->shownArea().width() / 2, 6.5});
        const QRectF before = canvas->shownArea();
        QTest::mouseClick(canvas, Qt::LeftButton, {}, {6, canvas->height() / 2});
        QVERIFY(editor.maze().value().isWall({4, 6}));
        QCOMPARE(canvas->shownArea(), before);
    }

    void whatLiesBetweenSelectedPartsIsNeitherMovedNorFlipped()
    {
        const QString sign = "{'kind': 'sign', 'at': [2, 1], 'text': 'Stay'}";
        MazeDocument document(mazeWith("#######|#a#.b.#|#.....#|#######", sign));
        MazeTools tools(document);
        tools.tool = Tool::Select;
        tools.select(QRegion(1, 1, 1, 1) + QRegion(4, 1, 1, 1));
        tools.rearrange({}, [](Maze& maze) { flipMaze(maze, Qt::Horizontal); });
        QVERIFY(document.value() == mazeWith("#######|#b#.a.#|#.....#|#######", sign));
        QCOMPARE(tools.copy(), "b##a\n");
        tools.press({1, 1});
        tools.dragTo({2, 2});
        tools.release();
        QVERIFY(document.value() == mazeWith("#######|#.#...#|#.b..a#|#######", sign));
    }

    void locksFollowTheirSharedRuleset()
    {
        Pack pack = *BuiltInPacks::at(BuiltInPacks::house);
        QCOMPARE(PackDocument(pack).boardsUsing("shelves"), std::vector{2});
        RulesDefinition changed = pack.rulesets.at("shelves");
        changed.rules.text = "Other words";
        pack.setRuleset("shelves", changed);
        const Maze& library = *pack.items[2].maze();
        for (const Square lock : library.find(ThingKind::Lock))
            QCOMPARE(library.things.at(lock).board->rules.inForce().text, "Other words");
    }

    void changingOneOfTwoEqualItemsLeavesTheOtherItsKey()
    {
        const Pack earlier{.items = {{.content = PackItem::of(corridor(2)).content, .id = 1},
                                     {.content = PackItem::of(corridor(2)).content, .id = 2}}};
        Pack pack = earlier;
        pack.items[0].content = PackItem::of(corridor(3)).content;
        inheritKeys(pack, {earlier});
        QCOMPARE(pack.items[0].formerKeys, QStringList{itemKeys(earlier).at(0)});
        QCOMPARE(itemKeys(pack).at(1), itemKeys(earlier).at(1));
    }

    void anItemThatIsBroughtBackAfterASaveKeepsItsFormerKeys()
    {
        const QTemporaryDir folder;
        Pack opened = zooPack();
        opened.items[0].formerKeys = {QString(24, u'a')};
        PackDocument document(opened);
        document.edit({}, [](Pack& pack) { pack.items.erase(pack.items.begin()); });
        QVERIFY(!document.saveAs(folder.filePath("zoo.raypack"), Document::IdChoice::Keep));
        document.undoStack().undo();
        QCOMPARE(parsePack(document.bytes())->items.at(0).formerKeys, opened.items[0].formerKeys);
    }

    void savingListsTheKeyThatAChangedItemHadAtTheLastSave()
    {
        const QTemporaryDir folder;
        PackDocument document(zooPack());
        for (const int length : {5, 6})
            document.replaceItem({}, 0, corridor(length), Document::noGesture);
        document.duplicate(0);
        QVERIFY(!document.saveAs(folder.filePath("zoo.raypack")));
        const Pack saved = *readTextFile(folder.filePath("zoo.raypack")).then(parsePack);
        QCOMPARE(saved.items[0].formerKeys, QStringList{contentKey(corridor(1))});
        QVERIFY(saved.items[1].formerKeys.isEmpty());
        QCOMPARE(document.bytes(), document.fileContent());
    }
};

RAYMAZE_TEST(ThingEditingTest)

} // namespace raymaze::test

#include "ThingEditingTest.moc"
