#include "core/formats/BoardFile.h"
#include "core/formats/RulesFile.h"
#include "core/formats/SavedGameFile.h"
#include "core/uncanny/BoardAnalysis.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/BoardTrials.h"
#include "core/validation/UncannyValidation.h"
#include "core/wording/ExitWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/RulesWords.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

#include <set>

namespace raymaze::test {

namespace {

QString fileWithFormulas()
{
    return rulesFile({rulesWithFormulas()});
}

QString problemsAfterReplacing(const QString& before, const QString& after)
{
    const Loaded<RulesDefinition> definition =
        parseRules(fileWithFormulas().replace(before, after));
    return definition ? ProblemWords::describe(validateFields(definition->rules)).join(u'\n')
                      : "unreadable";
}

} // namespace

class OwnRulesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFileIsWrittenInTheNewestVersion()
    {
        const RulesDefinition own{
            .rules = rulesWithFormulas(), .name = "Owls", .author = "A \"B\""};
        BoardDefinition board{
            .board = sampleBoard().board, .rules = own.choice(7), .name = "First", .author = "C"};
        QCOMPARE(*parseRules(rulesFile(own)), own);
        QCOMPARE(*parseBoard(boardLine(board)), board);
        for (const QByteArray& file : {rulesFile(own), boardFile(board), uncannyGameFile({board})})
            QVERIFY(file.contains("\"version\": 3"));
        board.rules.base = Ruleset::builtIn(BuiltInRules::Released);
        for (const QByteArray& file : {rulesFile({.name = "Owls", .author = "A"}), boardFile(board),
                                       uncannyGameFile({board})})
            QVERIFY(file.contains("\"version\": 3"));
    }

    void mistakesAreProblemsWithAFieldAndAColumn()
    {
        QCOMPARE(
            problemsAfterReplacing("9 - here", "9 - her"),
            R"(error: field "ownTypes.mirror.target", column 5: there is no name "her"; did you mean "here"?)");
        QVERIFY(problemsAfterReplacing("* goal", "* here").contains(R"("codes.4", column 12)"));
        QVERIFY(problemsAfterReplacing("\"uphill\",", "\"upill\",")
                    .contains(R"(did you mean "uphill"?)"));
        QVERIFY(problemsAfterReplacing("\"uphill\"", "\"Total\"").contains("cannot be called"));
        QCOMPARE(problemsAfterReplacing("\"uphill\",", "\" UPHILL\","), "");
        QCOMPARE(problemsAfterReplacing("\"none\"", "\" None\""), "");
        QCOMPARE(problemsAfterReplacing("\"target\"", "\"opens\": 1, \"target\""), "unreadable");
        QCOMPARE(problemsAfterReplacing("\"4\":", "\"9\":"), "unreadable");

        Ruleset crowded = rulesWithFormulas();
        while (std::ssize(crowded.ownTypes) < Ruleset::mostOwnTypes)
            crowded.ownTypes.push_back(
                {QString::number(crowded.ownTypes.size()), {"1", FormulaUse::Target}});
        QVERIFY(validateFields(crowded).empty());
        crowded.ownTypes.push_back({"last", {"1", FormulaUse::Target}});
        QCOMPARE(validateFields(crowded).at(0).kind, UncannyProblem::Kind::TooManyOwnTypes);
    }

    void theBuiltInTypesAsFormulasGiveTheSameBoards()
    {
        for (const int size : usualBoardSizes) {
            for (Seed seed = 0; seed < 20; ++seed)
                QCOMPARE(generateBoard(size, seed, draftAsFormulas()).value(),
                         generateBoard(size, seed, RulesChoice().inForce()).value());
        }
    }

    void everyExampleGivesBoards()
    {
        for (const OwnType& example : ExampleTypes::gallery()) {
            Ruleset rules = RulesChoice().inForce();
            rules.ownTypes = {example};
            std::fill_n(rules.types.begin() + 3, 4, example.name);
            QVERIFY2(validate(rules).empty(), qPrintable(example.name));
        }
    }

    void boardsUnderOwnRulesAreGeneratedMendedAndPlayed()
    {
        const Ruleset rules = rulesWithFormulas();
        for (const int size : usualBoardSizes) {
            const Puzzle puzzle(generateBoard(size, 3, rules).value(), rules);
            QVERIFY(puzzle.solution().steps() >= 2 * size);
            QCOMPARE(puzzle.code.sequence.empty(), size == 5);
            Progress progress{puzzle.board.start};
            for (const Move move : puzzle.solution().moves)
                play(puzzle, progress, move);
            QVERIFY(progress.isSolved);
        }
        const Board hopeless{.goal = {3, 3}};
        Ruleset dividing = rules;
        dividing.codeEntry(4) = codeRuleSpelled("100 / goal");
        QCOMPARE(validate(BoardDefinition{hopeless, {dividing}}).at(0).kind,
                 UncannyProblem::Kind::CodeHasNoValue);
        QVERIFY(
            Puzzle(repairBoard(hopeless, 0, dividing, [](int) { return true; }).value(), dividing)
                .solution()
                .exists());
    }

    void theRulesAndTheCoachUseTheAuthorsWordsOrElseTheFormulas()
    {
        const Puzzle puzzle(sampleBoard().board, rulesWithFormulas());
        const QString rules = htmlOf(RulesWords::rules(puzzle.rules, 4));
        QVERIFY(rules.contains("Climb.") && rules.contains("9 minus this tile"));
        QVERIFY(ExitWords(puzzle, {0, 0}, {})
                    .explanation()
                    .plainText()
                    .contains("9 - here → 9 - 3 → 6"));
        QVERIFY(ExitWords(puzzle, {3, 0}, {}).explanation().plainText().contains("D2: 9 > 4 → 1"));
        QVERIFY(htmlOf(MoveWords::solution(puzzle, BoardAnalysis::of(puzzle)))
                    .contains("sum([3, 8, 0, 4]) * 2 → 15 * 2 → 30"));
    }

    void aSearchKeepsItsRangeAndItsPinnedTiles()
    {
        const Ruleset rules = RulesChoice().inForce();
        for (const auto& [size, moves] :
             {std::pair(4, MoveRange{25, 30}), {5, {15, 15}}, {6, {30, 40}}}) {
            const Board original = generateBoard(size, 1, rules).value();
            const FoundBoard found = searchForBoard(
                {size, 1, {moves}, {0b111 | original.setOf(original.goal), original}}, rules);
            QVERIFY2(found, qPrintable(QString("size %1").arg(size)));
            const Board& board = *found;
            const int steps = Puzzle(board, rules).solution().steps();
            QVERIFY(steps >= moves.fewest && steps <= moves.most);
            QVERIFY(std::equal(board.digits.begin(), board.digits.begin() + 3,
                               original.digits.begin()));
            QCOMPARE(board.goal, original.goal);
            QCOMPARE(
                std::set(board.digits.begin(), board.digits.begin() + board.tileCount()).size(),
                10U);
        }
        QVERIFY(!searchForBoard({}, rules, [](int) { return false; }));
    }

    void longFormulasGetAShorterSearch()
    {
        Ruleset rules = draftAsFormulas();
        QCOMPARE(affordableSteps(1000, rules), 1000);
        rules.ownTypes[0].formula = {"sum(all" + QString("+x+nextY").repeated(60) + ")",
                                     FormulaUse::Opens};
        QVERIFY(affordableSteps(1000, rules) < 50);
    }
};

RAYMAZE_TEST(OwnRulesTest)

} // namespace raymaze::test

#include "OwnRulesTest.moc"
