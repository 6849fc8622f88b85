#include "app/menus/packs/PackScreen.h"

#include "app/games/common/Scorekeeper.h"
#include "app/menus/packs/PackPanel.h"
#include "app/menus/packs/PlayedPack.h"
#include "app/widgets/ChoiceTile.h"
#include "app/widgets/Medals.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/ReadingView.h"
#include "core/wording/CourseWords.h"
#include "core/wording/PackWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

#include <algorithm>

namespace raymaze {
namespace {

/// Follows a pack's last item, and shows how much of the pack is done and the medals won.
class EndingPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(EndingPanel)

public:
    EndingPanel(const std::shared_ptr<const PlayedPack>& pack, const std::function<void()>& leave);

private:
    void addWhatIsLeft(const PlayedPack& pack, int toDo, bool hasEnding);
    void addMedals(const PlayedPack& pack);
};

EndingPanel::EndingPanel(const std::shared_ptr<const PlayedPack>& pack,
                         const std::function<void()>& leave)
    : Panel(500)
{
    const std::vector<PlayedPack::State> states = pack->states();
    const int finished = int(std::ranges::count(states, PlayedPack::State::Finished));
    const int toDo = pack->itemCount() - finished -
                     int(std::ranges::count(states, PlayedPack::State::Unplayable));
    const PlayContext& context = pack->context();
    const bool isComplete = toDo == 0 && context.scorekeeper->keepsResults();

    const bool hasEnding = !pack->pack().ending.trimmed().isEmpty();
    const LiveText plainTitle =
        isComplete ? LIVE_TR("Pack complete") : LIVE_TR("That was the last one");
    addCentred(look::Text::Title, hasEnding ? LIVE_TR("The end") : plainTitle);
    addCentred(look::Text::Heading, [pack] { return breakable(PackWords::title(pack->pack())); });
    addCentred(look::Text::Note, [pack] { return breakable(PackWords::byAuthor(pack->pack())); });

    constexpr int linesOfEnding = 16;
    if (hasEnding)
        content().addWidget(new ReadableParagraph(
            LIVE_TR("The ending"), [pack] { return PackWords::ending(pack->pack()); },
            linesOfEnding));

    using enum MenuButton::Weight;
    auto* buttons = new QHBoxLayout;
    if (!context.scorekeeper->keepsResults()) {
        buttons->addWidget(
            MenuButton::create(context.exitName(), this, &Panel::backRequested, Primary));
    } else {
        addWhatIsLeft(*pack, toDo, hasEnding);
        addMedals(*pack);
        const Game* exit = std::get_if<Game>(&context.exit);
        const std::optional<Game> game = exit ? std::optional(*exit) : std::nullopt;
        const bool leadsOn = game && isComplete;
        const LiveText onward = [game] {
            return game ? tr("On to %1").arg(CourseWords::gameName(*game)) : tr("Other packs");
        };
        buttons->addWidget(MenuButton::create(LIVE_TR("Its items"), this, &Panel::backRequested,
                                              leadsOn ? Plain : Primary));
        buttons->insertWidget(leadsOn ? 0 : 1,
                              MenuButton::create(onward, this, leave, leadsOn ? Primary : Plain));
    }
    content().addLayout(buttons);
    setFocusProxy(buttons->itemAt(0)->widget());
}

void EndingPanel::addWhatIsLeft(const PlayedPack& pack, int toDo, bool hasEnding)
{
    if (toDo > 0)
        addCentred(look::Text::Body,
                   [toDo] { return tr("%n item(s) still to do.", nullptr, toDo); });
    else if (!hasEnding)
        addCentred(look::Text::Body, LIVE_TR("You have finished every item."))
            ->setProperty("emphasised", true);
    int left = 0;
    for (int index = 0; index < pack.itemCount(); ++index)
        left += pack.leftToFind(index);
    if (left > 0)
        addCentred(look::Text::Note,
                   [left] { return tr("Treasure and secrets left to find: %1").arg(left); });
}

void EndingPanel::addMedals(const PlayedPack& pack)
{
    std::map<Medal, int> counts;
    for (int index = 0; index < pack.itemCount(); ++index) {
        if (const auto best = pack.bestOf(index); best && best->medal)
            ++counts[*best->medal];
    }

    auto* row = new QHBoxLayout;
    row->addStretch();
    for (const auto& [medal, count] : counts) {
        auto* icon = new QLabel;
        followLook(icon, [icon, which = medal] {
            icon->setPixmap(
                medalIcon(which).pixmap(QSize(1, 1) * look::scaled(28), icon->devicePixelRatio()));
        });
        LiveLabel* tally = look::label(look::Text::Body, [which = medal, won = count] {
            return tr("%1 × %2").arg(won).arg(MedalRow::name(which));
        });
        tally->setWordWrap(false);
        row->addWidget(icon);
        row->addWidget(tally);
        row->addStretch();
    }
    content().addLayout(row);
}

/// Follows the last lesson, and leads on to what a player can do now.
class GraduationPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(GraduationPanel)

public:
    explicit GraduationPanel(const std::function<void(const OpenRequest&)>& choose) : Panel(520)
    {
        addTitleRow(look::label(look::Text::Title, LIVE_TR("Where next?")));
        addLabel(look::Text::Body, LIVE_TR("That was the last lesson. The rules stand beside every "
                                           "board, and the coach explains any step."));
        const auto offer = [&](const LiveText& title, const LiveText& detail,
                               const OpenRequest& request) {
            auto* tile = new ChoiceTile(Qt::AlignLeft);
            followLanguage(tile, [=] { tile->setContent(title(), detail()); });
            connect(tile, &QPushButton::clicked, this, [choose, request] { choose(request); });
            content().addWidget(tile);
            if (!focusProxy())
                setFocusProxy(tile);
        };
        const auto offerPack = [&](const char* path, const LiveText& detail) {
            offer([path] { return PackWords::title(*BuiltInPacks::at(path)); }, detail,
                  PackRequest{.source = path, .offeredBy = Game::Uncanny});
        };
        offerPack(BuiltInPacks::twentyBoards, LIVE_TR("Real boards, from easy to hard."));
        offerPack(BuiltInPacks::logicMazes, LIVE_TR("One short rule, and no code."));
        offer(LIVE_TR("A new board"), LIVE_TR("Any size, against the clock."), RulesChoice());
    }
};

} // namespace

void PackScreen::showItems(const std::shared_ptr<PlayedPack>& pack, std::optional<int> current)
{
    auto* panel = new PackPanel(pack, current);
    connect(panel, &PackPanel::itemChosen, this, [this, pack](int index) {
        emit destinationChosen(PackDestination{pack, PackDestination::Kind::Item, index});
    });
    connect(panel, &Panel::backRequested, this,
            [this, pack] { emit destinationChosen(pack->context().exit); });
    setPanel(panel);
}

void PackScreen::showEnding(const std::shared_ptr<PlayedPack>& pack)
{
    Panel* panel = nullptr;
    if (&pack->pack() == BuiltInPacks::at(BuiltInPacks::lessons).get())
        panel =
            new GraduationPanel([this](const OpenRequest& request) { emit offerChosen(request); });
    else
        panel =
            new EndingPanel(pack, [this, pack] { emit destinationChosen(pack->context().exit); });
    connect(panel, &Panel::backRequested, this, [this, pack] {
        emit destinationChosen(pack->context().chosenFrom(PackDestination{pack}).exit);
    });
    setPanel(panel);
}

} // namespace raymaze
