#include "app/widgets/ReadingView.h"
#include "core/pack/PackProgress.h"
#include "core/wording/Samples.h"
#include "tests/support/Dialogs.h"
#include "tests/support/FullDisk.h"
#include "tests/support/PackWindow.h"
#include "tests/support/Suite.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>

namespace raymaze::test {

namespace {

/// Its items are corridors of those lengths.
Pack packOfCorridors(const QString& name, const PackIdentity& identity, const QList<int>& lengths)
{
    Pack pack{.name = name, .author = "Ann", .identity = identity};
    for (const int length : lengths)
        pack.append(PackItem::of(corridor(length)));
    return pack;
}

/// The number of items of each pack that a later start finds.
QList<qsizetype> sizesOfAdded(const GameWindow& game)
{
    Profile later(game.storedFolders());
    QList<qsizetype> sizes;
    for (const PackSummary& pack : addedPacks(later))
        sizes << pack.items.size();
    std::ranges::sort(sizes);
    return sizes;
}

} // namespace

class PackLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void addingDeletesNothingWithoutAQuestion_data()
    {
        QTest::addColumn<Pack>("kept");
        QTest::addColumn<Pack>("added");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QList<qsizetype>>("sizes");
        const auto row = [](const char* name, const Pack& kept, const Pack& added,
                            const QString& answer, const QList<qsizetype>& sizes) {
            QTest::newRow(name) << kept << added << answer << sizes;
        };
        const Pack old = packOfCorridors("Zoo", {}, {1, 2, 3});
        const Pack smaller = packOfCorridors(" zoo", {}, {1});
        row("look-alike, cancelled", old, smaller, "Cancel", {3});
        row("look-alike, both", old, smaller, "Keep both", {1, 3});
        row("look-alike, replaced", old, smaller, "Replace", {1});

        const Pack second = packOfCorridors("Zoo", {"z", 2}, {1, 2, 2});
        row("the same again", second, second, "", {3});
        row("later, whole", second, packOfCorridors("Park", {"z", 3}, {4, 2, 2, 1}), "", {4});
        row("later, one of twins less", second, packOfCorridors("Park", {"z", 3}, {1, 2}),
            "Keep both", {2, 3});
        row("same edition", second, packOfCorridors("Zoo", {"z", 2}, {1, 2, 2, 4}), "Keep both",
            {3, 4});
        row("earlier", second, packOfCorridors("Zoo", {"z", 1}, {1, 2, 2, 4}), "Keep both", {3, 4});
        row("other id", second, packOfCorridors("Zoo", {"y", 3}, {1, 2, 2, 4}), "Keep both",
            {3, 4});
        row("other pack", second, packOfCorridors("Park", {"y", 3}, {1, 2}), "", {2, 3});
    }

    void addingDeletesNothingWithoutAQuestion()
    {
        QFETCH(Pack, kept);
        QFETCH(Pack, added);
        QFETCH(QString, answer);
        PackWindow game;
        game.open(kept);
        const DialogAnswers answers({DialogAnswers::click(answer)});
        game.open(added);
        QCOMPARE(answers.messages().size(), answer.isEmpty() ? 0 : 1);
        QTEST(sizesOfAdded(game), "sizes");
    }

#ifdef Q_OS_UNIX
    void anEditionThatCannotBeStoredCostsNotTheOldOne()
    {
        const Scratch home;
        const auto add = [](Profile& profile, const Pack& pack, const QStringList& replaced) {
            profile.packs.add({pack.name, PackSummary::of(pack)},
                              {std::make_shared<Pack>(pack), packFile(pack)}, replaced);
        };
        {
            Profile profile(home.folders());
            add(profile, packOfCorridors("old", {}, {1}), {});
        }
        {
            const FullDisk disk(200);
            Profile profile(home.folders());
            add(profile, packOfCorridors("new", {}, {1, 2, 3}), {"old"});
        }
        Profile later(home.folders());
        QCOMPARE(addedPacks(later).at(0).name, "old");
    }
#endif

    void twoItemsWithTheSameContentAreTwoItems()
    {
        PackWindow game;
        Pack pack = packOfCorridors("Twins", {}, {1, 2, 1, 3});
        pack.inOrder = true;
        game.open(pack);
        game.tap(Qt::Key_Return);
        game.finishMaze();
        game.button("Menu")->click();
        QCOMPARE(game.states().mid(1), (QStringList{"Not yet done", "Locked", "Locked"}));

        for (const QString& place : QStringList{"2 of 4", "3 of 4", "4 of 4"}) {
            QCOMPARE(game.continueOffer(), "Twins · " + place);
            game.button("Continue")->click();
            QVERIFY(game.label(place));
            game.finishMaze();
        }
        QCOMPARE(game.continueOffer(), "");
        QVERIFY(game.profile.records.best("explore/maze/" + contentKey(corridor(1))));
    }

    void finishingTheSecondOfTwinsLeavesTheFirstToDo()
    {
        PackWindow game;
        game.open(packOfCorridors("Twins", {}, {1, 1}));
        game.tap(Qt::Key_Right);
        game.tap(Qt::Key_Return);
        game.finishMaze();
        // A race from there is still for the second.
        game.button("Watch")->click();
        game.tap(Qt::Key_Escape);
        game.button("Race it")->click();
        game.finishMaze();
        game.button("Menu")->click();
        QCOMPARE(game.states().front(), "Not yet done");
        QCOMPARE(game.items()->currentRow(), 1);
    }

    void aFolderThatCannotBeReadIsSaid_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("packs") << "packs";
        QTest::newRow("games") << "games";
        QTest::newRow("runs") << "runs";
    }

    void aFolderThatCannotBeReadIsSaid()
    {
        QFETCH(QString, folder);
        const Scratch home;
        home.write(folder, "");
        Profile profile(home.folders());
        const QSignalSpy trouble(&profile.storage, &Storage::trouble);
        profile.records.submit("explore/level/1", {100});
        for (int look = 0; look < 2; ++look) {
            QVERIFY(addedPacks(profile).empty() && profile.savedGames.names().isEmpty());
            QVERIFY(!profile.records.hasRun("explore/level/1"));
        }
        QCoreApplication::sendPostedEvents(&profile.storage);
        QCOMPARE(trouble.size(), 1);
        QVERIFY(trouble[0][1].toString().contains(folder + ": this is no folder"));
    }

    void theListReadsNoPackItself()
    {
        PackWindow game;
        QVERIFY(QDir(game.scratch.path()).mkdir("packs"));
        const QString path = game.scratch.write("packs/zoo.raypack", packFile(zooPack()));
        game.window.screens().show(Menu::Packs);
        QTRY_COMPARE(game.column(0).last(), "Zoo, by Ada");
        QTRY_VERIFY(!game.label("being read"));

        // What a later start lists comes from the index: reading this would set it aside.
        const QDateTime changed = QFileInfo(path).lastModified();
        QFile file(game.scratch.write("packs/zoo.raypack", "not a pack"));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(changed, QFileDevice::FileModificationTime));
        file.close();
        PackWindow later(game.storedFolders());
        later.window.screens().show(Menu::Packs);
        QCOMPARE(later.states().last(), "0 of 3 done");
        QVERIFY(!later.profile.packs.isReading() && QFile::exists(path));
    }

    void aLongTextLeavesItsPanelInSight_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("words") << QString("word ").repeated(400);
        QTest::newRow("lines") << QString("l\n").repeated(500);
    }

    void aLongTextLeavesItsPanelInSight()
    {
        QFETCH(QString, text);
        PackWindow game;
        Pack pack = zooPack();
        pack.text = pack.items[0].text = text;
        game.open(pack);
        for (const char* title : {"Zoo", "Gate"}) {
            game.settle();
            QVERIFY(!game.label(title)->visibleRegion().isEmpty());
            QVERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
            const auto paragraphs = game.window.findChildren<ReadableParagraph*>();
            const auto* paragraph = *std::ranges::find_if(paragraphs, &QWidget::isVisible);
            QCOMPARE(paragraph->verticalScrollBar()->value(), 0);
            QVERIFY(paragraph->verticalScrollBar()->isVisible());
            QCOMPARE(paragraph->focusPolicy(), Qt::TabFocus);
            game.tap(Qt::Key_Return);
        }
    }
};

RAYMAZE_TEST(PackLibraryTest)

} // namespace raymaze::test

#include "PackLibraryTest.moc"
