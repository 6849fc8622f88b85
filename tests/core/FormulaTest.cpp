#include "core/formula/Evaluation.h"
#include "core/wording/FormulaHelp.h"
#include "core/wording/FormulaWords.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

namespace raymaze::test {

namespace {

/// On the sample board, going right from B2.
QString workedOut(const QString& text, bool showsWorking = false)
{
    const Formula formula(text, FormulaUse::Opens);
    if (formula.mistake())
        return FormulaMistakeWords::cause(*formula.mistake());
    const Board board = sampleBoard().board;
    Evaluation evaluation(formula, board);
    evaluation.standOn({1, 1});
    evaluation.aimAt({2, 1});
    if (showsWorking)
        return workingOf(formula, evaluation);
    return evaluation.value() ? QString::number(*evaluation.value()) : "none";
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void valuesFollowTheLanguage()
    {
        const std::vector<std::pair<QString, QString>> cases{
            {"1 + 2 * 3", "7"},
            {"(1 + 2) * 3", "9"},
            {"10 - 3 - 2", "5"},
            {"-2^2", "-4"},
            {"2^3^2", "512"},
            {"2^-1", "none"},
            {"0^0", "1"},
            {"(-1)^1000000000000000", "1"},
            {"(-1)^999999999999999", "-1"},
            {"2^1000000000000000", "none"},
            {"-7 / 2", "-4"},
            {"-7 mod 2", "1"},
            {"7 mod -2", "-1"},
            {"7 / -2", "-4"},
            {"1 / 0", "none"},
            {"1 mod 0", "none"},
            {"not 1 = 2", "1"},
            {"not 0 and 0", "0"},
            {"1 or 0 and 0", "1"},
            {"1 or 1 / 0", "none"},
            {"0 * (1 / 0)", "none"},
            {"if(1, 5, 1 / 0)", "5"},
            {"if(1 / 0, 1, 1)", "none"},
            {"10^15", "1000000000000000"},
            {"10^15 + 1 - 1", "none"},
            {"10^15 * 10^15", "none"},
            {"product(10^15, 10^15, 0)", "0"},
            {"sum(10^15, 1, -1)", "1000000000000000"},
            {"count(1 / top)", "none"},
            {"6 × 7 ÷ 2 − 1 % 5", "20"},
            {"(1 == 1) + (1 <> 1) + (1 ≠ 2) + (1 ≤ 1) + (1 ≥ 2)", "3"},
            {"SUM(Centre) + sum(NEIGHBORS)", "27"},
            {"9MOD2", "1"},
            {"size * 1000 + start * 100 + startX * 10 + startY", "4702"},
            {"goal * 100 + goalX * 10 + goalY", "221"},
            {"here * 100 + x * 10 + y", "111"},
            {"next * 100 + nextX * 10 + nextY", "221"},
            {"sum(all)", "54"},
            {"sum(top) * 100 + sum(bottom)", "1511"},
            {"sum(left) * 100 + sum(right)", "1216"},
            {"sum(corners)", "9"},
            {"sum(row) * 100 + sum(column)", "1419"},
            {"sum(side)", "16"},
            {"count(row mod 2 = 0)", "2"},
            {"min(-row, 3)", "-9"},
            {"max(abs(4 - row))", "5"},
            {"sum(not top)", "1"},
            {"tile(-1, 5)", "9"},
            {QString(499, u'-') + "1", "-1"},
            {QString(32, u'(') + "1" + QString(32, u')'), "1"}};
        for (const auto& [text, value] : cases)
            QVERIFY2(workedOut(text) == value, qPrintable(text + " gave " + workedOut(text)));
    }

    void aMistakeHasItsColumnAndItsCause()
    {
        using enum FormulaUse;
        const std::vector<std::tuple<QString, FormulaUse, int, QString>> cases{
            {" ", Code, 1, "empty"},
            {"1 +", Code, 4, "ends"},
            {"1 + * 2", Code, 5, "found \"*\""},
            {"1 + not 2", Code, 5, "found \"not\""},
            {"2 size", Code, 3, "an operator"},
            {"2 * (1 + 1", Code, 5, "never closed"},
            {"1)", Code, 2, "never opened"},
            {"1 < 2 < 3", Code, 7, "chain"},
            {"1 & 2", Code, 3, "\"&\""},
            {"2.5", Code, 1, "whole"},
            {"1000000000000001", Code, 1, "10^15"},
            {QString(30, u'9'), Code, 1, "10^15"},
            {"9 - hree", Target, 5, "did you mean \"here\""},
            {"summ(row)", Target, 1, "did you mean \"sum\""},
            {"here mdo 2", Target, 6, "did you mean \"mod\""},
            {"1 + row", Code, 5, "only in a type"},
            {"1 + next", Target, 5, "only in an \"opens\""},
            {"size(1)", Code, 1, "not a function"},
            {"sum", Code, 1, "one or more"},
            {"sum()", Code, 1, "one or more"},
            {"1 + tile(1)", Code, 5, "takes 2"},
            {"sum(top + left)", Code, 9, "two lists"},
            {"if(top, 1, 2)", Code, 4, "is a list"},
            {"abs(top)", Code, 1, "result is a list"},
            {QString(33, u'(') + "1" + QString(33, u')'), Code, 33, "32"},
            {QString(500, u' ') + "1", Code, 501, "500"}};
        for (const auto& [text, use, column, cause] : cases) {
            const Formula formula(text, use);
            QVERIFY2(formula.mistake(), qPrintable(text));
            const QString words = FormulaMistakeWords::cause(*formula.mistake());
            QVERIFY2(words.contains(cause) && formula.mistake()->column() == column,
                     qPrintable(text + ": " + words));
        }
    }

    void whatIsRememberedForOneTileIsNotUsedForAnother()
    {
        // It has more parts that are worth remembering than there are memos.
        const Formula formula(
            QString("sum(row) * x + max(column) * nextY + sum(side) * here + ").repeated(7) +
                "abs(next)",
            FormulaUse::Opens);
        const Board board = sampleBoard().board;
        Evaluation reused(formula, board);
        for (const Square tile : board.tiles()) {
            for (const Direction side : allDirections) {
                if (!board.contains(tile.next(side)))
                    continue;
                Evaluation fresh(formula, board);
                for (Evaluation* evaluation : {&reused, &fresh}) {
                    evaluation->standOn(tile);
                    evaluation->aimAt(tile.next(side));
                }
                QCOMPARE(reused.value(), fresh.value());
            }
        }
    }

    void wordsCanBeReadInOnlyOneWay()
    {
        using enum FormulaUse;
        QCOMPARE(FormulaWords::sentence({"9 - here", Target}),
                 "Target: 9 minus this tile's digit.");
        QCOMPARE(FormulaWords::sentence({"sum(top) * goal", Code}),
                 "Work out: (the sum of the top row) times the goal's digit.");
        QCOMPARE(FormulaWords::sentence({"sum(top * goal)", Code}),
                 "Work out: the sum of (each of the top row times the goal's digit).");
        QCOMPARE(
            FormulaWords::sentence({"x and (next > 1 or 2 = 3)", Opens}),
            "A neighbour is open if: this tile's column number is not 0, and (the destination's "
            "digit is greater than 1, or 2 equals 3).");
        QCOMPARE(FormulaWords::sentence({QString(499, u'-') + "1", Code}).count("minus"), 499);
        QVERIFY(FormulaWords::conventions({{"next > here", Opens}}).isEmpty());
        QVERIFY(
            FormulaWords::conventions({{"1 + (here > 2)", Target}}).at(0).contains("counts as 1"));
        QVERIFY(FormulaWords::conventions({{"x", Target}}).at(0).contains("from 0"));
    }

    void theWorkingFillsInTheBoardsNumbers()
    {
        QCOMPARE(workedOut("sum(row) * (here + 1) mod 10", true),
                 "sum([2, 1, 2, 9]) * (1 + 1) mod 10 → 14 * (1 + 1) mod 10 → 28 mod 10 → 8");
        QCOMPARE(workedOut("(next) > 1 / (x - 1)", true), "(2) > 1 / (1 - 1) → (2) > ? → no value");
    }
};

RAYMAZE_TEST(FormulaTest)

} // namespace raymaze::test

#include "FormulaTest.moc"
