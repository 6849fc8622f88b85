#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/NewBoardPanel.h"
#include "app/games/uncanny/NewGames.h"
#include "app/games/uncanny/SidebarParts.h"
#include "app/games/uncanny/UncannyScreen.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/PictureChoice.h"
#include "tests/support/BoardWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Pictures.h"
#include "tests/support/SavedGames.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>
#include <QTextEdit>

namespace raymaze::test {

class UncannyWindowTest : public QObject {
    Q_OBJECT

private slots:
    void askingForAFileKeepsTheChosenRuleset()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        const NewBoardPanel panel(profile, {}, PlayContext::ofPlayer(profile, Menu::Home));
        const auto* rulesets = panel.findChildren<ChoiceRow*>().back();
        QCOMPARE(rulesets->accessibleName(), "Ruleset");
        rulesets->button(1)->click();
        rulesets->button(2)->click();
        QCOMPARE(rulesets->current(), 1);
    }

    void theNoticeComesFirstEvenForAFileAndOnlyOnce()
    {
        GameWindow game;
        game.window.screens().open(UncannyGame{sampleBoard()});
        QVERIFY(!game.window.screens().uncanny().session());
        game.button("All pictures")->click();
        game.button("Back")->click();
        QCOMPARE(game.profile.settings.pictures(), PicturePolicy{2});

        game.window.screens().showGame(Game::Uncanny);
        game.button("Numbers only")->click();
        game.window.screens().menus().showHelp();
        game.tap(Qt::Key_Escape);
        game.button("Continue")->click();
        QVERIFY(Profile(game.storedFolders()).settings.pictures().numbersOnly);
        game.window.screens().showGame(Game::Uncanny);
        QVERIFY(game.button("Lessons")->hasFocus());
    }

    void aNewBoardSetsARecordAndTheCoachKeepsItApart()
    {
        BoardWindow game;
        for (const bool asksCoach : {false, true}) {
            game.window.screens().showGame(Game::Uncanny);
            if (!asksCoach)
                game.button("Rules: Draft")->click();
            game.button("Released")->click();
            game.button("Any")->click();
            game.button(QString::fromUtf8("5×5"))->click();
            game.tap(Qt::Key_Return);
            game.tap(Qt::Key_C);
            if (asksCoach)
                game.button("Move")->click();
            game.solveBoardByKeys();
            QVERIFY(game.label("Solved"));
            QVERIFY(game.profile.records.all().contains("uncanny/released/5"));
            QCOMPARE(game.profile.records.all().contains("uncanny/released/5/assisted"), asksCoach);
            QVERIFY(!latestBoard(Profile(game.storedFolders())));
        }
    }

    void onlyAFreshBoardUnderRuleseedOneHasARecord()
    {
        UncannyGame game{sampleBoard()};
        QVERIFY(!game.recordName());
        game.isFresh = true;
        QCOMPARE(game.recordName(), "uncanny/draft/4");
        game.definition.rules.ruleseed = 2;
        QVERIFY(!game.recordName());
        game.definition.rules = {hopelessRules()};
        QVERIFY(!game.recordName());
    }

    void anUnfinishedBoardSurvivesWithItsNotesWhichAreNoMoves()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        game.button("Go right")->click();
        game.button("Append")->click();
        auto* notes = game.window.findChild<NotesEdit*>();
        notes->setFocus();
        QTest::keyClicks(notes, "was rpf A1 2^40 + 1=");
        game.tap(Qt::Key_Escape);
        QVERIFY(!game.label("Paused"));
        game.tap(Qt::Key_Escape);
        QVERIFY(game.label("Paused"));
        QVERIFY(!game.named("Current tile")->isVisible());

        const UncannyGame stored = latestBoard(Profile(game.storedFolders())).value();
        QCOMPARE(stored.progress, (Progress{{1, 2}, {{1, 2}}}));
        QCOMPARE(stored.notes, "was rpf A1 2^40 + 1= 1099511627777");
        game.button("Menu")->click();
        game.button("Continue")->click();
        QCOMPARE(game.board().game(), stored);
    }

    void aPauseGivesTheFocusBackToTheNotes()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        auto* notes = game.window.findChild<NotesEdit*>();
        notes->setFocus();
        game.window.screens().menus().showHelp();
        game.tap(Qt::Key_Escape);
        QVERIFY(game.button("Resume")->hasFocus());
        game.tap(Qt::Key_Return);
        QVERIFY(notes->hasFocus());
    }

    void theMapStaysLegibleInSmallWindows()
    {
        for (const QSize size : {QSize(640, 400), QSize(400, 700)}) {
            BoardWindow game;
            game.window.resize(size);
            game.start({sampleBoard()});
            QTRY_VERIFY(game.window.width() == size.width() &&
                        game.named("Board map")->isVisible());
            QVERIFY(game.named("Board map")->width() >= 6 * 27 + 24);
        }
    }

    void aBoardThatIsContinuedAndSolvedIsNotOfferedAgain()
    {
        const RulesChoice ownRules{RulesChoice{BuiltInRules::Released, 5}.inForce(), 9};
        for (const UncannyGame& board :
             {guidedGame(), dailyGame({{2027, 1, 1}}, true), generatedGame(5, 1, ownRules).value(),
              UncannyGame{sampleBoard()}}) {
            BoardWindow game;
            game.start(board);
            game.window.screens().showGame(Game::Uncanny);
            game.button("Continue")->click();
            game.tap(Qt::Key_Return);
            game.solveBoardByKeys();
            game.window.screens().showGame(Game::Uncanny);
            QVERIFY(!game.button("Continue"));
            QVERIFY(!latestBoard(Profile(game.storedFolders())));
        }
    }

    void aPlaytestOfABoardStoresNothing()
    {
        BoardWindow game;
        game.window.screens().openIn(RulesChoice(), PlayContext::ofPlaytest());
        game.button(QString::fromUtf8("6×6"))->click();
        game.tap(Qt::Key_Return);
        QVERIFY(!latestBoard(game.profile));
        game.solveBoardByKeys();
        QVERIFY(game.label("Solved"));
        QVERIFY(game.profile.records.all().empty());
    }

    void oneKeySwitchesViewsInMidGame()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        game.tap(Qt::Key_D);
        game.tap(Qt::Key_D);
        game.tap(Qt::Key_V);
        game.press(Qt::Key_W);
        for (int frame = 0; frame < 100; ++frame)
            game.window.screens().uncanny().nextFrame(std::chrono::milliseconds(50));
        game.release(Qt::Key_W);
        QVERIFY(game.label("C2 does not let you go up"));
        game.tap(Qt::Key_V);
        game.solveBoardByKeys();
        QVERIFY(game.board().progress().isSolved);
    }

    void noTimeCountsWhileTheWalkViewWaitsForItsArt()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        const PlayContext context = PlayContext::ofPlayer(profile, Menu::Home);
        BoardSession session(UncannyGame{sampleBoard()}, context.pictures, BoardRole::Game);
        BoardKeeper keeper(session, context, nullptr, {});
        keeper.start();
        keeper.setWaiting(true);
        const QSignalSpy counted(&session, &BoardSession::timePassed);
        keeper.setWaiting(false);
        QCOMPARE(counted.count(), 0);
        keeper.stop();
        QCOMPARE(counted.count(), 1);
    }

    void aFingerSwipesAndTaps()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        QCoreApplication::sendPostedEvents();
        QPointingDevice* screen = QTest::createTouchDevice();
        screen->setParent(qApp);
        game.tap(Qt::Key_M);
        const auto stroke = [&](const QWidget* widget, QPoint way) {
            QWindow* window = game.window.windowHandle();
            const QPoint from = widget->mapTo(&game.window, widget->rect().center());
            QTest::touchEvent(window, screen).press(0, from);
            QTest::touchEvent(window, screen).move(0, from + way);
            QTest::touchEvent(window, screen).release(0, from + way);
        };
        stroke(game.named("Current tile"), {70, 10});
        stroke(game.button("Go right"), {});
        stroke(game.button("Append"), {});
        QCOMPARE(game.board().progress().appended, (std::vector<Square>{{2, 2}}));
    }

    void theBoardViewGoesByTheSavedThresholdAlone()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        game.tap(Qt::Key_M);
        const auto shown = [&] {
            QCoreApplication::sendPostedEvents();
            return showingIn(game.named("Current tile")->grab().toImage(), 7);
        };
        Showing saved = Showing::Blurred;
        for (const int threshold : {-1, 1, 0, 5, 9, 7, 10, 11}) {
            game.profile.settings.set(Setting::BlurImageThreshold, threshold);
            QCOMPARE(shown(), saved);
            game.profile.settings.save();
            saved = threshold >= 1 && threshold <= 7 ? Showing::Blurred : Showing::Sharp;
            QCOMPARE(shown(), saved);
        }
        game.profile.settings.store(Setting::NumbersOnly, 1);
        QCOMPARE(shown(), Showing::NumberOnly);
    }

    void thePreviewRevealsNothingUntilAsked()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        const PicturesPreview preview(profile.settings);
        const auto shown = [&](int digit) {
            const auto labels = preview.findChildren<QLabel*>();
            return showingIn((*std::ranges::find(labels, QString("Picture %1").arg(digit),
                                                 &QWidget::accessibleName))
                                 ->pixmap()
                                 .toImage(),
                             digit);
        };
        profile.settings.set(Setting::BlurImageThreshold, 1);
        QCOMPARE(shown(1), Showing::Blurred);
        profile.settings.set(Setting::BlurImageThreshold, 0);
        QCOMPARE(shown(9), Showing::Blurred);
        profile.settings.set(Setting::BlurImageThreshold, 5);
        preview.findChild<QPushButton*>()->click();
        profile.settings.set(Setting::BlurImageThreshold, 11);
        QCOMPARE(shown(4), Showing::Sharp);
        QCOMPARE(shown(5), Showing::Blurred);
    }

    void theGuideLeadsThroughItsBoard()
    {
        BoardWindow game;
        game.window.screens().showGame(Game::Uncanny);
        game.button("Guided board")->click();
        game.tap(Qt::Key_Return);
        const auto* coach = qobject_cast<QTextEdit*>(game.named("The coach's answer"));
        while (game.button("Next step")->isEnabled())
            game.tap(Qt::Key_Return);
        for (int move = 0; move < 40 && !game.board().progress().isSolved; ++move) {
            const QString advice =
                coach->toPlainText().section(u'\n', 0, 0).remove("Next: ").replace("go ", "Go ");
            QVERIFY2(game.button(advice), qPrintable(advice));
            game.button(advice)->click();
        }
        QVERIFY(game.board().progress().isSolved);
        QVERIFY(game.profile.records.all().empty());
    }
};

RAYMAZE_TEST(UncannyWindowTest)

} // namespace raymaze::test

#include "UncannyWindowTest.moc"
