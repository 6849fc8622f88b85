#include "core/course/Course.h"
#include "core/course/Par.h"
#include "core/formats/AnyFile.h"
#include "core/formats/BoardListFile.h"
#include "core/formats/MazeFile.h"
#include "core/formats/ProgressFiles.h"
#include "core/formats/TextFile.h"
#include "core/pack/PackProgress.h"
#include "core/wording/PackWords.h"
#include "core/wording/Samples.h"
#include "core/wording/Translations.h"
#include "tests/support/Packs.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

constexpr const char* handTypedPack =
    "{\"Format\": \"Raymaze-Pack\", \"version\": \"1\", \"NAME\": 7, \"items\": [\n"
    "{\"Maze\": {\"mode\": \"Explore\", \"name\": \"Inner\", \"rows\": [\"####\", \"#SE#\", "
    "\"####\"]}},\n"
    "{\"board\":\n"
    "{\"format\": \"raymaze-board\", \"version\": 1, \"tiles\": [\"3804\", \"2129\", \"7601\", "
    "\"0452\"], \"start\": \"a3\", \"goal\": \"C2\"}\n"
    "}]}\n";

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void aListThatShrinksToOneBoardAndAStrayLineCanBeOpenedAgain()
    {
        const QByteArray line = boardLine(sampleBoard());
        Pack list = *parsePack(line + "note\n" + line);
        QVERIFY(staysBoardList(list));
        list.items.pop_back();
        const Loaded<Pack> reopened = parsePack(packFile(list));
        QVERIFY(reopened);
        QCOMPARE(reopened->items.size(), 2U);
        QCOMPARE(reopened->items[1].unreadable()->source.toString(), "note");
    }

    void aPackComesBackAsItWasWritten()
    {
        Pack pack = zooPack();
        pack.pictures = QList<QByteArray>(digitCount, "\x89 any bytes");
        const QByteArray file = packFile(pack);
        QVERIFY(*parsePack(file) == pack);
        QCOMPARE(file.count("targetOffset"), 1);
    }

    void onlyNameAndItemsAreRequiredInAnyLetterCase()
    {
        const auto file = parseAnyFile(handTypedPack);
        const Pack& pack = std::get<Pack>(*file);
        QCOMPARE(PackWords::title(pack), "7");
        QCOMPARE(PackWords::title(pack, 0), "Inner");
        QCOMPARE(PackWords::title(pack, 1), "Board 2");
        QCOMPARE(*pack.items[1].board(), sampleBoard());
        QVERIFY(!pack.inOrder);
    }

    void aBrokenItemIsNamedAndKept_data()
    {
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("problem");
        QTest::newRow("digit")
            << "7601" << "76x1"
            << "error: field \"board.tiles\", row 3, column 3: \"x\" is not a digit";
        QTest::newRow("rules") << "\"rules\": \"owls' rules\"" << "\"rules\": \"bats\""
                               << "error: field \"board.rules\": found \"bats\", but expected: "
                                  "draft, released, owls' rules";
        QTest::newRow("ruleset")
            << "\"closest\"" << "\"nearest\""
            << "error: field \"board.rules\": the ruleset \"owls' rules\" cannot be read";
        QTest::newRow("neither")
            << "\"board\"" << "\"puzzle\""
            << "error: an item needs either \"maze\" or \"board\", and not both";
    }

    void aBrokenItemIsNamedAndKept()
    {
        QFETCH(QString, wrong);
        QFETCH(QString, typed);
        QFETCH(QString, problem);
        const Pack pack = *parsePack(QString(packFile(zooPack())).replace(wrong, typed));
        const std::vector<ItemReport> reports = checkItems(pack);
        QCOMPARE(reports[0].length, 2);
        QCOMPARE(reports[2].length, 3);
        QCOMPARE(PackWords::label(pack, 1), "item 2 \"Owls\"");
        QCOMPARE(PackWords::problems(pack.items[1], reports[1]), QStringList{problem});
        QVERIFY(*parsePack(packFile(pack)) == pack);
    }

    void whatIsWrongWithTheWholeIsRefused()
    {
        using enum FileError::Cause;
        const auto causeOf = [](const Pack& pack) {
            return parsePack(packFile(pack)).error().cause;
        };
        Pack pack = zooPack();
        pack.items.resize(Pack::mostItems, pack.items.front());
        QVERIFY(parsePack(packFile(pack)));
        pack.items.push_back(pack.items.front());
        QCOMPARE(causeOf(pack), TooManyItems);
        QCOMPARE(causeOf({.pictures = {"one"}}), WrongCount);
        QCOMPARE(causeOf({.rulesets = {{"Draft", {}}}}), ReservedRulesetName);
        QCOMPARE(parsePack("{\"format\": \"raymaze-pack\", \"version\": 3}").error().cause,
                 NewerVersion);
    }

    void aTextIsReadOrRefusedButNeverDropped()
    {
        const QString file = packFile(zooPack());
        QCOMPARE(parsePack(QString(file).replace("\"Walk ahead.\"", "[\"Walk\", \"ahead.\"]"))
                     ->items[0]
                     .text,
                 "Walk\nahead.");
        QCOMPARE(parsePack(QString(file).replace("\"text\"", "\"txet\"")).error().cause,
                 FileError::Cause::MisspeltField);
    }

    void aSlipBetweenPastedBoardsIsNamed()
    {
        const QByteArray item = "{\"board\":\n" + boardLine(sampleBoard()) + "}\n";
        const auto file = parseAnyFile(
            "{\"format\": \"raymaze-pack\", \"version\": 1, \"items\": [" + item + item + "]}");
        QCOMPARE(file.error().cause, FileError::Cause::BadJson);
    }

    void boardsOneALineAreAPackThatStaysAList()
    {
        const QByteArray line = boardLine(sampleBoard());
        const QByteArray lines =
            line + QByteArray(line).replace("7601", "76x1") + line.repeated(600);
        Pack pack = std::get<Pack>(*parseAnyFile(lines));
        QCOMPARE(pack.items.size(), 602);
        QCOMPARE(pack.items[1].unreadable()->error.place.line, 2);
        QCOMPARE(packFile(pack), lines);

        pack.items.resize(3);
        pack.name = "Three";
        QCOMPARE(parsePack(packFile(pack))->items, pack.items);
    }

    void aSharedRulesetChangesItsBoards()
    {
        Pack pack = zooPack();
        pack.append(pack.items[1]);
        QCOMPARE(pack.rulesets.size(), 1);
        pack.setRuleset(pack.items[1].sharedRules, {.rules = rulesWithFormulas()});
        const Pack reread = *parsePack(packFile(pack));
        QVERIFY(reread == pack);
        QVERIFY(reread.items[3].board()->rules.inForce() == rulesWithFormulas());
    }

    // Players' records are stored under these.
    void keysNeverChange()
    {
        QCOMPARE(contentKey(corridor(1)), "3916b256cee173b4240ca7f0");
        QCOMPARE(contentKey(sampleBoard()), "d669afc153815dc2a3b5fbad");
    }

    void aKeyCoversThePlayAndNothingElse()
    {
        Maze maze = corridor(1);
        maze.name = "Renamed";
        QCOMPARE(contentKey(maze), contentKey(corridor(1)));
        QCOMPARE(contentKeyOfRecord(*recordName(customCourse(maze), true)), contentKey(maze));
        QVERIFY(hasPar(customCourse(maze)));
        maze.facing = Angle::fromDegrees(180);
        QVERIFY(contentKey(maze) != contentKey(corridor(1)));

        BoardDefinition board = sampleBoard();
        board.pinned = 1;
        board.rules.base = draftAsFormulas();
        QCOMPARE(contentKey(board), contentKey(sampleBoard()));
        board.rules.base = BuiltInRules::Released;
        QVERIFY(contentKey(board) != contentKey(sampleBoard()));
    }

    void progressComesBackAsItWasWritten()
    {
        const PackProgress progress{{{"0a", {"\"Owls\"", 12}}}, {"ff"}};
        QVERIFY(*parsePackProgress(packProgressFile(progress)) == progress);
        QVERIFY(*parsePackProgress(packProgressFile({})) == PackProgress());
    }

    void everyBuiltInItemCanBePlayedAndIsTranslated()
    {
        installTranslations(QLocale(QLocale::German));
        const auto backToEnglish =
            qScopeGuard([] { installTranslations(QLocale(QLocale::English)); });
        for (const QString& path : BuiltInPacks::paths()) {
            const Pack pack = *readTextFile(path).then(parsePack);
            QCOMPARE(PackWords::problems(pack), QStringList());
            QStringList texts{pack.name, pack.text};
            for (const PackItem& item : pack.items) {
                QCOMPARE(PackWords::problems(item, ItemReport::of(*item.content)), QStringList());
                texts << item.name << item.text;
            }
            texts.removeAll(QString());
            for (const QString& text : texts)
                QVERIFY2(BuiltInPacks::translated(text) != text, qPrintable(text));
        }
    }

    void anAuthorsNotesInAPackOfVersion1AreNotTakenForNewerFields()
    {
        const QString notes = "'version': 1, 'id': 7, 'edition': 'first', 'cover': 'to be drawn'";
        const QString item =
            "{'formerly': 'The cellar', 'maze': {'mode': 'explore', 'things': 'few', "
            "'scoring': 'none', 'rows': ['#####', '#S.E#', '#####']}}";
        const QString rules = readTextFile(TEST_DATA "/formats/2/rules.ruleseed")->mid(1);
        QString text = "{'format': 'raymaze-pack', 'name': 'Old', " + notes + ", 'items': [" +
                       item + "], 'rulesets': {'own': {'counters': 'soon', ";
        const Loaded<Pack> pack = parsePack(text.replace(u'\'', u'"') + rules + "}}");
        QVERIFY(pack && pack->items.at(0).maze());
        QVERIFY(pack->cover.isEmpty() && pack->unreadableRulesets.empty());
    }

    void onlyAFileOfManyThingsMayPassEightMebibytes()
    {
        const QByteArray padding(maxFileBytes, ' ');
        const QByteArray line = boardLine(sampleBoard());
        QVERIFY(decodeText(packFile(zooPack()) + padding));
        QVERIFY(decodeText(line + line + padding));
        QVERIFY(decodeText("{\"pictures\": [" + padding));
        for (const QByteArray& file : {line + padding, mazeFile(corridor(1)) + padding,
                                       packFile(zooPack()) + QByteArray(maxPackBytes, ' ')})
            QCOMPARE(decodeText(file).error().cause, FileError::Cause::TooManyBytes);
    }

    void aNameTurnsNoWordsAroundIt()
    {
        const QChar reversing(0x202E);
        const Pack pack{
            .text = reversing + QString("text"),
            .items = {named(reversing + QString("evil"), corridor(1)), named("שלום", corridor(2))}};
        QCOMPARE(PackWords::numberedTitle(pack, 0), "1. evil");
        QCOMPARE(PackWords::text(pack), "text");
        const QString isolatedName = QChar(0x2068) + pack.items[1].name + QChar(0x2069);
        QCOMPARE(PackWords::numberedTitle(pack, 1), "2. " + isolatedName);
        QCOMPARE(PackWords::label(pack, 1), "item 2 \"" + isolatedName + u'"');
    }
};

RAYMAZE_TEST(PackTest)

} // namespace raymaze::test

#include "PackTest.moc"
