#include "app/uncanny/NewBoardPanel.h"

#include "app/profile/Profile.h"
#include "app/uncanny/NewGames.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/RecordTile.h"
#include "core/wording/CourseWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace raymaze {
namespace {

constexpr int ownRulesIndex = 2;

} // namespace

NewBoardPanel::NewBoardPanel(Profile& profile, const RulesChoice& rules, bool isPlaytest)
    : Panel(560), m_profile(profile)
{
    auto* header = new QHBoxLayout;
    header->addWidget(look::label(look::Text::Title, LIVE_TR("Uncanny")), 1);
    header->addWidget(MenuButton::create(LIVE_TR("Help"), this, &NewBoardPanel::helpRequested));
    header->addWidget(MenuButton::create(LIVE_TR("Back"), this, &Panel::backRequested));
    content().addLayout(header);
    if (!isPlaytest)
        addOffers();
    const bool replaces = !isPlaytest && profile.unfinishedBoard.game();
    content().addWidget(look::label(
        look::Text::Caption, replaces ? LIVE_TR("A new board, in place of the unfinished one")
                                      : LIVE_TR("A new board")));
    addRules(rules);
    addSizes();
    refresh();
    onLanguageChange(this, [this] { showRecords(); });
}

void NewBoardPanel::addOffers()
{
    const auto offer = [this](const LiveText& title, const LiveText& detail,
                              const UncannyGame& game, bool isSuggested) {
        auto* tile = new ChoiceTile(Qt::AlignLeft);
        const auto kind = isSuggested ? ChoiceTile::Detail::Record : ChoiceTile::Detail::Plain;
        followLanguage(tile, [=] { tile->setContent(title(), detail(), kind); });
        connect(tile, &QPushButton::clicked, this, [this, game] { emit gameChosen(game); });
        content().addWidget(tile);
        if (isSuggested && !focusProxy())
            setFocusProxy(tile);
    };
    if (const auto& game = m_profile.unfinishedBoard.game()) {
        const auto detail = [board = game->definition, ticks = game->ticks] {
            return tr("%1 · %2 · %3")
                .arg(CourseWords::size(board.board.size), RulesWords::name(board.rules),
                     CourseWords::wholeSeconds(ticks));
        };
        offer(LIVE_TR("Continue"), detail, *game, true);
    }
    const bool isNewcomer = !m_profile.progress.current().hasSolvedBoard;
    offer(LIVE_TR("Guided board"),
          isNewcomer ? LIVE_TR("New here? The coach leads you through a 6×6.")
                     : LIVE_TR("The coach leads you through a 6×6."),
          guidedGame(), isNewcomer);
}

void NewBoardPanel::addRules(const RulesChoice& rules)
{
    if (std::holds_alternative<Ruleset>(rules.base))
        m_ownRules = rules;
    m_rulesets = new ChoiceRow(LIVE_TR("Ruleset"),
                               {LIVE_TR("Draft"), LIVE_TR("Released"),
                                m_ownRules ? LIVE_TR("Own rules") : LIVE_TR("From a file…")});
    const int first = m_ownRules ? ownRulesIndex : int(std::get<BuiltInRules>(rules.base));
    m_rulesets->setCurrent(first);
    connect(m_rulesets, &ChoiceRow::chosen, this, [this, first](int index) {
        if (index != ownRulesIndex || m_ownRules) {
            refresh();
            return;
        }
        m_rulesets->setCurrent(first);
        refresh();
        emit fileRequested();
    });

    m_ruleseed = new QSpinBox;
    setLiveAccessibleName(m_ruleseed, LIVE_TR("Ruleseed"));
    m_ruleseed->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_ruleseed->setRange(0, lastRuleseed);
    m_ruleseed->setValue(rules.ruleseed);
    connect(m_ruleseed, &QSpinBox::valueChanged, this, &NewBoardPanel::refresh);
    auto* row = new QHBoxLayout;
    row->addWidget(look::label(look::Text::Body, LIVE_TR("Ruleseed")));
    row->addWidget(m_ruleseed, 1);

    m_note = look::label(look::Text::Note);
    m_note->setAlignment(Qt::AlignTop);
    look::reserveLines(*m_note, 2);
    content().addWidget(m_rulesets);
    content().addLayout(row);
    content().addWidget(m_note);
}

void NewBoardPanel::addSizes()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    content().addLayout(row);
    for (const int size : boardSizes) {
        RecordTile* tile = m_sizes[size] = new RecordTile;
        connect(tile, &QPushButton::clicked, this, [this, size] { generate(size); });
        row->addWidget(tile, 1);
    }
    if (!focusProxy())
        setFocusProxy(m_sizes[boardSizes.back()]);
}

RulesChoice NewBoardPanel::chosenRules() const
{
    RulesChoice rules = m_rulesets->current() == ownRulesIndex
                            ? m_ownRules.value()
                            : RulesChoice{BuiltInRules(m_rulesets->current())};
    rules.ruleseed = m_ruleseed->value();
    return rules;
}

void NewBoardPanel::refresh()
{
    m_note->setLiveText([this] { return aboutRules(); });
    showRecords();
}

QString NewBoardPanel::aboutRules() const
{
    const RulesChoice rules = chosenRules();
    const QStringList about{
        tr("Mistakes are forgiven. Any ruleseed but 1 shuffles the rules."),
        tr("The rules of the Uncanny Maze module, with three strikes."),
        tr("%1: these rules set no best time.").arg(breakable(RulesWords::nameAndAuthor(rules)))};
    if (rules.ruleseed == plainRuleseed)
        return about[m_rulesets->current()];
    return tr("%1: shuffled rules, which set no best time.")
        .arg(breakable(RulesWords::name(rules)));
}

void NewBoardPanel::showRecords()
{
    const RulesChoice rules = chosenRules();
    for (const auto& [size, tile] : m_sizes) {
        const auto name =
            UncannyGame{.definition = {{.size = size}, rules}, .isFresh = true}.recordName();
        tile->setRecord(CourseWords::size(size), m_profile, name,
                        name ? tr("No record") : tr("Practice"));
    }
}

void NewBoardPanel::generate(int size)
{
    if (const auto game = freshGame(size, chosenRules()))
        emit gameChosen(*game);
    else
        m_note->setLiveText([size] {
            return tr("✗ No solvable %1 board was found under these rules. Try another size or "
                      "ruleseed.")
                .arg(CourseWords::size(size));
        });
}

} // namespace raymaze
