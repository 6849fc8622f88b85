#include "core/formats/RulesFile.h"
#include "core/formats/SavedGameFile.h"
#include "core/pack/PackProgress.h"
#include "core/uncanny/UncannyGame.h"
#include "core/validation/RulesTrial.h"
#include "core/wording/CodeLesson.h"
#include "core/wording/ExitWords.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/RulesWords.h"
#include "core/world/Rooms.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace raymaze::test {
namespace {

/// Reads number jumping with these fields in place of its own, which are JSON with ' for quotes.
Loaded<RulesDefinition> jumpingWith(QString fields)
{
    QJsonObject object =
        QJsonDocument::fromJson(rulesFile(definitionOf(LogicRules::Jumping))).object();
    const QJsonObject changes =
        QJsonDocument::fromJson((u'{' + fields.replace(u'\'', u'"') + u'}').toUtf8()).object();
    for (const QString& key : changes.keys())
        object[key] = changes[key];
    return parseRules(QJsonDocument(object).toJson());
}

QString problemsOfBoardUnder(const QString& fields, const QString& lines)
{
    BoardDefinition board = boardFrom(lines);
    board.rules = jumpingWith(fields)->choice();
    return ProblemWords::describe(validate(board)).join(u'\n');
}

} // namespace

class LogicRulesTest : public QObject {
    Q_OBJECT

private slots:
    void mistakesNameTheirPlaceAndCause_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& fields, const QString& place, const QString& cause) {
            QTest::newRow(qPrintable(fields)) << fields << place << cause;
        };
        const auto counter = [](const QString& name, const QString& initial, const QString& update,
                                const QString& more = {}) {
            return QString("'%1': {'initial': '%2', 'update': '%3'%4}")
                .arg(name, initial, update, more);
        };
        const auto counters = [](const QString& all) { return "'counters': {" + all + "}"; };
        row(counters(counter("fuel", "9", "fule - 1")), "counters.fuel.update\", column 1",
            "did you mean \"fuel\"");
        row(counters(counter("fuel", "here", "fuel")), "counters.fuel.initial\", column 1",
            "only in a type or an update");
        row(counters(counter("fuel", "1 + fuel", "fuel")), "counters.fuel.initial\", column 5",
            "has no value yet");
        row(counters(counter("fuel", "9", "sum(side)")), "counters.fuel.update\", column 5",
            "whose reach is \"step\"");
        for (const char* name : {"next", "Sum", "mod", "fuel2", "my fuel", "centre", ""})
            row(counters(counter(name, "0", "0")), "\"counters\"", "cannot be called");
        row(counters(counter("a", "0", "0", ", 'min': 3, 'max': 2")), "counters.a",
            "min is higher than its max");
        row(counters(counter("a", "0", "0", ", 'max': 100")), "counters.a.max", "-99 ... 99");
        row("'counters': {'a': {'initial': '0'}}", "counters.a.update", "missing");
        QStringList five;
        for (const char* name : {"a", "b", "c", "d", "e"})
            five << counter(name, "0", "0");
        row(counters(five.join(u',')), "\"counters\"", "limit of 4");
        row("'finish': 'dx = 1'", "finish\", column 1", "worked out for each move");
        row("'ownTypes': {'jump': {'reach': 'rook', 'opens': 'sum(side)'}}",
            "jump.opens\", column 5", "whose reach is \"step\"");
        row("'ownTypes': {'jump': {'reach': 'rook', 'target': 'distance'}}",
            "jump.target\", column 1", "worked out for each move");
        row("'ownTypes': {'jump': {'reach': 'pawn', 'opens': '1'}}", "jump.reach",
            "step, king, knight");
        row("'codes': {'9': 'none'}", "\"codes\"", "3, 4, 5, 6, 7, 8");
        row("'codes': {'7': {'formula': 'goal', 'digits': 17}}", "codes.7.digits", "1 ... 16");
        row("'digits': '1-4'", "digits\", column 2", "\"-\"");
        row("'digits': ''", "\"digits\"", "0 ... 9");
    }
    void mistakesNameTheirPlaceAndCause()
    {
        QFETCH(QString, fields);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const Loaded<RulesDefinition> file = jumpingWith(fields);
        const QString message = file ? ProblemWords::describe(validateFields(file->rules)).value(0)
                                     : FileErrorWords::describe({}, file.error());
        QVERIFY2(message.contains(place) && message.contains(cause), qPrintable(message));
    }

    void boardsThatCannotBeWonSayWhy()
    {
        const QString board = "111|111|111|start: A1|goal: C3";
        QVERIFY(problemsOfBoardUnder("'counters': {'a': {'initial': '5', 'update': 'a', 'max': 4}}",
                                     board)
                    .contains("the initial value, 5, is out of range"));
        QVERIFY(problemsOfBoardUnder("'counters': {'a': {'initial': '1 / startX', 'update': 'a'}}",
                                     board)
                    .contains("has no value"));
        QVERIFY(problemsOfBoardUnder("'finish': 'goal = 2'", board)
                    .contains("never while \"finish\" holds"));
        QVERIFY(problemsOfBoardUnder("'finish': '0', 'counters': {'a': {'initial': '0', 'update': "
                                     "'a + (dx > 0)'}, 'b': {'initial': '0', 'update': 'b + (dy > "
                                     "0)'}, 'c': {'initial': '0', 'update': '(c + x * y) mod 99'}}",
                                     board)
                    .contains("200,000 situations"));
        QVERIFY(FileErrorWords::describe({}, parseBoard("11\n11").error()).contains("3 to 8 rows"));
    }

    void aSearchCountsItsOperationsAndRepeatsNoneForOneCounter()
    {
        const auto operationsOf = [](const QString& update) {
            const Ruleset rules =
                jumpingWith(
                    QString("'counters': {'a': {'initial': '0', 'update': '%1'}}").arg(update))
                    ->rules;
            const Board board = slantBoard().board;
            MoveRules moveRules(board, rules);
            for (const Square to : board.tiles()) {
                for (const int value : {-99, 29, 99}) {
                    if (!moveRules.countersAfter({}, to, {std::int8_t(value)}))
                        return qint64(-1);
                }
            }
            return moveRules.operations();
        };
        // The board has 16 tiles, and each is asked about with three values.
        QVERIFY(operationsOf("count(all = a + next)") > 16 * 3 * 16);
        const qint64 cached = operationsOf("count(all = a) + next");
        QVERIFY(cached > 3 * 16 && cached < 16 * 3 * 4);
    }

    void aSearchThatWouldTakeMinutesIsGivenUp()
    {
        const QString heavy = QString(" + count(all = a + b + next)").repeated(15);
        QVERIFY(problemsOfBoardUnder(
                    "'finish': '0', 'ownTypes': {'jump': {'reach': 'queen', 'opens': '1" + heavy +
                        "'}}, 'counters': {'a': {'initial': '0', 'update': '(a + x) mod 50'}, 'b': "
                        "{'initial': '0', 'update': '(b + x * y + 1) mod 50'}}",
                    QString("11111111|").repeated(8) + "start: A1|goal: H8")
                    .contains("200 million operations"));
    }

    void idlePartsAreWarnedOfAndOpenRulesAreNamed()
    {
        const auto problemsOf = [](const QString& fields) {
            const Ruleset rules = jumpingWith(fields)->rules;
            return ProblemWords::describe(findIdleParts(rules)).join(u'\n');
        };
        QVERIFY(problemsOf("'ownTypes': {'jump': {'opens': 'next > 9'}}")
                    .startsWith("warning: the type \"jump\" never opened"));
        const QString unread = problemsOf("'counters': {'n': {'initial': '0', 'update': 'n + 1'}}");
        QVERIFY(unread.contains("nothing reads") && !unread.contains("nothing changes"));
        const QString fixed =
            problemsOf("'finish': 'n = 0', 'counters': {'n': {'initial': '0', 'update': 'n'}}");
        QVERIFY(fixed.contains("nothing changes") && !fixed.contains("nothing reads"));
        for (const LogicRules each : logicRulesNames.values())
            QVERIFY(findIdleParts(definitionOf(each).rules).empty());
        const UncannyProblems open = explainMissingBoards(
            jumpingWith("'ownTypes': {'jump': {'opens': '1'}}")->rules, {4, 5});
        QCOMPARE(open.size(), 1U);
        QCOMPARE(open.front().kind, UncannyProblem::Kind::EveryExitOpen);
    }

    void rulesWithoutBoardsAreToldTheCause()
    {
        const auto problemsOf = [](const QString& fields) {
            const Ruleset rules = jumpingWith(fields)->rules;
            return ProblemWords::describe(explainMissingBoards(rules, {4, 6})) +
                   ProblemWords::describe(findIdleParts(rules));
        };
        const QStringList stalled = problemsOf(
            "'finish': 'n = 2', 'counters': {'n': {'initial': '0', 'update': 'n + 1', 'min': 1}}");
        QCOMPARE(stalled.size(), 1);
        QVERIFY(stalled.front().contains("the initial value, 0, is out of range"));
        QCOMPARE(problemsOf("'codes': {}").filter("needs digits that are not in use").size(), 2);
    }

    void theRulesLeaveOutDigitsThatAreNotInUse()
    {
        Ruleset rules = definitionOf(LogicRules::Jumping).rules;
        rules.types[9] = MoveType::Cross;
        QVERIFY(!htmlOf(RulesWords::rules(rules, 5)).contains("cross"));
        rules.digits.set(9);
        QVERIFY(htmlOf(RulesWords::rules(rules, 5)).contains("cross"));
    }

    void theLessonOnPlayfairShowsEveryKindOfPair()
    {
        Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
        rules.words.fill("TRAC");
        const Board board = boardFrom("00011|11222|33344|55667|78899|start: B4|goal: D2").board;
        QString all;
        for (const Explanation& step : CodeLesson::steps(Puzzle(board, rules)))
            all += step.text.plainText().simplified();
        for (const char* result :
             {"TR becomes PS", "AC becomes BD", "GV becomes LB", "GN becomes IL"})
            QVERIFY2(all.contains(result), result);
        QVERIFY(!all.contains("GJ"));
    }

    void aCodeKeepsItsZerosAndItsWording()
    {
        const RulesDefinition file = *jumpingWith(
            "'codes': {'3': {'formula': 'goal', 'digits': '3', 'text': 'Two zeros first.'}}");
        QCOMPARE(*parseRules(rulesFile(file)), file);
        QCOMPARE(file.rules.sizes(), (std::vector{3, 4, 5, 6}));
        QCOMPARE(codeOf(boardFrom("012|111|111|goal: C1").board, file.rules).text(), "002");
    }

    void countersFollowMovesUndoAndResetAndAreRestored()
    {
        UncannyGame game{slantBoard()};
        const Puzzle puzzle(game.definition.board, game.definition.rules.inForce());
        QCOMPARE(game.play(puzzle, Move::between({}, {2, 2})), MoveResult::Refused);
        // That jump would be open with another count, so it is not marked as shut.
        QVERIFY(game.triedExits.empty());
        QCOMPARE(game.play(puzzle, Move::between({}, {2, 0})), MoveResult::Moved);
        QCOMPARE(game.play(puzzle, Move::between({2, 0}, {1, 1})), MoveResult::Moved);
        game.history.undo(puzzle, game.progress);
        QCOMPARE(countersOf(puzzle, game.progress)[0], 1);
        game.pencil.cycleExit({{1, 2}, {3, 0}});
        QCOMPARE(*parseUncannyGame(uncannyGameFile(game)), game);
        game.play(puzzle, Move::reset());
        QCOMPARE(countersOf(puzzle, game.progress)[0], 0);
        for (const Move move : puzzle.solution().moves)
            game.play(puzzle, move);
        QVERIFY(game.progress.isSolved && !game.history.undo(puzzle, game.progress));
        QCOMPARE(game.history.pathTo(game.progress), puzzle.solution().path());
    }

    void aRefusalNamesTheRuleOrTheCounter()
    {
        const Puzzle slant(slantBoard().board, slantBoard().rules.inForce());
        QCOMPARE(ExitWords(slant, {}, {}).refusal({2, 2}),
                 "The rule “jump” does not let you go to C3.");
        const Puzzle fuel(fuelBoard().board, fuelBoard().rules.inForce());
        const ExitWords words(fuel, {}, fuel.initialCounters());
        QCOMPARE(words.refusal({1, 0}), "“fuel” would be -3, but must stay from 0 to 9.");
        QVERIFY(words.explanation().plainText().contains("✓ open, then fuel 8"));
    }

    void theGoalIsAWrongAppendUntilTheFinishHolds()
    {
        const BoardDefinition board =
            logicBoard(LogicRules::Total, "222|222|222|start: A1|goal: B1");
        const Puzzle puzzle(board.board, board.rules.inForce());
        Progress progress{board.board.start};
        play(puzzle, progress, moveOfLetter(u'R'));
        QCOMPARE(play(puzzle, progress, Move::append()), MoveResult::WrongSubmission);
        for (const QChar letter : QString("RL").repeated(12) + u'R')
            play(puzzle, progress, moveOfLetter(letter));
        QCOMPARE(play(puzzle, progress, Move::append()), MoveResult::Solved);
    }

    void theDoorsOfTheWalkViewFollowTheCounters()
    {
        const Puzzle puzzle(fuelBoard().board, fuelBoard().rules.inForce());
        Rooms rooms(puzzle, {puzzle.board.start}, Direction::South);
        for (int tick = 0; tick < 900; ++tick)
            rooms.advance({.forward = 100});
        // The 7 on A3 is open only because A2 has filled the tank.
        QCOMPARE(Rooms::tileOf(rooms.world().player.square()), (Square{0, 2}));
    }

    void aBoardsKeyIgnoresNamesButNotRules()
    {
        Ruleset rules = slantBoard().rules.inForce();
        rules.renameCounter(0, "schräg");
        QVERIFY(rules.ownTypes.front().formula.text().endsWith("= schräg"));
        QCOMPARE(contentKey(BoardDefinition{slantBoard().board, {rules}}),
                 contentKey(slantBoard()));
        rules.counters.front().initial = {"1", FormulaUse::Initial};
        QVERIFY(contentKey(BoardDefinition{slantBoard().board, {rules}}) !=
                contentKey(slantBoard()));
    }

    void aSpreadsheetsHeadersKeepTheirMeaningBesideTheNewSizes()
    {
        QCOMPARE(boardFrom("0 1 2 3|1 5 5 5|2 5 5 5|3 5 5 5").board.size, 4);
        QCOMPARE(boardFrom(",A,B,C|1,5,5,5|2,5,5,5|3,5,5,5").board.size, 3);
        QCOMPARE(boardFrom(QString("12345678|").repeated(8) + "start H8").board.start,
                 (Square{7, 7}));
    }
};

RAYMAZE_TEST(LogicRulesTest)

} // namespace raymaze::test

#include "LogicRulesTest.moc"
