#include "core/uncanny/BoardGenerator.h"

#include "core/validation/UncannyValidation.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>

#include <set>

namespace raymaze::test {
namespace {

void verifyByPlaying(const Board& board, const Ruleset& rules)
{
    QCOMPARE(std::set(board.digits.begin(), board.digits.begin() + board.tileCount()).size(), 10U);
    QVERIFY(board.start != board.goal);
    const Puzzle puzzle(board, rules);
    const Route route = puzzle.solution();
    QVERIFY(route.steps() >= 2 * board.size);

    Progress progress{board.start};
    for (const QChar letter : route.letters()) {
        QVERIFY(!progress.isSolved);
        const MoveResult result = play(puzzle, progress, moveOfLetter(letter));
        QVERIFY(result == MoveResult::Moved || result == MoveResult::Appended ||
                result == MoveResult::Solved);
    }
    QVERIFY(progress.isSolved);
}

} // namespace

class BoardGeneratorTest : public QObject {
    Q_OBJECT
    using enum BuiltInRules;

private slots:
    void everyBoardIsSolvedByPlayingItsRoute()
    {
        for (int ruleseed = 0; ruleseed < 100 && !QTest::currentTestFailed(); ++ruleseed) {
            for (const BuiltInRules base : {Draft, Released}) {
                const Ruleset rules = RulesChoice{base, ruleseed}.inForce();
                for (const int size : usualBoardSizes) {
                    const auto board = generateBoard(size, ruleseed, rules);
                    QVERIFY(board);
                    verifyByPlaying(*board, rules);
                }
            }
        }
    }

    void aThousandBoardsAreDifferentAndVaried()
    {
        const Ruleset rules = Ruleset::builtIn(Draft);
        for (const int size : usualBoardSizes) {
            std::set<QByteArray> boards;
            std::set<int> goalDigits;
            std::set<Square> starts;
            std::set<Square> goals;
            for (Seed seed = 0; seed < 1000; ++seed) {
                const Board board = generateBoard(size, seed, rules).value();
                verifyByPlaying(board, rules);
                boards.insert(boardLine({board}));
                goalDigits.insert(board.at(board.goal));
                starts.insert(board.start);
                goals.insert(board.goal);
            }
            QCOMPARE(boards.size(), 1000U);
            QCOMPARE(goalDigits.size(), 10U);
            QCOMPARE(std::ssize(starts), size * size);
            QCOMPARE(std::ssize(goals), size * size);
        }
    }

    // A failure here is a fault in the change, not in the hash.
    void aSeedsBoardNeverChanges()
    {
        const auto hashOf = [](const RulesChoice& choice) {
            QCryptographicHash hash(QCryptographicHash::Sha256);
            for (Seed seed = 0; seed < 60; ++seed) {
                const Board board =
                    generateBoard(4 + int(seed % 3), seed * 72'796'055, choice.inForce()).value();
                hash.addData(QByteArrayView(board.digits.data(), board.tileCount()));
                hash.addData((tileName(board.start) + tileName(board.goal)).toLatin1());
            }
            return hash.result().toHex().left(16);
        };
        QCOMPARE(hashOf({Draft}), "f594cd1b6b508a34");
        QCOMPARE(hashOf({Released}), "cf22d21e02859143");
        QCOMPARE(hashOf({Draft, 42}), "17cf36007d324e01");
    }

    void theSearchGivesUpOnRulesThatAllowNoBoard()
    {
        QVERIFY(!generateBoard(5, 0, hopelessRules()));
    }
};

RAYMAZE_TEST(BoardGeneratorTest)

} // namespace raymaze::test

#include "BoardGeneratorTest.moc"
