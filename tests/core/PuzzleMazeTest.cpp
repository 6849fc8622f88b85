#include "core/puzzle/PuzzleMaze.h"

#include "core/course/Par.h"
#include "core/course/ShareCode.h"
#include "core/maze/GridWalk.h"
#include "core/maze/Solver.h"
#include "core/pack/PackProgress.h"
#include "core/puzzle/Idea.h"
#include "core/run/Bot.h"
#include "core/run/Replay.h"
#include "core/validation/Validation.h"
#include "tests/support/Mazes.h"
#include "tests/support/Places.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

/// Works from the maze's symbols, and not from the generator's own list of pieces.
int stepsWithFloorFor(const Maze& maze, const std::vector<Square>& squares)
{
    Maze changed = maze;
    for (const Square square : squares)
        changed.grid[square] = SquareKind::Floor;
    std::erase_if(changed.things,
                  [&changed](const auto& entry) { return !hasChannel(changed.at(entry.first)); });
    return int(solve(changed, changed.find(SquareKind::Start).front()).route.size()) - 1;
}

std::vector<std::vector<Square>> piecesBySymbol(const Maze& maze)
{
    std::vector<std::vector<Square>> pieces;
    for (const Square square : maze.grid.squares()) {
        if (QStringLiteral("ABC><^v/=_").contains(QChar::fromLatin1(symbolOf(maze.at(square)))))
            pieces.push_back({square});
    }
    for (const SquareKind teleporter : allTeleporters) {
        if (maze.has(teleporter))
            pieces.push_back(maze.find(teleporter));
    }
    return pieces;
}

bool isSeenFromItsBarrier(const Maze& maze, Square lever)
{
    for (const Square square : maze.grid.squares()) {
        if (isBarrier(maze.at(square)) &&
            maze.contentsOf(square).channel() == maze.contentsOf(lever).channel() &&
            isLineClear(maze, square.centre(), lever.centre()))
            return true;
    }
    return false;
}

} // namespace

class PuzzleMazeTest : public QObject {
    Q_OBJECT

private slots:
    void eachGradeHasItsFigures_data()
    {
        QTest::addColumn<int>("grade");
        QTest::addColumn<QByteArray>("pinned");
        // A changed hash means that levels, daily games and share codes give other mazes.
        QTest::newRow("1") << 1 << QByteArray("e1490a9fec89d04f");
        QTest::newRow("2") << 2 << QByteArray("fb783543bfe03b2a");
        QTest::newRow("3") << 3 << QByteArray("2af9cf68449fade0");
        QTest::newRow("4") << 4 << QByteArray("56b0a2500c9ec003");
        QTest::newRow("5") << 5 << QByteArray("bbb294a960fdfd0a");
    }

    void eachGradeHasItsFigures()
    {
        QFETCH(int, grade);
        QFETCH(QByteArray, pinned);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        std::set<Idea> ideas;
        for (Seed seed = 0; seed < 8; ++seed) {
            const Maze maze = puzzleMaze(grade, seed);
            QVERIFY(validate(maze).empty());
            QVERIFY(std::max(maze.grid.width(), maze.grid.height()) <= 9 + 4 * grade);
            const std::vector<std::vector<Square>> pieces = piecesBySymbol(maze);
            QVERIFY(std::ssize(pieces) >= 2 * grade + 1);
            QVERIFY(countPieceKinds(maze) >= std::min(grade, 3));
            const int steps = stepsWithFloorFor(maze, {});
            std::vector<Square> all;
            for (const std::vector<Square>& piece : pieces) {
                QVERIFY(stepsWithFloorFor(maze, piece) != steps);
                all.insert(all.end(), piece.begin(), piece.end());
            }
            const int bareSteps = stepsWithFloorFor(maze, all);
            QVERIFY(bareSteps > 0 && 2 * steps >= (2 + grade) * bareSteps);

            const Square start = maze.find(SquareKind::Start).front();
            for (Square seen = start; maze.at(seen) != SquareKind::Exit;
                 seen = seen.next(nearestDirection(*maze.facing)))
                QVERIFY(!maze.isWall(seen) && !doorColour(maze.at(seen)) &&
                        maze.at(seen) != SquareKind::ShutBarrier);
            for (const Square lever : maze.find(SquareKind::Switch))
                QVERIFY(isSeenFromItsBarrier(maze, lever));
            QVERIFY(worldOf(maze).trail.mapped[maze.find(SquareKind::Exit).front()]);
            QVERIFY(!maze.find(ThingKind::Treasure).empty() &&
                    maze.find(ThingKind::Secret).size() == 1);
            ideas.insert(RouteStory::of(maze).leadingIdea().value());
            const Run run =
                autoplay(RunStart::of(std::make_shared<Maze>(maze), Difficulty::Normal), 0);
            QCOMPARE(playThrough(run).world().outcome, Outcome::Won);

            hash.addData(rowsFromGrid(maze.grid).join(u'\n').toUtf8());
            hash.addData(QByteArray::number(int(*maze.look)) + contentKey(maze).toUtf8());
            for (const auto& [square, thing] : maze.things)
                hash.addData(QString("%1 %2 %3 %4")
                                 .arg(square.x)
                                 .arg(square.y)
                                 .arg(int(thing.kind))
                                 .arg(int(thing.prop))
                                 .toUtf8());
        }
        QVERIFY(ideas.size() >= 3);
        QCOMPARE(hash.result().toHex().left(16), pinned);
    }

    void theFiguresNameWhatDoesNotMatter()
    {
        const Maze maze = mazeFrom("#########|#S>.<E..#|###.###.#|###a.A..#|#########");
        const PuzzleFigures figures = PuzzleFigures::of(maze).value();
        QCOMPARE(figures.pieces, 3);
        QCOMPARE(figures.kinds, 2);
        QCOMPARE(figures.idle, (std::vector<Square>{{2, 1}, {5, 3}}));
        QCOMPARE(figures.steps, 12);
        QCOMPARE(figures.bareSteps, 4);
        QVERIFY(!figures.canStrand && !figures.meets(1));
        QVERIFY(
            !PuzzleFigures::of(mazeWith("#####|#S#E#|#####", "{'kind': 'secret', 'at': [2, 1]}")));
        QVERIFY(PuzzleFigures::of(mazeFrom("######|#.<SE#|######"))->canStrand);
    }

    void anIdeaIsReadFromTheRoute()
    {
        const auto ideaOf = [](const QString& rows) {
            const Maze maze = mazeFrom(rows);
            return RouteStory::of(maze).leadingIdea();
        };
        QCOMPARE(ideaOf("######|#SaAE#|######"), std::nullopt);
        QCOMPARE(ideaOf("########|#SaAbBE#|########"), Idea::Chain);
        QCOMPARE(ideaOf("#########|#S/=/._E#|#########"), Idea::Airlock);
        QCOMPARE(ideaOf("##########|#a=.S._AE#|####/#####|##########"), Idea::PutBack);
        // The shortest route has a key and two switches, but a patient player needs none of them.
        QCOMPARE(ideaOf("##########|#Sa/=/_AE#|#.######.#|#........#|##########"), std::nullopt);
        QCOMPARE(ideaOf("#########|#aX#XSAE#|#########"), Idea::ThereAndBack);
        QCOMPARE(ideaOf("#######|#EAS>.#|###.#a#|###.<.#|#######"), Idea::Commitment);
        QCOMPARE(ideaOf("#########|#EBS>.Ab#|###^#v###|###.a.###|#########"), Idea::TwiceRound);
    }

    void everyCourseHasItsCodeItsRecordAndAPar()
    {
        const std::vector<std::tuple<CourseSource, QString, int>> courses{
            {Level{5}, "explore/puzzle/level/5", 2},
            {Level{2000}, "explore/puzzle/level/2000", 5},
            {FreePlay{1, 4294967295}, "explore/puzzle/free/1/4294967295", 1},
            {Daily{{2027, 1, 4}}, "explore/puzzle/daily/2027-01-04", 1}};
        for (const auto& [source, name, grade] : courses) {
            const Course course = Course::of(puzzleSeries, source);
            QCOMPARE(recordName(course), name);
            QCOMPARE(sizeOf(course), grade);
            QVERIFY(hasPar(course));
            QCOMPARE(recordName(std::get<Course>(*parseShareCode(*shareCode(course)))), name);
            QCOMPARE(recordName(courseOfRecord(name + assistedSuffix).value()), name);
        }
        QCOMPARE(*shareCode(Course::of(puzzleSeries, Level{5})), "1005-A");
        QVERIFY(*mazeOf(Course::of(puzzleSeries, Level{5})) == puzzleMaze(2, 5));
    }

    void theCodeOfASharedResultIsFoundBesideAScoreThatLooksLikeOne()
    {
        const QString other = shareCode(Course{Mode::Explore, Level{3}}).value();
        const Course course = Course::of(puzzleSeries, Level{1});
        const auto found =
            findShareCode("Raymaze · " + other + " · 2027-01-04\n#" + *shareCode(course));
        QCOMPARE(recordName(std::get<Course>(*found)), recordName(course));
    }
};

RAYMAZE_TEST(PuzzleMazeTest)

} // namespace raymaze::test

#include "PuzzleMazeTest.moc"
