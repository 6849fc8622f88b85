#include "core/formats/PackFile.h"
#include "core/formats/ProgressFiles.h"
#include "core/pack/PackProgress.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/Samples.h"
#include "tests/support/Mazes.h"
#include "tests/support/Packs.h"
#include "tests/support/Places.h"
#include "tests/support/Suite.h"

namespace raymaze::test {

/// Things in the files of mazes and packs.
class PlaceFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultyThingIsNamedWithItsCause_data()
    {
        QTest::addColumn<QString>("things");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QString& things, const char* field,
                            const char* cause) { QTest::newRow(name) << things << field << cause; };
        const QString sign = "{'kind': 'sign', 'at': [0, 0]}";
        add("kind", "{'kind': 'sing', 'at': [0, 0]}", "things[0].kind", "expected: sign, picture");
        add("no place", "{'kind': 'sign'}", "things[0].at", "missing");
        add("outside", "{'kind': 'sign', 'at': [5, 0]}", "things[0].at", "found [5,0]");
        add("fraction", "{'kind': 'sign', 'at': [0.5, 0]}", "things[0].at", "column and the row");
        add("three numbers", "{'kind': 'sign', 'at': [0, 0, 0]}", "things[0].at",
            "column and the row");
        add("twice", sign + u',' + sign, "things[1].at", "only one");
        add("no object", "7", "things[0]", "fields between");
        add("prop", "{'kind': 'prop', 'at': [2, 1], 'prop': 'sofa'}", "things[0].prop",
            "lamp, brazier");
        add("channel", "{'kind': 'channel', 'at': [2, 1], 'channel': 5}", "things[0].channel",
            "1 ... 4");
        add("picture", "{'kind': 'picture', 'at': [0, 0], 'picture': 0}", "things[0].picture",
            "no picture 0");
        add("board", "{'kind': 'lock', 'at': [2, 1], 'board': {'tiles': ['1']}}",
            "things[0].board.tiles", "3 to 8 rows");
        add("long", "{'kind': 'sign', 'at': [0, 0], 'text': '" + QString(501, u'x') + "'}",
            "things[0].text", "limit is 500");
        add("many", QStringList(Maze::maxThings + 1, sign).join(u','), "things", "10000 things");
    }

    void aFaultyThingIsNamedWithItsCause()
    {
        QFETCH(QString, things);
        QFETCH(QString, field);
        QFETCH(QString, cause);
        const Loaded<Maze> maze = parseMazeWith("#####|#S.E#|#####", things);
        QVERIFY(!maze);
        QCOMPARE(maze.error().place.field, field);
        const QString message = FileErrorWords::describe({}, maze.error());
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void thingsAreReadAsPeopleTypeThem()
    {
        const QString rows = "#####|#S.E#|#####";
        QVERIFY(mazeWith(rows, "{'Kind': ' PROP', 'AT': ['2', 1.0], 'prop': 'Well'}") ==
                mazeWith(rows, "{'kind': 'prop', 'at': [2, 1], 'prop': 'well'}"));
        // The limit counts characters, of which an emoji is one.
        const QString smiles = QString("😀").repeated(Thing::longestText);
        QCOMPARE(mazeWith(rows, "{'kind': 'sign', 'at': [0, 0], 'text': '" + smiles + "'}")
                     .things.at({})
                     .text,
                 smiles);
    }

    void aPictureThatHangsTwiceIsStoredOnce()
    {
        Maze maze = oneOfEverything();
        maze.things[{5, 0}] = maze.things.at({3, 0});
        const QByteArray file = mazeFile(maze);
        QCOMPARE(file.count(maze.pictures().front().toBase64()), 1);
        QVERIFY(*parseMaze(file) == maze);
    }

    void aPackKeepsItsEndingCoverFormerKeysAndTheRulesOfItsLocks()
    {
        Pack pack = *readTextFile(BuiltInPacks::house).then(parsePack);
        pack.items.front().formerKeys = {contentKey(corridor(1))};
        QVERIFY(!pack.ending.isEmpty() && !pack.cover.isEmpty());
        const QByteArray file = packFile(pack);
        QCOMPARE(file.count(R"("rules": "shelves")"), 2);
        QVERIFY(*parsePack(file) == pack);
    }

    void aChangedItemListsTheKeysThatItHadAndSoReplacesTheEarlierEdition()
    {
        Pack first = zooPack();
        first.identity = {"zoo", 1};
        for (int index = 0; index < 3; ++index)
            first.items[index].id = index + 1;
        const auto edited = [](const Pack& earlier, int length) {
            Pack pack = earlier;
            ++pack.identity.edition;
            pack.items[0].content = PackItem::of(corridor(length)).content;
            inheritKeys(pack, {earlier});
            return pack;
        };
        const Pack third = edited(edited(first, 5), 6);
        QCOMPARE(third.items[0].formerKeys,
                 (QStringList{contentKey(corridor(1)), contentKey(corridor(5))}));
        QVERIFY(third.items[2].formerKeys.isEmpty());
        QVERIFY(PackSummary::of(third).supersedes(PackSummary::of(first)));
        QCOMPARE(edited(third, 1).items[0].formerKeys,
                 (QStringList{contentKey(corridor(5)), contentKey(corridor(6))}));
    }

    void whatWasFoundIsStoredAndMerged()
    {
        PackProgress progress{.finished = {{"key", {"Name", 3, {{1, 2}}}}},
                              .agreedPictures = {"a"},
                              .unblurredPictures = {"a"}};
        progress.merge({.finished = {{"key", {"Name", 3, {{4, 5}}}}}});
        QCOMPARE(progress.finished.at("key").found.size(), 2U);
        QVERIFY(*parsePackProgress(packProgressFile(progress)) == progress);
    }
};

RAYMAZE_TEST(PlaceFilesTest)

} // namespace raymaze::test

#include "PlaceFilesTest.moc"
