#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/Calculator.h"
#include "core/world/Rooms.h"
#include "tests/support/Boards.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

struct Sitting {
    explicit Sitting(Mistakes mistakes)
        : puzzle(sampleBoard().board, [mistakes] {
            Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
            rules.mistakes = mistakes;
            return rules;
        }())
    {}

    /// Gives the last result. X is Reset.
    MoveResult type(QStringView letters)
    {
        MoveResult result{};
        for (const QChar letter : letters)
            result = play(puzzle, progress, moveOfLetter(letter));
        return result;
    }

    Puzzle puzzle;
    Progress progress{puzzle.board.start};
};

std::vector<Direction> stride(Rooms& rooms, Command command, int ticks)
{
    std::vector<Direction> moves;
    while (ticks-- > 0) {
        if (const auto side = rooms.advance(command))
            moves.push_back(*side);
    }
    return moves;
}

} // namespace

class UncannyGameTest : public QObject {
    Q_OBJECT
    using enum MoveResult;

private slots:
    void forgivingRulesJudgeOnlyTheSubmission()
    {
        Sitting game(Mistakes::Forgiving);
        const Progress fresh = game.progress;
        QCOMPARE(game.type(u"L"), AtEdge);
        QCOMPARE(game.type(u"U"), Refused);
        QCOMPARE(game.progress, fresh);
        QCOMPARE(game.type(u"A"), Appended);
        QCOMPARE(firstWrongAppend(game.puzzle, game.progress), 0);
        QVERIFY(!wayToFinish(game.puzzle, game.progress).exists());

        QCOMPARE(game.type(u"RRUA"), WrongSubmission);
        QCOMPARE(game.progress, (Progress{.position = fresh.position, .failedAttempts = 1}));
    }

    void theGoalInsideTheSequenceIsAppendedNotSubmitted()
    {
        Sitting game(Mistakes::Forgiving);
        const QString route = game.puzzle.solution().letters();
        QCOMPARE(game.type(route.chopped(1)), Moved);
        QCOMPARE(std::ranges::count(game.progress.appended, game.puzzle.board.goal), 1);
        QCOMPARE(game.type(u"A"), Solved);
        QCOMPARE(game.type(u"X"), Nothing);
    }

    void strikesComeAtOnceAndTheThirdResets()
    {
        Sitting game(Mistakes::Strikes);
        QCOMPARE(game.type(u"L"), AtEdge);
        QCOMPARE(game.type(u"U"), StrikeForMove);
        QCOMPARE(game.type(u"RA"), StrikeForAppend);
        QCOMPARE(game.progress, (Progress{.position = {1, 2}, .strikes = 2}));
        QCOMPARE(game.type(u"X"), WasReset);
        QCOMPARE(game.progress.strikes, 2);
        QCOMPARE(game.type(u"RRULA"), Appended);
        QCOMPARE(game.type(u"A"), StruckOut);
        QCOMPARE(game.progress, (Progress{.position = {0, 2}, .failedAttempts = 1}));
        QCOMPARE(game.type(game.puzzle.solution().letters()), Solved);
    }

    void theWayToFinishAlwaysFinishes()
    {
        const Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
        int traps = 0;
        for (Seed seed = 0; seed < 300; ++seed) {
            const Puzzle puzzle(generateBoard(6, seed, rules).value(), rules);
            Progress progress{puzzle.board.start};
            Random random(RandomStream::Decoration, seed);
            for (int move = 0; move < 12; ++move)
                play(puzzle, progress, plainMoves[random.below(4)]);
            const Route route = wayToFinish(puzzle, progress);
            for (const Move move : route.moves)
                play(puzzle, progress, move);
            QCOMPARE(progress.isSolved, route.exists());
            traps += route.exists() ? 0 : 1;
        }
        QVERIFY(traps > 10 && traps < 290);
    }

    void aRefusedDoorwayStopsYouAndCountsOnce()
    {
        const Sitting game(Mistakes::Strikes);
        Rooms rooms(game.puzzle, {{0, 2}}, Direction::North);
        QCOMPARE(stride(rooms, walkForward, 600), std::vector{Direction::North});
        QCOMPARE(rooms.world().player.position, (Vec2{2.5, 8.75}));
        stride(rooms, {.forward = -100}, 40);
        QCOMPARE(stride(rooms, walkForward, 600), std::vector{Direction::North});
    }

    void theWayBackShutsBehindYou()
    {
        const Sitting game(Mistakes::Strikes);
        Rooms rooms(game.puzzle, {{0, 2}}, Direction::East);
        QCOMPARE(stride(rooms, walkForward, 150), std::vector{Direction::East});
        QCOMPARE(stride(rooms, {.forward = -100}, 600), std::vector{Direction::West});
        QCOMPARE(Rooms::tileOf(rooms.world().player.square()), (Square{1, 2}));
        QVERIFY(rooms.world().player.position.x > 4.7);
    }

    void roomsAndBoardNeverDisagree()
    {
        const Ruleset rules = Ruleset::builtIn(BuiltInRules::Released);
        int moves = 0;
        for (Seed seed = 0; seed < 30; ++seed) {
            const Puzzle puzzle(generateBoard(4, seed, rules).value(), rules);
            Square tile = puzzle.board.start;
            Rooms rooms(puzzle, {tile}, Direction::North);
            Random random(RandomStream::Decoration, seed);
            for (int burst = 0; burst < 400; ++burst) {
                for (const Direction side : stride(rooms,
                                                   {100, std::int8_t(random.below(201) - 100),
                                                    std::int16_t(random.below(301) - 150)},
                                                   40)) {
                    const bool isOpen = puzzle.after({tile}, tile.next(side)).has_value();
                    moves += isOpen ? 1 : 0;
                    tile = isOpen ? tile.next(side) : tile;
                }
                const Vec2 fromMiddle =
                    rooms.world().player.position - Rooms::middleOf(tile).centre();
                QVERIFY(std::max(std::abs(fromMiddle.x), std::abs(fromMiddle.y)) < 2.26);
            }
        }
        QVERIFY(moves > 100);
    }

    void theCalculatorIsExactOrSilent()
    {
        QCOMPARE(calculate(u"59151*2^48 + 9999 x 2^32 + 9999*2^16 + 9999"),
                 16'649'569'293'445'310'223U);
        QCOMPARE(calculate(u"(22 + 21) * 3 - 1"), 128U);
        QCOMPARE(calculate(u"133 / 36"), 3U);
        QCOMPARE(calculate(u"133 MOD 36"), 25U);
        for (const char16_t* text : {u"", u"2^64", u"1 - 2", u"1/0", u"(1", u"1 +", u"A1", u"1.5",
                                     u"18446744073709551615 + 1"})
            QCOMPARE(calculate(QStringView(text)), std::nullopt);
    }
};

RAYMAZE_TEST(UncannyGameTest)

} // namespace raymaze::test

#include "UncannyGameTest.moc"
