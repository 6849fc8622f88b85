#include "editor/board/BoardPage.h"

#include "core/formats/BoardRows.h"
#include "core/wording/CodeWords.h"
#include "core/wording/RulesWords.h"
#include "editor/board/BoardDiagram.h"
#include "editor/board/BoardDocument.h"
#include "editor/page/Controls.h"
#include "editor/page/FormDialog.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Speech.h"

#include <QApplication>
#include <QClipboard>
#include <QFormLayout>
#include <QSpinBox>

#include <bit>

namespace raymaze {

BoardPage::BoardPage(BoardDocument& document, std::vector<RulesChoice> sharedRules)
    : Page(document, LIVE_TR("&Board"))
    , m_document(document)
    , m_offeredRules{{BuiltInRules::Draft}, {BuiltInRules::Released}}
    , m_grid(new BoardGrid(document))
    , m_outcome(createParagraph({}, "emphasised"))
{
    std::ranges::move(sharedRules, std::back_inserter(m_offeredRules));
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->addWidget(m_grid, 3);
    row->addWidget(scrolling(createForm()), 2);
    setCentralWidget(body);
    setFocusProxy(m_grid);

    addCommands();
    connect(&document, &Document::changed, this, [this] { m_outcome->setLiveText({}); });
    connect(&document, &BoardDocument::generated, this, [this](bool isFound) {
        m_outcome->setLiveText([isFound, moves = m_moves] {
            const QString text = isFound ? tr("Generated, with %1 to %2 moves.")
                                         : tr("No board with %1 to %2 moves was found. Widen the "
                                              "range, or unpin some tiles.");
            return text.arg(moves.fewest).arg(moves.most);
        });
        announce(*this, m_outcome->text());
    });
    connect(&document, &BoardDocument::repaired, this, [this](const std::vector<Square>& changed) {
        if (changed.empty())
            m_outcome->setLiveText(LIVE_TR(
                "No solvable board was found. Unpin some tiles, or move the start or the goal."));
        else
            m_outcome->setLiveText([changed] {
                return tr("Solvable. Tiles changed: %1.").arg(CodeWords::tileNames(changed));
            });
        announce(*this, m_outcome->text());
    });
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
    m_outcome->setLiveText([lost] {
        QStringList names;
        std::ranges::transform(lost, std::back_inserter(names), wordsOf);
        return tr("Cut off: %1. Undo takes that back.").arg(names.join(", "));
    });
    announce(*this, m_outcome->text());
}

void BoardPage::addCommands()
{
    const auto addEdit = [this](const LiveText& name, Qt::Key key,
                                void (*apply)(BoardDefinition&, Square)) {
        addToolBarCommand(name, key, [=, this] {
            m_document.edit(name, [&](BoardDefinition& definition) {
                apply(definition, m_grid->cursorTile());
            });
        });
    };
    addEdit(LIVE_TR("Start Here"), Qt::Key_S, [](BoardDefinition& definition, Square tile) {
        definition.board.start = tile;
        definition.hasStart = true;
    });
    addEdit(LIVE_TR("Goal Here"), Qt::Key_G, [](BoardDefinition& definition, Square tile) {
        definition.board.goal = tile;
        definition.hasGoal = true;
    });
    addEdit(LIVE_TR("Pin or Unpin"), Qt::Key_P, [](BoardDefinition& definition, Square tile) {
        definition.pinned ^= definition.board.setOf(tile);
    });
    QAction* repair = addToolBarCommand(LIVE_TR("Make Solvable"), tr("Ctrl+M"),
                                        [this] { m_document.makeSolvable(); });
    QAction* generation =
        addToolBarCommand(LIVE_TR("&Generate…"), tr("Ctrl+G"), [this] { generate(); });
    m_document.follow(this, [this, repair, generation] {
        generation->setEnabled(m_document.hasUsableRules());
        repair->setEnabled(m_document.puzzle() && !m_document.puzzle()->solution().exists());
    });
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
    for (const RulesChoice& offered : m_offeredRules)
        addLiveItems(m_rules, {[offered] { return RulesWords::name(offered); }});
    addLiveItems(m_rules, {LIVE_TR("From a file…")});

    QSpinBox* ruleseed = createRuleseedField([this](int seed, Document::Gesture gesture) {
        m_document.edit(
            LIVE_TR("Change the ruleseed"),
            [seed](BoardDefinition& definition) { definition.rules.ruleseed = seed; }, gesture);
    });
    addLiveRow(*form, LIVE_TR("Ruleseed"), ruleseed);
    addVariantNote(*form, [this] { return m_document.value().rules; });

    LiveLabel* hint = createParagraph(
        LIVE_TR("Type digits, or paste a board from a spreadsheet. S puts the start at the cursor, "
                "G the goal, and P pins a tile so that Make Solvable and Generate leave it alone."),
        "muted");
    LiveLabel* solution = createParagraph();
    solution->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {hint, solution, m_outcome}) {
        label->setContentsMargins(0, 8, 0, 0);
        form->addRow(label);
    }

    m_document.follow(this, [=, this] {
        size->setCurrentIndex(m_document.value().board.size - boardSizes.front());
        m_rules->setCurrentIndex(indexOfRules());
        ruleseed->setValue(m_document.value().rules.ruleseed);
        solution->setLiveText([this] {
            return m_document.puzzle() ? solutionSummary(*m_document.puzzle()) : QString();
        });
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
    const auto moves = dialog.addMoveRange(m_moves);
    QDoubleSpinBox* seed = dialog.addSeed(tr("&Seed"));
    seed->setValue(m_nextSeed);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_moves = moves();
    m_nextSeed = Seed(seed->value()) + 1;
    m_document.generate(m_moves, Seed(seed->value()));
}

QString BoardPage::help() const
{
    return tr("Click a tile or use the arrows, and type its digit. The small arrows are the exits, "
              "and the gold ones the shortest route.\n\nMake Solvable changes as few digits as it "
              "can find. It changes no pinned tile, and does not move the start or the goal.") +
           "\n\n" +
           tr("Generate replaces all but the pinned tiles. The start and the goal stay only if "
              "they are on pinned tiles.");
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
