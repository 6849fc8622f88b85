#include "editor/board/BoardPage.h"

#include "core/formats/BoardRows.h"
#include "core/wording/CodeWords.h"
#include "core/wording/RulesWords.h"
#include "editor/board/BoardDocument.h"
#include "editor/board/BoardGrid.h"
#include "editor/page/Controls.h"
#include "editor/page/FormDialog.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Speech.h"

#include <QApplication>
#include <QClipboard>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>

#include <bit>

namespace raymaze {

BoardPage::BoardPage(BoardDocument& document, const std::vector<RulesChoice>& sharedRules)
    : Page(document, LIVE_TR("&Board"))
    , m_document(document)
    , m_sharedRules(sharedRules)
    , m_grid(new BoardGrid(document))
    , m_outcome(createParagraph({}, "emphasised"))
{

    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->addWidget(m_grid, 3);
    row->addWidget(scrolling(createForm()), 2);
    setCentralWidget(body);
    setFocusProxy(m_grid);

    addCommands();
    addLayerSwitches();
    connectOutcomes();
}

void BoardPage::showOutcome(const LiveText& text)
{
    m_outcome->setLiveText(text);
    m_outcome->setVisible(text != nullptr);
    if (text)
        announce(*this, m_outcome->text());
}

void BoardPage::connectOutcomes()
{
    m_document.follow(this, [this] { showOutcome(nullptr); });
    connect(&m_document, &BoardDocument::generated, this, [this](const LiveText& shortfall) {
        showOutcome([shortfall] {
            return shortfall ? tr("No such board was found: %1. Ask for less, or unpin some tiles.")
                                   .arg(shortfall())
                             : tr("Generated.");
        });
    });
    connect(&m_document, &BoardDocument::improved, this,
            [this](const std::vector<Square>& changed, const LiveText& shortfall) {
                showOutcome([changed, shortfall] {
                    return (shortfall ? tr("Not all of that was reached: %1.").arg(shortfall())
                                      : tr("The board is as you asked.")) +
                           u' ' +
                           (changed.empty()
                                ? tr("No tile was changed.")
                                : tr("Tiles changed: %1.").arg(CodeWords::tileNames(changed)));
                });
            });
    connect(
        &m_document, &BoardDocument::repaired, this, [this](const std::vector<Square>& changed) {
            showOutcome([changed] {
                return changed.empty()
                           ? tr("No solvable board was found. Unpin some tiles, or move the start "
                                "or the goal.")
                           : tr("Solvable. Tiles changed: %1.").arg(CodeWords::tileNames(changed));
            });
        });
}

void BoardPage::addLayerSwitches()
{
    menu().addSeparator();
    toolBar().addSeparator();
    const auto layers = std::make_shared<BoardDiagram::Layers>();
    const auto add = [&](Icon icon, const LiveText& name, Qt::Key key,
                         bool BoardDiagram::Layers::* layer) {
        QAction* action = addToolBarCommand(icon, name, key, [=, this] {
            (*layers).*layer = !((*layers).*layer);
            m_grid->setLayers(*layers);
            announce(*this, ((*layers).*layer ? tr("%1: shown") : tr("%1: hidden")).arg(name()));
        });
        action->setCheckable(true);
        action->setChecked(true);
    };
    add(Icon::Route, LIVE_TR("Route"), Qt::Key_R, &BoardDiagram::Layers::route);
    add(Icon::Rivals, LIVE_TR("Rivals"), Qt::Key_V, &BoardDiagram::Layers::rivals);
    add(Icon::Traps, LIVE_TR("Traps"), Qt::Key_T, &BoardDiagram::Layers::traps);
}

void BoardPage::resizeBoard(int size)
{
    const BoardDefinition before = m_document.value();
    m_document.resize(size);
    const BoardDefinition& after = m_document.value();
    std::vector<LiveText> lost;
    if (before.hasStart && !after.hasStart)
        lost.push_back(LIVE_TR("the start"));
    if (before.hasGoal && !after.hasGoal)
        lost.push_back(LIVE_TR("the goal"));
    if (std::popcount(before.pinned) > std::popcount(after.pinned))
        lost.push_back(LIVE_TR("pinned tiles"));
    if (lost.empty())
        return;
    showOutcome([lost] {
        QStringList names;
        std::ranges::transform(lost, std::back_inserter(names), wordsOf);
        return tr("Cut off: %1. Undo takes that back.").arg(names.join(", "));
    });
}

void BoardPage::addCommands()
{
    const auto addEdit = [this](Icon icon, const LiveText& name, Qt::Key key,
                                void (*apply)(BoardDefinition&, Square)) {
        addToolBarCommand(icon, name, key, [=, this] {
            m_document.edit(name, [&](BoardDefinition& definition) {
                apply(definition, m_grid->cursorTile());
            });
        });
    };
    addEdit(Icon::Start, LIVE_TR("Start Here"), Qt::Key_S,
            [](BoardDefinition& definition, Square tile) {
                definition.board.start = tile;
                definition.hasStart = true;
            });
    addEdit(Icon::Goal, LIVE_TR("Goal Here"), Qt::Key_G,
            [](BoardDefinition& definition, Square tile) {
                definition.board.goal = tile;
                definition.hasGoal = true;
            });
    addEdit(Icon::Pin, LIVE_TR("Pin or Unpin"), Qt::Key_P,
            [](BoardDefinition& definition, Square tile) {
                definition.pinned ^= definition.board.setOf(tile);
            });
    QAction* repair = addToolBarCommand(Icon::Repair, LIVE_TR("Make Solvable"), tr("Ctrl+M"),
                                        [this] { m_document.makeSolvable(); });
    QAction* generation = addToolBarCommand(Icon::Generate, LIVE_TR("&Generate…"), tr("Ctrl+G"),
                                            [this] { generate(); });
    QAction* improvement = addToolBarCommand(Icon::Improve, LIVE_TR("&Improve…"),
                                             tr("Ctrl+Shift+M"), [this] { improve(); });
    addCommand(menu(), LIVE_TR("Step &Back"), Qt::Key_Comma, [this] { m_grid->stepBack(); });
    addCommand(menu(), LIVE_TR("Step &On"), Qt::Key_Period, [this] { m_grid->stepOn(); });
    m_document.follow(this, [=, this] {
        generation->setEnabled(m_document.hasUsableRules());
        repair->setEnabled(m_document.analysis().obstacle.has_value());
        improvement->setEnabled(m_document.puzzle().has_value());
    });
}

QWidget* BoardPage::createFindings()
{
    LiveLabel* figures = createParagraph({}, "emphasised");
    LiveLabel* solution = createParagraph();
    solution->setTextInteractionFlags(Qt::TextSelectableByMouse);
    LiveLabel* walk = createParagraph();
    QPushButton* back = createLiveButton(LIVE_TR("Step back"), [this] { m_grid->stepBack(); });
    QPushButton* on = createLiveButton(LIVE_TR("Step on"), [this] { m_grid->stepOn(); });
    auto* steps = new QHBoxLayout;
    steps->addWidget(back);
    steps->addWidget(on);

    auto* findings = new QWidget;
    auto* column = new QVBoxLayout(findings);
    column->setContentsMargins(0, 8, 0, 0);
    for (QLabel* label : {m_outcome, figures, solution})
        column->addWidget(label);
    column->addLayout(steps);
    column->addWidget(walk);
    const auto showWalk = [this, walk] {
        walk->setLiveText([this] { return m_grid->describeWalk(); });
    };
    connect(m_grid, &BoardGrid::walked, this, showWalk);
    m_document.follow(this, [=, this] {
        figures->setLiveText([this] {
            const std::optional<BoardFigures>& found = m_document.analysis().figures;
            return found ? figuresSummary(*found) : QString();
        });
        solution->setLiveText([this] {
            return m_document.puzzle()
                       ? solutionSummary(*m_document.puzzle(), m_document.analysis().route)
                       : QString();
        });
        on->setAccessibleDescription(figures->text());
        showWalk();
    });
    return findings;
}

QWidget* BoardPage::createForm()
{
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    addLiveRow(*form, LIVE_TR("Name"),
               new NameField(m_document, &BoardDefinition::name, LIVE_TR("Rename")));
    addLiveRow(*form, LIVE_TR("Author"),
               new NameField(m_document, &BoardDefinition::author, LIVE_TR("Change the author")));

    ComboBox* size = addChoiceRow(*form, LIVE_TR("Size"), {},
                                  [this](int index) { resizeBoard(boardSizes[index]); });
    for (const int side : boardSizes)
        addLiveItems(size, {[side] { return tr("%1 × %1").arg(side); }});

    m_rules = addChoiceRow(*form, LIVE_TR("Rules"), {}, [this](int index) {
        chooseRules(index);
        // The author may have cancelled the choice of a file.
        m_rules->setCurrentIndex(indexOfRules());
    });
    // The gallery's rulesets are offered in the author's language.
    followLanguage(m_rules, [this] {
        m_offeredRules = rulesToOffer(m_sharedRules);
        QStringList names;
        for (const RulesChoice& offered : m_offeredRules)
            names << RulesWords::name(offered);
        m_rules->setItems(names << tr("From a file…"), indexOfRules());
    });
    m_rules->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    QSpinBox* ruleseed = createRuleseedField([this](int seed, Document::Gesture gesture) {
        m_document.edit(
            LIVE_TR("Change the ruleseed"),
            [seed](BoardDefinition& definition) { definition.rules.ruleseed = seed; }, gesture);
    });
    addLiveRow(*form, LIVE_TR("Ruleseed"), ruleseed);
    addVariantNote(*form, [this] { return m_document.value().rules; });

    form->addRow(createFindings());
    form->addRow(createParagraph(
        LIVE_TR(
            "Type digits, or paste a board from a spreadsheet. S puts the start at the cursor, G "
            "the goal, and P pins a tile so that no search changes it. Enter steps to the cursor."),
        "muted"));
    form->addRow(createParagraph(
        LIVE_TR("Gold is a shortest solution, and dashed blue its rivals. A hatched tile is a "
                "trap: no win follows from it. Hatching at its foot means only at times. A dim "
                "tile cannot be reached."),
        "muted"));
    m_document.follow(this, [=, this] {
        size->setCurrentIndex(m_document.value().board.size - boardSizes.front());
        m_rules->setCurrentIndex(indexOfRules());
        ruleseed->setValue(m_document.value().rules.ruleseed);
    });
    return panel;
}

void BoardPage::chooseRules(int index)
{
    RulesChoice choice;
    if (index < std::ssize(m_offeredRules))
        choice = m_offeredRules[index];
    else if (const auto file = askForRulesetFile(this))
        choice = file->choice();
    else
        return;
    choice.ruleseed = m_document.value().rules.ruleseed;
    m_document.edit(LIVE_TR("Change the rules"),
                    [&](BoardDefinition& definition) { definition.rules = choice; });
}

/// Finds the board's rules among those offered. Rules from a file are one past the last.
int BoardPage::indexOfRules() const
{
    RulesChoice rules = m_document.value().rules;
    rules.ruleseed = plainRuleseed;
    return int(std::ranges::find(m_offeredRules, rules) - m_offeredRules.begin());
}

void BoardPage::generate()
{
    FormDialog dialog(this, tr("Generate a board"));
    const int steps = m_document.analysis().route.exists() ? m_document.analysis().route.steps()
                                                           : 2 * m_document.value().board.size;
    const auto wishes = dialog.addWishes(m_wishes.value_or(BoardWishes{{steps, 2 * steps}}));
    QDoubleSpinBox* seed = dialog.addSeed(tr("&Seed"));
    seed->setValue(m_nextSeed);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_wishes = wishes();
    m_nextSeed = Seed(seed->value()) + 1;
    m_document.generate(*m_wishes, Seed(seed->value()));
}

void BoardPage::improve()
{
    const ShortestSolutions now =
        m_document.analysis()
            .figures.value_or(BoardFigures())
            .shortest.value_or(ShortestSolutions{.steps = m_document.value().board.size});
    FormDialog dialog(this, tr("Improve the board"));
    const auto wishes = dialog.addWishes({{now.steps, 2 * now.steps}, true, now.forks});
    if (dialog.exec() == QDialog::Accepted)
        m_document.improve(wishes());
}

QString BoardPage::help() const
{
    return QStringList{
        tr("Click a tile or use the arrows, and type its digit. The small arrows are the exits. "
           "Jumps are drawn from the cursor's tile only."),
        tr("Exits that depend on counters are drawn for one situation. To pick it, step on along "
           "the shortest route, or press Enter to move to the cursor's tile."),
        tr("A situation is a tile together with the counters and what is appended. A trap is one "
           "from which no win follows. A fork is a move of the solution that is made where there "
           "is a choice."),
        tr("Make Solvable and Improve change as few digits as they can find. They change no pinned "
           "tile, and do not move the start or the goal."),
        tr("Generate replaces all but the pinned tiles. The start and the goal stay only if they "
           "are on pinned tiles.")}
        .join("\n\n");
}

void BoardPage::showPlace(Square place)
{
    m_grid->moveCursorTo(place);
}

void BoardPage::copy()
{
    QStringList rows = rowsFromBoard(m_document.value().board);
    for (QString& row : rows)
        row = row.split(QString(), Qt::SkipEmptyParts).join(u'\t');
    QApplication::clipboard()->setText(rows.join(u'\n') + u'\n');
}

void BoardPage::paste()
{
    if (const auto error = m_document.pasteText(QApplication::clipboard()->text()))
        reportBadPaste(*error);
}

} // namespace raymaze
