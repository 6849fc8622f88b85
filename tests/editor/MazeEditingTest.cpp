#include "core/base/Background.h"
#include "core/explore/Explore.h"
#include "core/formats/TextFile.h"
#include "core/maze/Generator.h"
#include "core/wording/Samples.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeTools.h"
#include "editor/window/DocumentOpening.h"
#include "render/print/PrintedPlan.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QImage>
#include <QTemporaryDir>
#include <QThreadPool>

namespace raymaze::test {
namespace {

void editAtRandom(MazeDocument& document, MazeTools& tools, Random& random)
{
    const auto anywhere = [&] { return Square{random.below(24) - 2, random.below(24) - 2}; };
    switch (random.below(12)) {
    case 0:
        document.edit({}, [&](Maze& maze) {
            resizeMaze(maze, {3 + random.below(20), 3 + random.below(20)});
        });
        return;
    case 1: document.edit({}, rotateClockwise); return;
    case 2: document.edit({}, [](Maze& maze) { flipMaze(maze, Qt::Vertical); }); return;
    case 3: tools.clearSelection(); return;
    case 4:
        tools.setStamp(mazeFrom("#a|A."));
        tools.press(anywhere());
        tools.setStamp({});
        return;
    case 5:
        for (const ProblemEntry& entry : std::vector(document.problems())) {
            if (entry.fix)
                entry.fix();
        }
        return;
    default: break;
    }
    tools.tool = Tool(random.below(6));
    tools.mirrors = {random.below(4) == 0, random.below(4) == 0};
    tools.brush = allSquareKinds[random.below(2) == 0 ? random.below(2)
                                                      : random.below(allSquareKinds.size())];
    tools.press(anywhere());
    tools.dragTo(anywhere());
    tools.release();
}

} // namespace

class MazeEditingTest : public QObject {
    Q_OBJECT

private slots:
    void anEditPastTheLimitOfRobotsIsRefused()
    {
        MazeDocument document(
            {.grid = Grid<SquareKind>(101, 100, SquareKind::Floor), .mode = Mode::Robots});
        document.change(fixedText("Fill"), {.grid = Grid<SquareKind>(101, 100, SquareKind::Robot),
                                            .mode = Mode::Robots});
        QVERIFY(document.value().find(SquareKind::Robot).empty());
        QVERIFY(document.problems().front().text().contains("at most 10000 robots"));
        document.change(fixedText("Fill"), {.grid = Grid<SquareKind>(100, 100, SquareKind::Robot),
                                            .mode = Mode::Robots});
        QCOMPARE(document.value().find(SquareKind::Robot).size(), 10'000U);
    }

    void randomEditsUndoRedoAndRoundTripExactly()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            MazeDocument document(exploreLevel(3));
            MazeTools tools(document);
            Random random(RandomStream::Decoration, seed);
            for (int edit = 0; edit < 120; ++edit) {
                editAtRandom(document, tools, random);
                QCOMPARE(*parseMaze(document.bytes()), document.value());
            }
            const Maze edited = document.value();
            QVERIFY(document.undoStack().count() > 40);
            document.undoStack().setIndex(0);
            QCOMPARE(document.value(), exploreLevel(3));
            QVERIFY(!document.isModified());
            document.undoStack().setIndex(document.undoStack().count());
            QCOMPARE(document.value(), edited);
        }
    }

    void aDragIsOneStepAndUndoingEndsIt()
    {
        MazeDocument document(MazeDocument::blank());
        MazeTools tools(document);
        tools.press({2, 2});
        tools.dragTo({6, 2});
        tools.dragTo({6, 5});
        QCOMPARE(document.undoStack().count(), 1);
        QVERIFY(document.value().isWall({4, 2}) && document.value().isWall({6, 4}));
        document.undoStack().undo();
        tools.dragTo({9, 9});
        tools.release();
        QCOMPARE(document.value(), MazeDocument::blank());
        QVERIFY(document.undoStack().canRedo());
    }

    void aShapeFollowsThePointer()
    {
        MazeDocument document(mazeFrom("#####|#####|#####|#####"));
        MazeTools tools(document);
        tools.tool = Tool::Line;
        tools.press({1, 1}, true);
        tools.dragTo({1, 3});
        tools.dragTo({3, 2});
        QCOMPARE(document.value(), mazeFrom("#####|#..##|##..#|#####"));
    }

    void theLargestMazeIsFilledAndCheckedInTheBackground()
    {
        MazeDocument document(generateMaze(maxCellsASide, 1));
        MazeTools tools(document);
        tools.tool = Tool::Fill;
        tools.press({0, 0}, true);
        tools.release();
        QVERIFY(document.value().find(SquareKind::Wall).empty());
        QVERIFY(!document.analysis());
        QTRY_VERIFY_WITH_TIMEOUT(document.analysis(), 120'000);
        QCOMPARE(document.analysis()->problems.at(0).kind, Problem::Kind::GapInOuterWall);
    }

    void undoingAShrinkBringsBackWhatItCutOff()
    {
        MazeDocument document(exploreLevel(7));
        document.edit({}, [](Maze& maze) { resizeMaze(maze, {4, 4}); });
        QVERIFY(!document.problems().empty());
        document.undoStack().undo();
        QCOMPARE(document.value(), exploreLevel(7));
        QVERIFY(document.problems().empty());
    }

    void flipsAndTurnsCarryTheFacing()
    {
        Maze maze = mazeFrom("S.#|##E");
        maze.facing = angleOf(Direction::East);
        rotateClockwise(maze);
        QCOMPARE(maze.grid, mazeFrom("#S|#.|E#").grid);
        flipMaze(maze, Qt::Vertical);
        QCOMPARE(maze.grid, mazeFrom("E#|#.|#S").grid);
        QCOMPARE(maze.facing, angleOf(Direction::North));
    }

    void eachFixMendsItsProblem()
    {
        for (const char* rows :
             {"######|#...E#|######", "######|#S...#|######", "#######|#SS.EE#|#######",
              "###.##|#S..E#|######", "#######|#S.A.E#|#######", "#######|#S.AaE#|#######",
              "######|#S+.E#|######"}) {
            MazeDocument document(mazeFrom(rows));
            QVERIFY(!document.problems().empty());
            for (int round = 0; round < 2 && !document.problems().empty(); ++round)
                ProblemEntry(document.problems().front()).fix();
            QVERIFY2(document.problems().empty(), rows);
        }
    }

    void aLargeMazeIsMendedInTheBackground()
    {
        Maze maze = generateMaze(100, 1);
        maze.grid[maze.find(SquareKind::Exit).front()] = SquareKind::Floor;
        MazeDocument document(maze);
        QTRY_VERIFY(document.analysis());
        ProblemEntry(document.problems().front()).fix();
        QVERIFY(!document.isModified());
        QTRY_VERIFY(document.value().has(SquareKind::Exit));
    }

    void aFixWithNoRoomSaysSo()
    {
        MazeDocument document(mazeFrom("###|#S#|###"));
        ProblemEntry(document.problems().front()).fix();
        QVERIFY(document.problems().front().text().contains("no free floor"));
        QVERIFY(!document.isModified());
    }

    void figuresCountLoopsRoundWallsOnly()
    {
        QVERIFY(MazeAnalysis::of(exploreLevel(5)).isPerfect);
        const MazeAnalysis ring =
            MazeAnalysis::of(mazeFrom("#######|#S...E#|#.#..##|#....##|#######"));
        QCOMPARE(ring.loops, 1);
        QCOMPARE(ring.deadEnds, 1);
        QCOMPARE(ring.route.size(), 5U);
        QVERIFY(!ring.isPerfect);
        QCOMPARE(MazeAnalysis::of(mazeFrom("#####|#S#E#|#####")).parts, 2);
    }

    void generationPlacesTheDoorsAskedForOrSaysNo()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            const Maze maze = generateExploreMaze({12, 12, seed}, 3).value();
            QCOMPARE(maze.find(SquareKind::YellowDoor).size(), 1U);
            QVERIFY(MazeAnalysis::of(maze).problems.empty());
        }
        QCOMPARE(generateExploreMaze({12, 12, 5}, 0), generateMaze(12, 5));
        QVERIFY(!generateExploreMaze({2, 2, 1}, 3));
    }

    void theExportShowsTheSolutionOnlyWhenAsked()
    {
        const Maze maze = mazeFrom("#####|#S.E#|#####");
        for (const bool withSolution : {false, true}) {
            const QImage picture = QImage::fromData(planFileFor("plan.png", maze, withSolution));
            QCOMPARE(picture.pixelColor(picture.rect().center()) != Qt::white, withSolution);
        }
        QVERIFY(planFileFor("plan.PDF", maze, false).startsWith("%PDF"));
    }

    void theSamplesHaveNoProblems()
    {
        QCOMPARE(Samples::all().size(), 6);
        for (const Sample& sample : Samples::all()) {
            const auto document = createDocument(*readTextFile(sample.path).then(parseAnyFile));
            backgroundPool()->waitForDone();
            QCoreApplication::processEvents();
            QVERIFY2(document->problems().empty(),
                     qPrintable(
                         document->problems().empty() ? "" : document->problems().front().text()));
        }
    }
};

RAYMAZE_TEST(MazeEditingTest)

} // namespace raymaze::test

#include "MazeEditingTest.moc"
