#include "core/course/ShareCode.h"
#include "core/formats/SavedGameFile.h"
#include "core/pack/PackProgress.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/wording/AnswerWords.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

Puzzle puzzleOfGame(const UncannyGame& game)
{
    return {game.definition.board, game.definition.rules.inForce()};
}

} // namespace

class BoardWorkingTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoRetraceEveryMoveAppendAndReset()
    {
        UncannyGame game{sampleBoard()};
        const Puzzle puzzle = puzzleOfGame(game);
        std::vector<Move> moves = puzzle.solution().moves;
        moves.back() = Move::reset();
        std::vector<Progress> before;
        for (const Move move : moves) {
            before.push_back(game.progress);
            game.play(puzzle, move);
        }
        for (std::size_t left = before.size(); left > 0; --left) {
            QVERIFY(game.history.undo(puzzle, game.progress));
            QCOMPARE(game.progress, before[left - 1]);
        }
        QVERIFY(!game.history.undo(puzzle, game.progress));
        for (std::size_t index = 0; index < moves.size(); ++index) {
            QCOMPARE(game.progress, before[index]);
            QCOMPARE(game.history.redo(puzzle, game.progress), moves[index]);
        }
    }

    void neitherAStrikeNorASubmissionIsTakenBack()
    {
        Ruleset strict = RulesChoice().inForce();
        strict.mistakes = Mistakes::Strikes;
        UncannyGame game{{sampleBoard().board, {strict}}};
        for (const Move move : {Move::towards(Direction::North), Move::towards(Direction::East)})
            game.play(puzzleOfGame(game), move);
        QCOMPARE(game.history.undo(puzzleOfGame(game), game.progress),
                 Move::towards(Direction::East));
        QCOMPARE(game.progress, (Progress{.position = {0, 2}, .strikes = 1}));
        QCOMPARE(markOf(game.triedExits, {{0, 2}, {0, 1}}), ExitMark::Shut);
        QCOMPARE(markOf(game.triedExits, {{0, 2}, {1, 2}}), ExitMark::Open);

        game = {sampleBoard()};
        const Puzzle puzzle = puzzleOfGame(game);
        const Situation allAppended{puzzle.board.start, {}, int(puzzle.code.sequence.size())};
        for (const Leg move : BoardAnalysis::of(puzzle, allAppended).route.legs())
            game.play(puzzle, Move::between(move.from, move.to));
        QCOMPARE(game.play(puzzle, Move::append()), MoveResult::WrongSubmission);
        QVERIFY(!game.history.undo(puzzle, game.progress));
        QCOMPARE(game.wrongAnswer, std::vector{puzzle.board.goal});
    }

    void allTheWorkingIsStoredAndAHistoryThatDoesNotFitIsRefused()
    {
        UncannyGame game{
            .definition = sampleBoard(), .length = BoardLength::Long, .wrongAnswer = {{2, 1}}};
        const Puzzle puzzle = puzzleOfGame(game);
        for (const Move move : {Move::towards(Direction::North), Move::towards(Direction::East),
                                Move::append(), Move::reset()})
            game.play(puzzle, move);
        game.history.undo(puzzle, game.progress);
        game.pencil.numbers = {{1, {1, 1}}, {3, {1, 1}}};
        QCOMPARE(game.pencil.addNumber({0, 0}), 2);
        game.pencil.letters[3] = {3, 3};
        game.pencil.cycleExit({{1, 1}, {0, 1}});
        QCOMPARE(*parseUncannyGame(uncannyGameFile(game)), game);
        QCOMPARE(parseUncannyGame(uncannyGameFile(game).replace("\"RA\"", "\"UA\"")).error().cause,
                 FileError::Cause::DamagedRecording);
    }

    void theFirstMistakeIsNamedWithItsCause()
    {
        const Puzzle puzzle = puzzleOfGame({sampleBoard()});
        const auto explained = [](const Puzzle& which, const QString& names) {
            std::vector<Square> answer;
            for (const QString& name : names.split(u' '))
                answer.push_back(tileNamed(name, which.board).value());
            return AnswerWords::firstMistake(which, answer).text.plainText();
        };
        QVERIFY(explained(puzzle, "C2").contains("C2 shows 2, and the 1 nearest to A3 is on B2"));
        QVERIFY(explained(puzzle, "B2 C3 C2").contains("C1 comes first in reading order"));
        QVERIFY(explained(puzzle, "D3 C2").contains("2 to B2, and 3 to D3"));
        const QString missedRepeat = explained(puzzle, "B2 C1 A3 C4 B1 C2");
        QVERIFY(missedRepeat.contains("Append number 5 was on B1, and should have been on C4"));
        QVERIFY(missedRepeat.contains("needs two Appends"));
        QVERIFY(!missedRepeat.contains("107558"));
        const Puzzle six = puzzleOfGame(generatedGame(6, 1, {}).value());
        QVERIFY(explained(six, "E1 C5").contains("The label P is on D1, and C5 has I"));
        QVERIFY(explained(six, "E1 D1 A1 C5").contains("The sequence was complete"));
        QVERIFY(explained(puzzleOfGame(generatedGame(5, 1, {}).value()), "B1 E4")
                    .contains("A is on A1, and B1 has B"));
    }

    void theCoachPointsAtWhatATileSums()
    {
        const Puzzle puzzle = puzzleOfGame({sampleBoard()});
        using Areas = std::vector<BoardHighlight::Area>;
        QCOMPARE(BoardHighlight::ofExits(puzzle, {3, 0}, {}).areas,
                 (Areas{{{0, 0}, {3, 0}, "15"}, {{3, 0}, {3, 3}, "16"}}));
        QCOMPARE(BoardHighlight::ofExits(puzzle, {0, 0}, {}).areas,
                 (Areas{{{0, 0}, {3, 3}, "54", Direction::North}}));
        QCOMPARE(BoardHighlight::ofExits(puzzle, {1, 0}, {}).labels.at({3, 0}), "0");
    }

    void eachLengthHasItsMovesItsCodeAndTheSameBoardsInEveryRelease()
    {
        QByteArray all;
        for (const BuiltInRules rules : {BuiltInRules::Draft, BuiltInRules::Released}) {
            for (const int size : usualBoardSizes) {
                for (const BoardLength length :
                     {BoardLength::Short, BoardLength::Medium, BoardLength::Long}) {
                    const BoardRecipe recipe{size, 4'000'000'000, rules, size == 5 ? 7 : 1, length};
                    const UncannyGame game = recipe.game().value();
                    const int moves = puzzleOfGame(game).solution().steps();
                    QVERIFY(moves >= movesOf(size, length).fewest &&
                            moves <= movesOf(size, length).most);
                    const QString code = shareCode(game).value();
                    QCOMPARE(std::get<BoardRecipe>(*parseShareCode(code)), recipe);
                    all += (code + contentKey(game.definition)).toLatin1();
                }
            }
        }
        QCOMPARE(keyOfBytes(all), "7a2657cf660c1f5965fcd91d");
    }
};

RAYMAZE_TEST(BoardWorkingTest)

} // namespace raymaze::test

#include "BoardWorkingTest.moc"
