#include "app/games/robots/UpgradePanel.h"

#include "app/games/common/ControlHints.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/Readout.h"
#include "core/robots/RobotsState.h"
#include "core/wording/FightWords.h"
#include "core/wording/ThingWords.h"
#include "render/art/UpgradeSigns.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QPainter>

namespace raymaze {
namespace {

/// A button with an upgrade's sign, its name, and what it does in as many lines as that takes.
class UpgradeCard : public MenuButton {
public:
    UpgradeCard(Upgrade upgrade, const LiveText& effect) : m_upgrade(upgrade)
    {
        const LiveText name = [upgrade] { return FightWords::name(upgrade); };
        setLiveAccessibleName(this, name);
        followLanguage(this, [this, effect] { setAccessibleDescription(effect()); });
        auto* column = new QVBoxLayout(this);
        column->setSpacing(2);
        column->addWidget(look::label(look::Text::Heading, name));
        column->addWidget(look::label(look::Text::Body, effect));
        followLook(this, [column] { column->setContentsMargins(signWidth(), 12, 14, 12); });
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Minimum);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
    QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        MenuButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(signWidth() / 2.0, height() / 2.0);
        painter.scale(0.3 * signWidth(), 0.3 * signWidth());
        paintUpgradeSign(painter, m_upgrade, look::slate().gold);
    }

private:
    static int signWidth() { return 40 + look::scaled(32); }

    Upgrade m_upgrade;
};

} // namespace

UpgradePanel::UpgradePanel(const RobotsState& state, const Controls& controls,
                           const std::function<void(int)>& choose)
    : Panel(600)
{
    addCentred(look::Text::Title,
               [floor = state.floor + 1] { return tr("Floor %1 is behind you").arg(floor); });
    const Findings::Count robots = state.robotsOnThisFloor();
    auto* figures = new QHBoxLayout;
    figures->addWidget(Readout::of(LIVE_TR("Shield"), fixedText(QString::number(state.shield))), 1);
    figures->addWidget(Readout::of(LIVE_TR("Robots"),
                                   [robots] { return ThingWords::tally(robots.some, robots.all); }),
                       1);
    content().addLayout(figures);

    addCentred(look::Text::Note, [repair = state.repairEarned(), most = state.tuning.floorRepair] {
        return tr("The robots that you destroyed have earned you %1 of %2 shield.")
            .arg(repair)
            .arg(most);
    });

    // Knowing what comes next is what makes the choice one.
    const Maze& next = *state.laterFloors.at(state.floor);
    const std::set<Square> bosses = next.find(ThingKind::Boss);
    if (bosses.empty())
        addCentred(look::Text::Body, LIVE_TR("Pick one upgrade for the rest of the expedition."));
    else
        addCentred(look::Text::Body, [boss = next.things.at(*bosses.begin()).boss] {
            return tr("Pick one upgrade. %1 waits on the next floor.").arg(ThingWords::name(boss));
        });

    for (int index = 0; index < std::ssize(state.offer); ++index) {
        const Upgrade upgrade = state.offer[index];
        auto* card = new UpgradeCard(upgrade, [upgrade, tuning = state.tuning, &controls] {
            const QString key = upgrade == Upgrade::Dash
                                    ? ControlHints::sentence(controls, Action::Dash)
                                    : QString();
            return (FightWords::effect(upgrade, tuning) + u' ' + key).trimmed();
        });
        connect(card, &QPushButton::clicked, this, [choose, index] { choose(index); });
        content().addWidget(card);
        if (index == 0)
            setFocusProxy(card);
    }
    if (!state.upgrades.empty())
        addCentred(look::Text::Note,
                   [upgrades = state.upgrades] { return FightWords::list(upgrades); });
    content().addWidget(MenuButton::create(LIVE_TR("Pause"), this, &Panel::backRequested), 0,
                        Qt::AlignHCenter);
}

} // namespace raymaze
