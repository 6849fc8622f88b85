#include "editor/maze/MazeTools.h"

#include "core/formats/TextFile.h"
#include "core/maze/Generator.h"
#include "core/validation/Validation.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeFixes.h"
#include "editor/maze/MazeRegions.h"
#include "editor/window/DockLists.h"
#include "render/print/PrintedPlan.h"
#include "tests/support/Mazes.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QDockWidget>
#include <QXmlStreamReader>

namespace raymaze::test {
namespace {

QString rowsOf(const MazeDocument& document)
{
    return rowsFromGrid(document.value().grid).join(u'|');
}

qsizetype errorsOf(const Maze& maze)
{
    return std::ranges::count_if(validate(maze), std::not_fn(&Problem::isWarning));
}

} // namespace

class MazeToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aCorridorKeepsToTheCellsHoweverThePointerWobbles()
    {
        MazeDocument document({.grid = Grid<SquareKind>(7, 5, SquareKind::Wall)});
        MazeTools tools(document);
        tools.tool = Tool::Corridor;
        tools.press({1, 1});
        for (const Square square : {Square{2, 0}, {3, 2}, {4, 2}, {6, 1}, {6, 4}})
            tools.dragTo(square);
        QCOMPARE(rowsOf(document), "#######|#.....#|#####.#|#####.#|#######");
        QCOMPARE(document.undoStack().count(), 1);
    }

    void aMirroredCorridorInAMazeOfTwoRowsIsDrawnOnce()
    {
        MazeDocument document({.grid = Grid<SquareKind>(7, 2, SquareKind::Wall)});
        MazeTools tools(document);
        tools.tool = Tool::Corridor;
        tools.mirrors.topToBottom = true;
        tools.press({1, 1});
        tools.dragTo({5, 1});
        QCOMPARE(rowsOf(document), "#######|#.....#");
    }

    void mirrorsRepeatAllButTheStartAndTurnGates()
    {
        MazeDocument document(mazeFrom(".....|.....|....."));
        MazeTools tools(document);
        tools.mirrors = {true, true};
        tools.brush = SquareKind::GateEast;
        tools.press({0, 0});
        tools.brush = SquareKind::Start;
        tools.press({1, 1});
        QCOMPARE(rowsOf(document), ">...<|.S...|>...<");
    }

    void aPieceOrASelectionIsMovedAndTurned()
    {
        MazeDocument document(mazeFrom("a#...|>#...|....."));
        MazeTools tools(document);
        tools.tool = Tool::Select;
        tools.press({0, 0});
        tools.dragTo({0, 2});
        tools.release();
        QCOMPARE(rowsOf(document), ".#...|>#...|a....");
        tools.select({0, 0, 2, 2});
        tools.press({1, 1});
        tools.dragTo({9, 1});
        tools.release();
        QCOMPARE(rowsOf(document), "....#|...>#|a....");
        tools.rearrange({}, rotateClockwise);
        QCOMPARE(rowsOf(document), "...v.|...##|a....");
        tools.press({3, 0}, true);
        tools.dragTo({3, 1});
        tools.release();
        tools.press({1, 0});
        QCOMPARE(rowsOf(document), ".v.v.|.#.##|a....");
    }

    void generatingInsideASelectionLeavesTheRest()
    {
        const Maze before = generateMaze(10, 1);
        Maze maze = before;
        const QRect selected(4, 5, 10, 8);
        const QRect cells = frameOf(maze, selected).adjusted(1, 1, -1, -1);
        QCOMPARE(cells, QRect(5, 5, 9, 7));
        carveInto(maze, selected, generateTree({5, 4, 2, Algorithm::Prim}));
        QVERIFY(maze != before && validate(maze).empty());
        for (const Square square : maze.grid.squares())
            QVERIFY(cells.contains(square.x, square.y) || maze.at(square) == before.at(square));
    }

    void everyFixLeavesFewerErrorsAndBuriesNothing()
    {
        Random random(RandomStream::Decoration, 1);
        int offered = 0;
        int made = 0;
        for (Seed seed = 0; seed < 1500; ++seed) {
            Maze maze = generateMaze(4, seed);
            for (int slip = random.below(4); slip >= 0; --slip)
                maze.grid[{random.below(9), random.below(9)}] =
                    allSquareKinds[random.below(2) == 0 ? random.below(4)
                                                        : random.below(allSquareKinds.size())];
            for (const Problem& problem : validate(maze)) {
                const std::optional<MazeFix> fix = MazeFixes::of(problem);
                const std::optional<Maze> mended = fix ? fix->appliedTo(maze) : std::nullopt;
                offered += fix ? 1 : 0;
                if (!mended)
                    continue;
                ++made;
                QVERIFY(errorsOf(*mended) < errorsOf(maze) + (problem.isWarning() ? 1 : 0));
                for (const SquareKind end : {SquareKind::Start, SquareKind::Exit})
                    QVERIFY(mended->has(end) || !maze.has(end));
            }
        }
        QVERIFY2(10 * made > 8 * offered, qPrintable(QString("%1 of %2").arg(made).arg(offered)));
    }

    void closingTheWallBuildsRoundAStartThatStandsInIt()
    {
        MazeDocument document(mazeFrom("#S#|#E#|###"));
        ProblemEntry(document.problems().front()).fix();
        QCOMPARE(rowsOf(document), "#####|##S##|##E##|#####|#####");
    }

    void pasteStampsUntilEscapeAndTheHistoryGoesBack()
    {
        OpenEditor editor;
        QApplication::clipboard()->setText("a#");
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(!editor.maze().isModified());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Down, Qt::Key_Space,
                                  Qt::Key_Escape, Qt::Key_I, Qt::Key_Down, Qt::Key_Space})
            pressKey(key);
        QCOMPARE(editor.maze().value().find(SquareKind::RedKey).size(), 3U);
        QCOMPARE(editor.maze().value().at({2, 4}), SquareKind::Floor);

        auto* history = editor.window.findChild<HistoryList*>();
        QTRY_COMPARE(history->count(), 4);
        history->setCurrentRow(1);
        QCOMPARE(editor.maze().value().find(SquareKind::RedKey).size(), 1U);
    }

    void playFromHereLeavesTheDocumentAlone()
    {
        OpenEditor editor;
        editor.maze().change({}, mazeFrom("########|#SaA..E#|########"));
        const Maze before = editor.maze().value();
        editor.page().showPlace({4, 1});
        Maze played;
        connect(&editor.window, &EditorWindow::playRequested, this,
                [&](const Playtest& playtest) { played = std::get<Maze>(playtest.content); });
        pressKey(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(played.grid, mazeFrom("########|#...S.E#|########").grid);
        QCOMPARE(editor.maze().value(), before);
    }

    void tabsAndDocksAreRemembered()
    {
        OpenEditor editor;
        editor.tabs().closeTab(0);
        editor.tabs().openFile(TEST_DATA "/formats/1/maze.raymaze");
        editor.page().addDockWidget(Qt::LeftDockWidgetArea,
                                    editor.page().findChild<QDockWidget*>("minimap"));
        QVERIFY(editor.window.close());

        EditorWindow next(
            {editor.folder.filePath("recovery"), editor.folder.filePath("editor.ini")},
            RendererKind::Cpu);
        next.begin();
        const Page& page = *next.tabs().currentPage();
        QVERIFY(page.document().path().endsWith("maze.raymaze"));
        QCOMPARE(page.dockWidgetArea(page.findChild<QDockWidget*>("minimap")),
                 Qt::LeftDockWidgetArea);
    }

    void exportsKeepTheNameAsTextAndTheRowsAsAMaze()
    {
        Maze maze = mazeFrom("######|#S>.E#|######");
        QCOMPARE(*parseMaze(planFileFor("plan.txt", maze, false)), maze);
        maze.name = "<script>&";
        QXmlStreamReader svg(planFileFor("plan.svg", maze, true));
        QVERIFY(svg.readNextStartElement() && svg.readNextStartElement());
        QCOMPARE(svg.readElementText(), maze.name);
        while (!svg.atEnd())
            svg.readNext();
        QVERIFY(!svg.hasError());
    }
};

RAYMAZE_TEST(MazeToolsTest)

} // namespace raymaze::test

#include "MazeToolsTest.moc"
