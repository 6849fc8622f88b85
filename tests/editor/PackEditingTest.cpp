#include "core/base/Background.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/BoardSearch.h"
#include "editor/board/BoardDocument.h"
#include "editor/maze/MazeDocument.h"
#include "editor/pack/PackDocument.h"
#include "editor/pack/PackPart.h"
#include "editor/pack/RulesetsTab.h"
#include "editor/rules/RulesDocument.h"
#include "tests/support/Dialogs.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/Packs.h"
#include "tests/support/StripedPictures.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QListView>
#include <QSpinBox>
#include <QTabWidget>
#include <QThreadPool>

namespace raymaze::test {
namespace {

/// Also the check that follows a repair.
void finishWork()
{
    for (int round = 0; round < 2; ++round) {
        backgroundPool()->waitForDone();
        QCoreApplication::sendPostedEvents();
    }
}

struct PackEditor : OpenEditor {
    explicit PackEditor(const Pack& pack) { tabs().add(std::make_unique<PackDocument>(pack)); }

    PackDocument& pack() const { return dynamic_cast<PackDocument&>(page().document()); }
    QListView& list() const { return *page().findChild<QListView*>("items"); }

    QString names() const
    {
        QStringList names;
        for (const PackItem& item : pack().value().items)
            names << item.name;
        return names.join(", ");
    }
};

} // namespace

class PackEditingTest : public QObject {
    Q_OBJECT

private slots:
    void itemsAreMovedCopiedRenamedAndRemovedByKeysWithUndo()
    {
        const PackEditor editor(zooPack());
        const QByteArray before = editor.pack().bytes();
        pressKey(Qt::Key_Down, Qt::AltModifier);
        pressKey(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(editor.names(), "Owls, Way out, Gate");
        pressKey(Qt::Key_Home);
        pressKey(Qt::Key_D, Qt::ControlModifier);
        pressKey(Qt::Key_Down);
        pressKey(Qt::Key_Delete);
        QCOMPARE(editor.names(), "Owls, Owls, Gate");
        pressKey(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Door");
        QCOMPARE(editor.names(), "Owls, Owls, Door");
        QCOMPARE(editor.list().currentIndex().row(), 2);

        QCOMPARE(editor.pack().undoStack().count(), 5);
        editor.pack().undoStack().setIndex(0);
        QCOMPARE(editor.pack().bytes(), before);
    }

    void aDraggedRowMoves()
    {
        const PackEditor editor(zooPack());
        QVERIFY(editor.list().model()->moveRow({}, 0, {}, 2));
        QCOMPARE(editor.names(), "Owls, Gate, Way out");
        QVERIFY(editor.list().model()->moveRow({}, 2, {}, 0));
        QCOMPARE(editor.names(), "Way out, Owls, Gate");
        QCOMPARE(editor.list().currentIndex().row(), 0);
    }

    void anItemsEditsBelongToThePack()
    {
        const PackEditor editor(zooPack());
        pressKey(Qt::Key_Down);
        pressKey(Qt::Key_Return);
        const auto& board = dynamic_cast<BoardDocument&>(editor.page().innermost().document());
        pressKey(Qt::Key_9);
        QCOMPARE(editor.pack().value().items[1].board()->board.at({0, 0}), 9);
        QCOMPARE(editor.pack().value().items[1].sharedRules, "owls' rules");
        QVERIFY(editor.pack().isModified());

        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(board.value().board, sampleBoard().board);
        QVERIFY(!editor.pack().isModified());
        pressKey(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(editor.list().hasFocus());
    }

    void undoingAnItemAwayClosesItsPage()
    {
        const PackEditor editor({});
        editor.command("New Maze")->trigger();
        pressKey(Qt::Key_Return);
        QVERIFY(&editor.page().innermost() != &editor.page());
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(&editor.page().innermost(), &editor.page());
        QCOMPARE(editor.pack().problems().front().text(), "error: the pack has no items");
    }

    void theOpenItemStaysTheCurrentOneThroughAReload()
    {
        Pack pack;
        for (const char* name : {"A", "B", "C"}) {
            Maze maze = MazeDocument::blank();
            maze.name = name;
            pack.append(PackItem::of(maze));
        }
        const PackEditor editor(pack);
        editor.pack().move(2, 1);
        const QString path = editor.folder.filePath("three.raypack");
        QVERIFY(!editor.pack().saveAs(path));
        pressKey(Qt::Key_End);
        pressKey(Qt::Key_Return);

        QVERIFY(!writeFile(
            path, editor.pack().bytes().replace("\"A\"", "\"a\"").replace("\"B\"", "\"b\"")));
        QVERIFY(editor.pack().reload());
        QCOMPARE(dynamic_cast<MazeDocument&>(editor.page().innermost().document()).value().name,
                 "b");
        QCOMPARE(editor.pack().current(), 2);
    }

    // Qt does nothing for a key that two commands claim.
    void noTwoCommandsShareAKey()
    {
        const PackEditor editor(zooPack());
        const auto sharedKeys = [&editor] {
            QSet<QKeySequence> seen;
            QStringList shared;
            for (const QAction* action : editor.window.findChildren<QAction*>()) {
                const auto* owner = qobject_cast<const QWidget*>(action->parent());
                while (owner && !owner->inherits("QMainWindow"))
                    owner = owner->parentWidget();
                if (!action->isEnabled() || (owner && !owner->isVisible()))
                    continue;
                const QList<QKeySequence> keys = action->shortcuts();
                for (const QKeySequence& key : QSet(keys.begin(), keys.end())) {
                    if (seen.contains(key))
                        shared << key.toString();
                    seen << key;
                }
            }
            return shared.join(", ");
        };
        QCOMPARE(sharedKeys(), "");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_PageDown}) {
            pressKey(key);
            QCOMPARE(sharedKeys(), "");
        }
        emit editor.page().findChild<RulesetsTab*>()->openRequested("owls' rules");
        QCOMPARE(sharedKeys(), "");
    }

    void aSharedRulesetNamesAndRepairsTheBoardsThatItBreaks()
    {
        // One digit away from a board that Draft can solve, so that the repair is quick.
        BoardDefinition board = boardFrom("0804|2129|7601|0452|start: A3|goal: C2");
        Ruleset withoutCode = Ruleset::builtIn(BuiltInRules::Draft);
        withoutCode.codeEntry(4) = NoCode();
        board.rules.base = withoutCode;
        QVERIFY(validate(board).empty());
        Pack pack = zooPack();
        pack.items[1] = PackItem::of(board);
        pack.items[1].sharedRules = "owls' rules";
        pack.setRuleset("owls' rules", {.rules = withoutCode});
        const PackEditor editor(pack);
        emit editor.page().findChild<RulesetsTab*>()->openRequested("owls' rules");
        auto& rules = dynamic_cast<RulesDocument&>(editor.page().innermost().document());
        rules.changeRules(Ruleset::builtIn(BuiltInRules::Draft));
        rules.cancelWork();
        finishWork();
        QCOMPARE(RulesetsTab::effectOf(editor.pack(), "owls' rules").count(u'⚠'), 1);

        editor.command("Repair the Boards")->trigger();
        finishWork();
        QVERIFY(editor.pack().problems().empty());
        QCOMPARE(&editor.page().innermost().document(), &rules);
        QCOMPARE(editor.pack().undoStack().count(), 2);
        QVERIFY(validate(*parsePack(editor.pack().bytes())->items[1].board()).empty());
    }

    void generatedBoardsUseTheSharedRules()
    {
        const PackEditor editor(zooPack());
        const DialogAnswers answers({[](QDialog& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(2);
            dialog.findChildren<QSpinBox*>().at(2)->setValue(MoveRange::limit);
            dialog.accept();
        }});
        editor.command("Generate Boards…")->trigger();
        QCOMPARE(editor.pack().boardsUsing("owls' rules"), (std::vector{1, 2, 3}));
        finishWork();
        QVERIFY(editor.pack().problems().empty());
    }

    void aBrokenItemIsNamedAndSavedWhileOthersAreEdited()
    {
        const PackEditor editor(*parsePack(packFile(zooPack()).replace("7601", "76x1")));
        finishWork();
        QVERIFY(editor.pack().problems().front().text().startsWith(R"(item 2 "Owls": error)"));
        QCOMPARE(editor.pack().boardsUsing("owls' rules"), std::vector{1});
        editor.pack().remove(0);
        QVERIFY(editor.pack().bytes().contains("76x1"));
    }

    void aListOfBoardsThatBecomesAPackKeepsItsRulesAndItsOldFile()
    {
        const OpenEditor editor;
        const QString path = editor.folder.filePath("list.uncanny");
        const QByteArray lines = boardLine(sampleBoard()).repeated(2);
        QVERIFY(!writeFile(path, lines));
        editor.tabs().openFile(path);
        dynamic_cast<PackDocument&>(editor.page().document()).insert({}, zooPack().items);

        const DialogAnswers answers({[](QDialog& dialog) { dialog.accept(); }});
        QVERIFY(editor.tabs().save(1, false));
        QCOMPARE(*readFile(path), lines);
        const Pack saved = *readTextFile(editor.folder.filePath("list.raypack")).then(parsePack);
        QCOMPARE(*saved.items.at(2).board(), *zooPack().items[1].board());
    }

    void savingMakesTheIdOnceAndRaisesTheEditionWithEachChange()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("zoo.raypack");
        PackDocument document(zooPack());
        const auto saved = [&] {
            return document.saveAs(path) ? PackIdentity()
                                         : readTextFile(path).then(parsePack)->identity;
        };
        const QString id = saved().id;
        QVERIFY(!id.isEmpty());
        QCOMPARE(saved(), (PackIdentity{id, 1}));
        document.duplicate(0);
        QVERIFY(document.saveAs(folder.filePath("missing/zoo.raypack")));
        QCOMPARE(saved(), (PackIdentity{id, 2}));
        document.undoStack().undo();
        QCOMPARE(saved(), (PackIdentity{id, 3}));
        QCOMPARE(parsePack(document.bytes())->identity, (PackIdentity{id, 3}));
    }

    void saveAsOffersANewId()
    {
        const OpenEditor editor;
        Pack pack = zooPack();
        pack.identity = {"zoo", 4};
        editor.tabs().add(std::make_unique<PackDocument>(pack));
        for (const bool isNew : {false, true}) {
            const QString path = editor.folder.filePath(isNew ? "new.raypack" : "same.raypack");
            const DialogAnswers answers(
                {DialogAnswers::typeFileName(path),
                 DialogAnswers::click(isNew ? "A New Pack" : "The Same Pack")});
            QVERIFY(editor.tabs().save(1, true));
            const PackIdentity saved = readTextFile(path).then(parsePack)->identity;
            QCOMPARE(saved.id != "zoo", isNew);
            QCOMPARE(saved.edition, isNew ? 1 : 4);
        }
    }

    void whatOpensCanBeSavedAndTheListWarnsBeforeALimit_data()
    {
        QTest::addColumn<qsizetype>("size");
        QTest::addColumn<QString>("warning");
        QTest::newRow("just under 8 MiB") << maxFileBytes - 1000 << QString();
        QTest::newRow("just under 64 MiB")
            << maxPackBytes - 1000 << "takes 64 MiB, and the limit is 64";
    }

    void whatOpensCanBeSavedAndTheListWarnsBeforeALimit()
    {
        QFETCH(qsizetype, size);
        QFETCH(QString, warning);
        // Indenting its rows would add several times the room that is left.
        Pack pack{.name = "Full", .items = std::vector(100, PackItem::of(corridor(1)))};
        const QByteArray compact =
            QJsonDocument::fromJson(packFile(pack)).toJson(QJsonDocument::Compact);
        const QByteArray file =
            "{\"author\":\"" + QByteArray(size - compact.size(), 'a') + "\"," + compact.sliced(1);
        PackDocument document(*decodeText(file).then(parsePack));
        document.edit({}, [](Pack& edited) { edited.text = "word"; });

        QTRY_VERIFY_WITH_TIMEOUT(document.fileBytes() > size, 300'000);
        QCOMPARE(std::ranges::count_if(
                     document.problems(),
                     [](const ProblemEntry& entry) { return entry.text().contains("MiB"); }),
                 warning.isEmpty() ? 0 : 1);
        QVERIFY(warning.isEmpty() || document.problems().front().text().contains(warning));
        const QTemporaryDir folder;
        QVERIFY(!document.saveAs(folder.filePath("full.raypack")));
        QCOMPARE(readTextFile(document.path()).then(parsePack)->text, "word");
    }

    void aPackDoesNotGrowPastWhatCanBeOpened()
    {
        PackDocument document(zooPack());
        document.insert(
            {},
            std::vector(64, PackItem::of(Maze{Grid<SquareKind>(1025, 1025, SquareKind::Wall)})));
        QCOMPARE(document.itemCount(), 3);
        QVERIFY(document.problems().front().text().contains("64 MiB"));
    }

    void anEditOfAPartThatThePackRefusesIsTakenBackAloud()
    {
        const Maze large{Grid<SquareKind>(1025, 1025, SquareKind::Wall)};
        PackDocument document(zooPack());
        document.insert({}, std::vector(63, PackItem::of(large)));
        QCOMPARE(document.itemCount(), 66);
        const PackItem first = document.value().items.front();
        const PackPart part(document, first.id, RendererKind::Cpu);
        auto& maze = static_cast<MazeDocument&>(part.page().document());

        maze.change({}, large);
        QVERIFY(maze.value().grid == first.maze()->grid);
        QVERIFY(maze.problems().front().text().contains("64 MiB"));
    }

    void theLimitOfItemsIsRefusedAloud()
    {
        Pack full = zooPack();
        full.items.resize(Pack::mostItems, full.items.front());
        PackDocument document(full);
        document.duplicate(0);
        QCOMPARE(document.itemCount(), Pack::mostItems);
        QVERIFY(document.problems().front().text().contains("at most 500"));
    }

    void picturesObeyTheSettingsInEveryTab()
    {
        Pack striped = zooPack();
        striped.pictures = stripedPictures();
        PackEditor editor(striped);
        auto* tabs = editor.page().findChild<QTabWidget*>();
        const auto showsSharp = [&](PicturePolicy policy) {
            editor.tabs().setPicturePolicy(policy);
            bool isSharp = false;
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                isSharp = hasSharpPixel(editor.window.grab().toImage()) || isSharp;
            }
            return isSharp;
        };
        QVERIFY(!showsSharp({0}));
        editor.pack().giveConsent(striped.pictures, Consent::UnderSettings);
        QVERIFY(showsSharp({0}));
        QVERIFY(!showsSharp({0, true}));

        // The digit 0 is never blurred.
        editor.pack().setPictures(0, {QByteArray()});
        QVERIFY(!showsSharp({1}));
        // Choosing a picture is consent to see it.
        editor.pack().setPictures(9, {striped.pictures[9]});
        QVERIFY(showsSharp({1}));
    }
};

RAYMAZE_TEST(PackEditingTest)

} // namespace raymaze::test

#include "PackEditingTest.moc"
