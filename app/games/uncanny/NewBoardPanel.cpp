#include "app/games/uncanny/NewBoardPanel.h"

#include "app/games/common/PackTile.h"
#include "app/games/common/PlayContext.h"
#include "app/games/common/Resumption.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/ChoiceTile.h"
#include "core/wording/CourseWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QSpinBox>

namespace raymaze {
namespace {

constexpr int ownRulesIndex = 2;
constexpr int anyLengthIndex = 3;

ChoiceTile* offerTile(const LiveText& title, const LiveText& detail, bool isSuggested)
{
    auto* tile = new ChoiceTile(Qt::AlignLeft);
    const auto kind = isSuggested ? ChoiceTile::Detail::Record : ChoiceTile::Detail::Plain;
    followLanguage(tile, [=] { tile->setContent(title(), detail(), kind); });
    return tile;
}

} // namespace

NewBoardPanel::NewBoardPanel(Profile& profile, const RulesChoice& rules, const PlayContext& context)
    : Panel(620), m_profile(profile)
{
    addTitleRow(look::label(look::Text::Title, LIVE_TR("Uncanny")),
                MenuButton::create(LIVE_TR("Help"), this, &NewBoardPanel::helpRequested));
    if (context.isFromMenus())
        addOffers();
    addLabel(look::Text::Caption, LIVE_TR("A new board"));
    addRules(rules);
    addSizes();
    refresh();
    onLanguageChange(this, [this] { showRecords(); });
}

void NewBoardPanel::addContinue()
{
    const std::optional<Resumption> latest = Resumption::ofLatestSaved(m_profile, Game::Uncanny);
    if (!latest)
        return;
    ChoiceTile* tile =
        offerTile(LIVE_TR("Continue"), [latest] { return latest->description(); }, true);
    connect(tile, &QPushButton::clicked, this,
            [this, request = latest->request] { emit offerChosen(request); });
    content().addWidget(tile);
    setFocusProxy(tile);
}

void NewBoardPanel::addOffers()
{
    addContinue();

    const auto offerPack = [this](const char* path, bool isSuggested) {
        auto* tile = new PackTile;
        tile->setPack(path, m_profile,
                      isSuggested ? LIVE_TR("New here? Learn it in ten minutes.") : nullptr);
        connect(tile, &QPushButton::clicked, this, [this, tile] {
            emit offerChosen(PackRequest{.source = tile->source(), .offeredBy = Game::Uncanny});
        });
        if (isSuggested && !focusProxy())
            setFocusProxy(tile);
        return tile;
    };
    content().addWidget(
        offerPack(BuiltInPacks::lessons, !m_profile.progress.value().hasSolvedBoard));

    ChoiceTile* guided = offerTile(LIVE_TR("Guided board"), LIVE_TR("With the coach"), false);
    connect(guided, &QPushButton::clicked, this, [this] { emit gameChosen(guidedGame()); });
    if (const auto saved = m_profile.savedGames.find(saveName(guidedGame())))
        followLanguage(guided, [guided, ticks = saved->ticks()] { guided->setUnderWay(ticks); });
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(guided, 1);
    row->addWidget(offerPack(BuiltInPacks::twentyBoards, false), 1);
    content().addLayout(row);
}

void NewBoardPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste))
        emit pasted(QGuiApplication::clipboard()->text());
    else
        Panel::keyPressEvent(event);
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
    connect(m_rulesets, &ChoiceRow::chosen, this, [this, accepted = first](int index) mutable {
        if (index != ownRulesIndex || m_ownRules) {
            accepted = index;
            refresh();
            return;
        }
        m_rulesets->setCurrent(accepted);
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
    std::vector<LiveText> lengths;
    for (const BoardLength length : {BoardLength::Short, BoardLength::Medium, BoardLength::Long})
        lengths.emplace_back([length] { return CourseWords::length(length); });
    lengths.push_back(LIVE_TR("Any"));
    m_lengths = new ChoiceRow(LIVE_TR("Length"), lengths);
    m_lengths->setCurrent(m_profile.settings.value(Setting::BoardLength));
    connect(m_lengths, &ChoiceRow::chosen, this, [this](int index) {
        m_profile.settings.store(Setting::BoardLength, index);
        refresh();
    });
    content().addWidget(m_lengths);

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    content().addLayout(grid);
    for (const int size : boardSizes) {
        const int column = size - boardSizes.front();
        RecordTile* tile = m_sizes[size] = new RecordTile;
        connect(tile, &QPushButton::clicked, this, [this, size] { generate(size); });
        LiveLabel* note = m_sizeNotes[size] = look::label(look::Text::Note);
        note->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        // It is read out with its tile, and not with the panel.
        note->setBuddy(tile);
        grid->addWidget(tile, 0, column);
        grid->addWidget(note, 1, column);
        grid->setColumnStretch(column, 1);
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

std::optional<BoardLength> NewBoardPanel::chosenLength() const
{
    return m_lengths->current() == anyLengthIndex
               ? std::nullopt
               : std::optional(BoardLength(m_lengths->current()));
}

QString NewBoardPanel::aboutSize(int size) const
{
    QString moves = tr("%1 moves or more.").arg(2 * size);
    if (const std::optional<BoardLength> length = chosenLength())
        moves = tr("%1 to %2 moves.")
                    .arg(movesOf(size, *length).fewest)
                    .arg(movesOf(size, *length).most);
    return LegendWords::code(chosenRules().inForce(), size) + u' ' + moves;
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
        const auto name = UncannyGame{.definition = {{.size = size}, rules},
                                      .isFresh = true,
                                      .length = chosenLength()}
                              .recordName();
        tile->setRecord(CourseWords::size(size), m_profile, name,
                        name ? tr("No record") : tr("Practice"));
        m_sizeNotes[size]->setLiveText([this, which = size] { return aboutSize(which); });
        tile->setAccessibleDescription(tile->accessibleDescription() + ". " + aboutSize(size));
    }
}

void NewBoardPanel::generate(int size)
{
    if (const auto game = freshGame(size, chosenRules(), chosenLength()))
        emit gameChosen(*game);
    else
        m_note->setLiveText([size] {
            return tr("✗ No solvable %1 board was found under these rules. Try another size, "
                      "length or ruleseed.")
                .arg(CourseWords::size(size));
        });
}

} // namespace raymaze
