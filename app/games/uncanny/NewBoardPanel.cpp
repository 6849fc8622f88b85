#include "app/games/uncanny/NewBoardPanel.h"

#include "app/games/common/PackTile.h"
#include "app/games/common/PlayContext.h"
#include "app/games/common/Resumption.h"
#include "app/games/uncanny/NewGames.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/ChoiceTile.h"
#include "core/wording/CourseWords.h"
#include "core/wording/LegendWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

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

std::optional<BoardLength> lengthAt(int index)
{
    return index == anyLengthIndex ? std::nullopt : std::optional(BoardLength(index));
}

/// Of the built-in codes, that of the largest size is the easiest.
std::vector<int> easiestFirst(const Ruleset& rules)
{
    std::vector<int> sizes = rules.sizes();
    std::ranges::stable_sort(sizes, {}, [&rules](int size) {
        return std::holds_alternative<BuiltInCode>(rules.codeFor(size)) ? 100 - size : size;
    });
    return sizes;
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
    addSizes();
    addRules(rules);
    connect(&m_probing, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        m_impossible.insert(m_probing.resultAt(index));
        showSizes();
    });
    followRules();
    onLanguageChange(this, [this] { showSizes(); });
}

NewBoardPanel::~NewBoardPanel()
{
    m_probing.cancel();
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
    ChoiceTile* logic =
        offerTile(LIVE_TR("Logic mazes"), LIVE_TR("One short rule, and no code."), false);
    connect(logic, &QPushButton::clicked, this, &NewBoardPanel::logicMazesRequested);
    content().addWidget(logic);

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

void NewBoardPanel::addSizes()
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    content().addLayout(grid);
    constexpr int columns = 3;
    for (int place = 0; place < std::ssize(m_tiles); ++place) {
        const auto& [tile, note] = m_tiles[place] = {new RecordTile, look::label(look::Text::Note)};
        connect(tile, &QPushButton::clicked, this, [this, place] { generate(m_sizes.at(place)); });
        note->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        // It is read out with its tile, and not with the panel.
        note->setBuddy(tile);
        grid->addWidget(tile, place / columns * 2, place % columns);
        grid->addWidget(note, place / columns * 2 + 1, place % columns);
        grid->setColumnStretch(place % columns, 1);
    }
    if (!focusProxy())
        setFocusProxy(m_tiles.front().tile);

    std::vector<LiveText> lengths = liveNames(boardLengthNames.values(), CourseWords::length);
    lengths.push_back(LIVE_TR("Any"));
    m_lengths = new ChoiceRow(LIVE_TR("Length"), lengths);
    connect(m_lengths, &ChoiceRow::chosen, this, [this](int index) {
        m_profile.settings.store(Setting::BoardLength, index);
        showSizes();
    });
    content().addWidget(m_lengths);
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
            followRules();
            return;
        }
        m_rulesets->setCurrent(accepted);
        emit fileRequested();
    });
    m_rulesNote = look::label(look::Text::Note);
    m_ruleseed = new QSpinBox;
    setLiveAccessibleName(m_ruleseed, LIVE_TR("Ruleseed"));
    m_ruleseed->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_ruleseed->setRange(0, lastRuleseed);
    m_ruleseed->setValue(rules.ruleseed);
    connect(m_ruleseed, &QSpinBox::valueChanged, this, &NewBoardPanel::followRules);
    auto* row = new QHBoxLayout;
    row->addWidget(look::label(look::Text::Body, LIVE_TR("Ruleseed")));
    row->addWidget(m_ruleseed, 1);

    auto* choices = new QWidget;
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    column->addWidget(m_rulesets);
    column->addWidget(m_rulesNote);
    column->addLayout(row);
    column->addWidget(look::label(
        look::Text::Note, LIVE_TR("A ruleseed shuffles the rules, so that they are new again. 1 "
                                  "leaves them as they are, and no other sets a best time.")));
    m_rulesButton = new MenuButton;
    m_rulesButton->setCheckable(true);
    m_rulesButton->setProperty("compact", true);
    connect(m_rulesButton, &QPushButton::toggled, this, [this, choices](bool isOpen) {
        choices->setVisible(isOpen);
        arrange();
    });
    content().addWidget(m_rulesButton);
    content().addWidget(choices);
    choices->hide();
    m_rulesButton->setChecked(rules != RulesChoice());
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
    return lengthAt(m_lengths->current());
}

void NewBoardPanel::followRules()
{
    const RulesChoice rules = chosenRules();
    m_rulesButton->setLiveText([rules] {
        return tr("Rules: %1")
            .arg(menuTextOf(RulesWords::name(rules), QFontMetrics(look::font(look::Text::Body)),
                            14));
    });
    m_rulesNote->setLiveText([this] { return aboutRules(); });
    m_sizes = easiestFirst(rules.inForce());
    m_impossible.clear();
    m_probing.cancel();
    // The built-in rules are known to give every length.
    if (rules.ruleseed != plainRuleseed || std::holds_alternative<Ruleset>(rules.base)) {
        const int firstLength = m_profile.settings.value(Setting::BoardLength);
        m_probing.setFuture(QtConcurrent::run(
            backgroundPool(), [rules, sizes = m_sizes, firstLength](QPromise<Shape>& promise) {
                const auto goesOn = [&promise](int /*percentDone*/) {
                    return !promise.isCanceled();
                };
                for (int turn = 0; turn <= anyLengthIndex; ++turn) {
                    const std::optional<BoardLength> length =
                        lengthAt((firstLength + turn) % (anyLengthIndex + 1));
                    for (const int size : sizes) {
                        if (!generatedGame(size, 0, rules, length, goesOn))
                            promise.addResult(Shape(size, length));
                    }
                }
            }));
    }
    showSizes();
}

QString NewBoardPanel::aboutRules() const
{
    const RulesChoice rules = chosenRules();
    if (rules.isRaymazeVariant())
        return tr("%1: shuffled rules, which the original module does not have.")
            .arg(RulesWords::name(rules));
    return QStringList{
        tr("Draft has the usual rules, which the lessons teach. Mistakes are forgiven."),
        tr("Released has the rules of the Uncanny Maze module, with three strikes."),
        tr("%1: these rules set no best time.").arg(breakable(RulesWords::nameAndAuthor(rules)))}
        .at(m_rulesets->current());
}

QString NewBoardPanel::aboutSize(int size) const
{
    const std::optional<BoardLength> length = chosenLength();
    if (m_impossible.contains({size, length}))
        return length ? tr("These rules give no board of this size and length.")
                      : tr("These rules give no board of this size.");
    const QString moves = length ? tr("%1 to %2 moves.")
                                       .arg(movesOf(size, *length).fewest)
                                       .arg(movesOf(size, *length).most)
                                 : tr("%1 moves or more.").arg(2 * size);
    return LegendWords::code(chosenRules().inForce(), size) + u' ' + moves;
}

void NewBoardPanel::showSizes()
{
    const auto isOffered = [this](int index) {
        return index == anyLengthIndex || std::ranges::any_of(m_sizes, [&](int size) {
                   return !m_impossible.contains({size, lengthAt(index)});
               });
    };
    const int wanted = m_profile.settings.value(Setting::BoardLength);
    m_lengths->setCurrent(isOffered(wanted) ? wanted : anyLengthIndex);
    for (int index = 0; index < anyLengthIndex; ++index)
        m_lengths->button(index)->setEnabled(isOffered(index));

    const RulesChoice rules = chosenRules();
    for (std::size_t place = 0; place < m_tiles.size(); ++place) {
        const auto& [tile, note] = m_tiles[place];
        tile->setVisible(place < m_sizes.size());
        note->setVisible(place < m_sizes.size());
        if (place >= m_sizes.size())
            continue;
        const int size = m_sizes[place];
        const auto name = UncannyGame{.definition = {{.size = size}, rules},
                                      .isFresh = true,
                                      .length = chosenLength()}
                              .recordName();
        tile->setRecord(CourseWords::size(size), m_profile, name,
                        name ? tr("No record") : tr("Practice"));
        tile->setEnabled(!m_impossible.contains({size, chosenLength()}));
        tile->setAccessibleDescription(tile->accessibleDescription() + ". " + aboutSize(size));
        note->setLiveText([this, size] { return aboutSize(size); });
    }
}

void NewBoardPanel::generate(int size)
{
    const std::optional<BoardLength> length = chosenLength();
    const auto game = runWithProgress(
        window(), tr("Searching for a board…"),
        [size, length, rules = chosenRules()](const ProgressCallback& reportProgress) {
            return freshGame(size, rules, length, reportProgress);
        });
    if (game && *game) {
        emit gameChosen(**game);
    } else if (game) {

        m_impossible.insert({size, length});
        showSizes();
        announce(*this, tr("No such board was found under these rules."));
    }
}

} // namespace raymaze
