#include "core/explore/ExploreLevels.h"
#include "core/formats/TextFile.h"
#include "core/maze/Generator.h"
#include "editor/document/Samples.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeTools.h"
#include "editor/maze/PlanDrawing.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QImage>
#include <QTemporaryDir>

namespace raymaze::test {
namespace {

void editAtRandom(MazeDraft& draft, MazeTools& tools, Random& random)
{
    const auto anywhere = [&] { return Square{random.below(24) - 2, random.below(24) - 2}; };
    switch (random.below(12)) {
    case 0:
        draft.edit("", [&](Maze& maze) {
            resizeMaze(maze, {3 + random.below(20), 3 + random.below(20)});
        });
        return;
    case 1: draft.edit("", rotateClockwise); return;
    case 2: draft.edit("", [](Maze& maze) { flipMaze(maze, Qt::Vertical); }); return;
    case 3: tools.clearSelection(); return;
    case 4: QVERIFY(!tools.pasteText("#a\nA.", {random.below(3), random.below(3)})); return;
    case 5:
        for (const Issue& issue : std::vector(draft.issues())) {
            if (issue.fix)
                issue.fix();
        }
        return;
    default: break;
    }
    tools.tool = MazeTools::Tool(random.below(5));
    tools.brush = allTiles[random.below(2) == 0 ? random.below(2) : random.below(allTiles.size())];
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
        MazeDraft draft({.tiles = Grid<Tile>(101, 100, Tile::Floor), .mode = Mode::Robots});
        draft.change("Fill", {.tiles = Grid<Tile>(101, 100, Tile::Robot), .mode = Mode::Robots});
        QVERIFY(draft.value().find(Tile::Robot).empty());
        QVERIFY(draft.issues().front().text.contains("at most 10000 robots"));
        draft.change("Fill", {.tiles = Grid<Tile>(100, 100, Tile::Robot), .mode = Mode::Robots});
        QCOMPARE(draft.value().find(Tile::Robot).size(), 10'000U);
    }

    void randomEditsUndoRedoAndRoundTripExactly()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            MazeDraft draft(exploreLevel(3));
            MazeTools tools(draft);
            Random random(Stream::Decoration, seed);
            for (int edit = 0; edit < 120; ++edit) {
                editAtRandom(draft, tools, random);
                QCOMPARE(*parseMaze(draft.bytes()), draft.value());
            }
            const Maze edited = draft.value();
            QVERIFY(draft.undoStack().count() > 40);
            draft.undoStack().setIndex(0);
            QCOMPARE(draft.value(), exploreLevel(3));
            QVERIFY(!draft.isModified());
            draft.undoStack().setIndex(draft.undoStack().count());
            QCOMPARE(draft.value(), edited);
        }
    }

    void aDragIsOneStepAndUndoingEndsIt()
    {
        MazeDraft draft(MazeDraft::blank());
        MazeTools tools(draft);
        tools.press({2, 2});
        tools.dragTo({6, 2});
        tools.dragTo({6, 5});
        QCOMPARE(draft.undoStack().count(), 1);
        QVERIFY(draft.value().isWall({4, 2}) && draft.value().isWall({6, 4}));
        draft.undoStack().undo();
        tools.dragTo({9, 9});
        tools.release();
        QCOMPARE(draft.value(), MazeDraft::blank());
        QVERIFY(draft.undoStack().canRedo());
    }

    void aShapeFollowsThePointer()
    {
        MazeDraft draft(mazeFrom("#####|#####|#####|#####"));
        MazeTools tools(draft);
        tools.tool = MazeTools::Tool::Line;
        tools.press({1, 1}, true);
        tools.dragTo({1, 3});
        tools.dragTo({3, 2});
        QCOMPARE(draft.value(), mazeFrom("#####|#..##|##..#|#####"));
    }

    void theLargestMazeIsFilledAndCheckedInTheBackground()
    {
        MazeDraft draft(generateMaze(maxCellsASide, 1));
        MazeTools tools(draft);
        tools.tool = MazeTools::Tool::Fill;
        tools.press({0, 0}, true);
        QVERIFY(draft.value().find(Tile::Wall).empty());
        QVERIFY(!draft.analysis());
        QTRY_VERIFY_WITH_TIMEOUT(draft.analysis(), 120'000);
        QCOMPARE(draft.analysis()->problems.at(0).kind, Problem::Kind::GapInOuterWall);
    }

    void undoingAShrinkBringsBackWhatItCutOff()
    {
        MazeDraft draft(exploreLevel(7));
        draft.edit("", [](Maze& maze) { resizeMaze(maze, {4, 4}); });
        QVERIFY(!draft.issues().empty());
        draft.undoStack().undo();
        QCOMPARE(draft.value(), exploreLevel(7));
        QVERIFY(draft.issues().empty());
    }

    void flipsAndTurnsCarryTheFacing()
    {
        Maze maze = mazeFrom("S.#|##E");
        maze.facing = angleOf(Direction::East);
        rotateClockwise(maze);
        QCOMPARE(maze.tiles, mazeFrom("#S|#.|E#").tiles);
        flipMaze(maze, Qt::Vertical);
        QCOMPARE(maze.tiles, mazeFrom("E#|#.|#S").tiles);
        QCOMPARE(maze.facing, angleOf(Direction::North));
    }

    void eachFixMendsItsProblem()
    {
        for (const char* rows :
             {"######|#...E#|######", "######|#S...#|######", "#######|#SS.EE#|#######",
              "###.##|#S..E#|######", "#######|#S.A.E#|#######", "#######|#S.AaE#|#######",
              "######|#S+.E#|######"}) {
            MazeDraft draft(mazeFrom(rows));
            QVERIFY(!draft.issues().empty());
            for (int round = 0; round < 2 && !draft.issues().empty(); ++round)
                Issue(draft.issues().front()).fix();
            QVERIFY2(draft.issues().empty(), rows);
        }
    }

    void aFixWithNoRoomSaysSo()
    {
        MazeDraft draft(mazeFrom("###|#S#|###"));
        Issue(draft.issues().front()).fix();
        QVERIFY(draft.issues().front().text.contains("no free floor"));
        QVERIFY(!draft.isModified());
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
            const Maze maze = generateExploreMaze(12, seed, 3).value();
            QCOMPARE(maze.find(Tile::YellowDoor).size(), 1U);
            QVERIFY(MazeAnalysis::of(maze).problems.empty());
        }
        QCOMPARE(generateExploreMaze(12, 5, 0), generateMaze(12, 5));
        QVERIFY(!generateExploreMaze(2, 1, 3));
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
        QCOMPARE(samples().size(), 4);
        for (const Sample& sample : samples()) {
            const auto document = Document::of(*readTextFile(sample.path).then(parseAnyFile));
            QThreadPool::globalInstance()->waitForDone();
            QCoreApplication::processEvents();
            QVERIFY2(document->issues().empty(),
                     qPrintable(document->issues().empty() ? "" : document->issues().front().text));
        }
    }
};

RAYMAZE_TEST(MazeEditingTest)

} // namespace raymaze::test

#include "MazeEditingTest.moc"
