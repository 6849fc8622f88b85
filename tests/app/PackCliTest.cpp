#include "core/formats/MazeFile.h"
#include "tests/support/Packs.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"

#include <QJsonObject>

namespace raymaze::test {

class PackCliTest : public QObject {
    Q_OBJECT

private slots:
    void packJoinsFilesInOrderAndSharesTheirRules()
    {
        const Scratch scratch;
        const BoardDefinition board = *zooPack().items[1].board();
        const QStringList files{scratch.write("first steps.txt", "####\r\n#SE#\r\n####\r\n"),
                                scratch.write("two.uncanny", boardLine(board).repeated(2))};
        const CliResult result = cli("pack --name Zoo --author Ada --in-order -o -", {}, files);
        QCOMPARE(result.status, 0);
        const Pack pack = *parsePack(result.output);
        QCOMPARE(pack.author, "Ada");
        QVERIFY(pack.inOrder);
        QCOMPARE(pack.items.size(), 3);
        QCOMPARE(pack.items[0].name, "first steps");
        QCOMPARE(pack.rulesets.size(), 1);
        QCOMPARE(*pack.items[2].board(), board);
    }

    void packWritesNothingFromUnreadableOrTooMuchInput()
    {
        const QByteArray line = boardLine(sampleBoard());
        for (const QByteArray& input : {QByteArray(line + "{\n" + line), line.repeated(501)}) {
            const CliResult result = cli("pack - --name Zoo -o -", input);
            QCOMPARE(result.status, 2);
            QCOMPARE(result.output, "");
        }
        QCOMPARE(cli("pack - -o -", line).status, 2);
    }

    void checkAnswersForEachItem()
    {
        QCOMPARE(cli("check -", packFile(zooPack())).status, 0);
        const CliResult result = cli("check -", packFile(zooPack()).replace("#S.E#", "#S#E#"));
        QCOMPARE(result.status, 1);
        const QList<QByteArray> lines = result.output.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].startsWith(R"(standard input, item 1 "Gate": error: )"));
        QCOMPARE(lines[1], R"(standard input, item 2 "Owls": no problems)");
    }

    void solveAnswersForEachBoard()
    {
        Pack pack = zooPack();
        pack.items.insert(pack.items.begin(), PackItem::of(Unreadable{QJsonObject{{"board", 1}}}));
        pack.items.push_back(PackItem::of(Unreadable{QJsonObject{{"maze", 1}}}));
        const CliResult result = cli("uncanny solve - --json", packFile(pack));
        QCOMPARE(result.status, 1);
        const QList<QByteArray> lines = result.output.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].contains(R"("solvable":false)"));
        QCOMPARE(lines[1],
                 cli("uncanny solve - --json", boardFile(sampleBoard())).output.trimmed());
    }

    void aSheetHasPagesForItsRulesAndAnswers()
    {
        const auto pagesOf = [](const QString& options, const QByteArray& input) {
            return cli("sheet - -o - " + options, input).output.count("/Type /Page\n");
        };
        QCOMPARE(pagesOf({}, mazeFile(corridor(3))), 1);
        QCOMPARE(pagesOf({}, packFile(zooPack())), 2);
        QCOMPARE(pagesOf("--answers", packFile(zooPack())), 3);
        QVERIFY(cli("sheet - -o - --paper Letter", packFile(zooPack()))
                    .output.contains("/MediaBox [0 0 612"));
        QCOMPARE(cli("sheet - -o sheet.png", packFile(zooPack())).status, 2);
    }

    void aLongTextShrinksNothingOnItsSheet()
    {
        // Fifty lines fill a page, unless they are shrunk along with their maze.
        const auto pagesWith = [](int lines) {
            Pack pack{.name = "Texts", .items = std::vector(4, PackItem::of(corridor(1)))};
            for (PackItem& item : pack.items)
                item.text = QString("line\n").repeated(lines);
            return cli("sheet - -o -", packFile(pack)).output.count("/Type /Page\n");
        };
        QCOMPARE(pagesWith(3), 1);
        QCOMPARE_GE(pagesWith(50), 4);
    }

    void theSameCommandGivesTheSamePackWithAnId()
    {
        const auto packOf = [](int length) {
            return cli("pack - --name Zoo -o -", mazeFile(corridor(length))).output;
        };
        QCOMPARE(packOf(1), packOf(1));
        QCOMPARE(parsePack(packOf(1))->identity.edition, 1);
        QVERIFY(parsePack(packOf(1))->identity.id != parsePack(packOf(2))->identity.id);
    }

    void aSheetSurvivesEndlessTextsAndBrokenItems()
    {
        Pack pack = zooPack();
        pack.text = pack.items[0].text = QString("<h1>word\n").repeated(5000);
        pack.items.push_back(PackItem::of(Unreadable{1}));
        const CliResult result = cli("sheet - -o - --answers", packFile(pack));
        QCOMPARE(result.status, 1);
        QVERIFY(result.messages.contains("item 4"));
        QVERIFY(result.output.count("/Type /Page\n") < 8);
    }
};

RAYMAZE_TEST(PackCliTest)

} // namespace raymaze::test

#include "PackCliTest.moc"
