#include "app/games/maze/StartPanel.h"

#include "app/games/common/ControlHints.h"
#include "app/games/common/PictureQuestion.h"
#include "app/games/maze/MazeKeeper.h"
#include "app/games/maze/Session.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/Medals.h"
#include "app/widgets/MenuButton.h"
#include "core/pack/PackProgress.h"
#include "core/wording/CourseWords.h"
#include "core/wording/ImportWords.h"

#include <QGridLayout>
#include <QLabel>

namespace raymaze {
StartPanel::StartPanel(const Session& session, const MazeKeeper& keeper, const PlayContext& context,
                       Settings& settings, const Controls& controls)
{
    const Course& course = session.course();
    const std::optional<PackPlace>& place = context.place;
    addLabel(look::Text::Caption, [course, place] {
        return CourseWords::subtitle(course) + (place ? " · " + place->caption() : QString());
    });
    addLabel(look::Text::Title, [course] { return CourseWords::heading(course); });
    const bool isFarOn = session.game().world().ticks > 0 && !session.game().standing().isEmpty();
    if (place)
        place->addTextTo(content());
    addLabel(look::Text::Body, [&session, isFarOn] {
        return isFarOn ? session.game().standing() : session.game().goal();
    });
    if (const LiveText clue = session.clue()) {
        addLabel(look::Text::Note, LIVE_TR("You cannot get stuck here, so try things."));
        QLabel* line = look::label(look::Text::Body, clue);
        line->setProperty("emphasised", true);
        content().addWidget(line);
    }
    if (context.imported)
        addImportNotice(*context.imported);
    addPictureQuestion(*session.run().start.maze, context, settings);
    addStanding(session, keeper, settings);
    if (specOf(course.mode).hasDifficulty && keeper.hasFriendsRun()) {
        addLabel(look::Text::Note, [difficulty = course.difficulty] {
            return tr("Difficulty, as in the recorded run: %1")
                .arg(CourseWords::difficulty(difficulty));
        });
    } else if (isFarOn) {
        addLabel(look::Text::Note, [course] { return CourseWords::difficulty(course.difficulty); });
    } else if (specOf(course.mode).hasDifficulty) {
        auto* difficulties =
            context.isFromMenus() ? new DifficultyRow(settings) : new DifficultyRow;
        difficulties->setCurrent(int(course.difficulty));
        connect(difficulties, &DifficultyRow::chosen, this,
                [this](int index) { emit difficultyChosen(Difficulty(index)); });
        content().addWidget(difficulties);
    }
    using enum Action;
    std::vector actions = session.game().actions();
    actions.insert(actions.begin(), TurnLeft);
    actions.insert(actions.end(), {Map, Hint, Restart, Pause});
    content().addWidget(ControlHints::create(controls, actions));
    addStartButtons(session.game().world().ticks, context);
}

void StartPanel::addImportNotice(const ImportSource& source)
{
    const bool isInDoubt = std::ranges::any_of(source.assumptions, &Assumption::isCaution);
    std::vector<Assumption> said = source.assumptions;
    // If there are cautions, only they are shown. The editor lists the other assumptions.
    if (isInDoubt)
        std::erase_if(said, std::not_fn(&Assumption::isCaution));
    QLabel* notice = look::label(look::Text::Note, [said] { return ImportWords::notice(said); });
    notice->setProperty("emphasised", isInDoubt);
    content().addWidget(notice);
    content().addWidget(
        MenuButton::create(LIVE_TR("Adjust in the editor"), this, &StartPanel::adjustmentRequested),
        0, Qt::AlignLeft);
}

void StartPanel::addPictureQuestion(const Maze& maze, const PlayContext& context,
                                    const Settings& settings)
{
    QStringList keys;
    std::ranges::transform(maze.pictures(), std::back_inserter(keys), keyOfBytes);
    auto question = std::make_unique<PictureQuestion>(keys, false, context.scorekeeper, settings);
    // The list of a pack's items has the question too, for a player who wants to change the answer.
    if (keys.isEmpty() || (context.place && question->consent() != Consent::NotGiven))
        return;
    connect(question.get(), &PictureQuestion::answered, this, &StartPanel::picturesAgreed);
    connect(question.get(), &PictureQuestion::finished, this, qOverload<>(&QWidget::setFocus));
    content().addWidget(question.release());
}

void StartPanel::addStanding(const Session& session, const MazeKeeper& keeper, Settings& settings)
{
    const Course& course = session.course();
    // A first visit to a place is for reading it, so the times to beat come afterwards.
    const bool isUnread =
        !keeper.bestBefore() && !session.run().start.maze->findThings(&ThingSpec::hasText).empty();
    if (const auto par = session.par(); par && keeper.earnsMedals() && !isUnread)
        content().addWidget(new MedalRow(*par, keeper.bestBefore()));
    const std::optional<Record> toBeat = keeper.friendsResult();
    const std::optional<Record> target = toBeat ? toBeat : keeper.bestBefore();
    if (!target)
        return;
    QLabel* record = look::label(
        look::Text::Body, [game = gameOf(course.mode), target, isFriends = toBeat.has_value()] {
            const QString line = isFriends ? tr("To beat: %1") : tr("Your best: %1");
            return line.arg(CourseWords::record(game, *target));
        });
    record->setProperty("emphasised", true);
    auto* row = new QHBoxLayout;
    row->addWidget(record, 1);
    content().addLayout(row);
    if (keeper.hasFriendsRun() || !keeper.ghost())
        return;
    auto* ghost = new MenuButton;
    const auto showChoice = [ghost, &settings] {
        ghost->setLiveText(settings.isOn(Setting::Ghost) ? LIVE_TR("Ghost: on")
                                                         : LIVE_TR("Ghost: off"));
    };
    showChoice();
    connect(ghost, &QPushButton::clicked, this, [showChoice, &settings] {
        settings.store(Setting::Ghost, 1 - settings.value(Setting::Ghost));
        showChoice();
    });
    row->addWidget(ghost);
}

void StartPanel::mousePressEvent(QMouseEvent* event)
{
    if (isBesideCard(*event))
        emit startRequested();
}

} // namespace raymaze
