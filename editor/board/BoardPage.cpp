#include "editor/board/BoardPage.h"

#include "core/formats/BoardRows.h"
#include "core/formats/RulesFile.h"
#include "core/formats/TextFile.h"
#include "editor/board/BoardDraft.h"
#include "editor/board/BoardGrid.h"
#include "editor/window/Prompts.h"
#include "editor/wording/CodeWords.h"
#include "editor/wording/FileErrorWords.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolBar>

namespace raymaze {

BoardPage::BoardPage(BoardDraft& draft)
    : Page(draft, tr("&Board")), m_draft(draft), m_grid(new BoardGrid(draft)), m_outcome(new QLabel)
{
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->addWidget(m_grid, 3);
    row->addWidget(scrolling(createForm()), 2);
    setCentralWidget(body);
    setFocusProxy(m_grid);
    addCommands();

    connect(&draft, &Document::changed, m_outcome, &QLabel::clear);
    connect(&draft, &BoardDraft::repaired, this, [this](const std::vector<Square>& changed) {
        m_outcome->setText(
            changed.empty()
                ? tr("No solvable board was found. Unpin some tiles, or move "
                     "the start or the goal.")
                : tr("Solvable. Tiles changed: %1.").arg(CodeWords::tileNames(changed)));
    });
}

void BoardPage::addCommands()
{
    const auto addEdit = [this](const QString& name, Qt::Key key,
                                void (*apply)(BoardDocument&, Square)) {
        toolBar().addAction(addCommand(menu(), name, key, [=, this] {
            m_draft.edit(name,
                         [&](BoardDocument& document) { apply(document, m_grid->cursorTile()); });
        }));
    };
    addEdit(tr("Start Here"), Qt::Key_S, [](BoardDocument& document, Square tile) {
        document.board.start = tile;
        document.hasStart = true;
    });
    addEdit(tr("Goal Here"), Qt::Key_G, [](BoardDocument& document, Square tile) {
        document.board.goal = tile;
        document.hasGoal = true;
    });
    addEdit(tr("Pin or Unpin"), Qt::Key_P, [](BoardDocument& document, Square tile) {
        document.pinned ^= document.board.setOf(tile);
    });
    QAction* repair =
        addCommand(menu(), tr("Make Solvable"), tr("Ctrl+M"), [this] { m_draft.makeSolvable(); });
    toolBar().addAction(repair);
    follow([this, repair] { repair->setEnabled(m_draft.puzzle() && !m_draft.issues().empty()); });
}

QWidget* BoardPage::createForm()
{
    auto* size = new QComboBox;
    size->setAccessibleName(tr("Size"));
    for (const int side : boardSizes)
        size->addItem(tr("%1 × %1").arg(side));
    connect(size, &QComboBox::activated, this,
            [this](int index) { m_draft.resize(boardSizes[index]); });
    auto* rules = new QComboBox;
    rules->setAccessibleName(tr("Rules"));
    rules->addItems({tr("Draft"), tr("Released"), tr("From a file…")});
    auto* ruleseed = createRuleseedField([this](int seed, Document::Gesture gesture) {
        m_draft.edit(
            tr("Change the ruleseed"),
            [seed](BoardDocument& document) { document.rules.ruleseed = seed; }, gesture);
    });
    auto* solution = new QLabel;
    solution->setTextInteractionFlags(Qt::TextSelectableByMouse);

    const auto refresh = [=, this] {
        const BoardDocument& document = m_draft.value();
        const auto* builtIn = std::get_if<BuiltInRules>(&document.rules.base);
        size->setCurrentIndex(document.board.size - boardSizes.front());
        rules->setCurrentIndex(builtIn ? int(*builtIn) : rules->count() - 1);
        ruleseed->setValue(document.rules.ruleseed);
        solution->setText(m_draft.puzzle() ? solutionSummary(*m_draft.puzzle()) : QString());
    };
    follow(refresh);
    connect(rules, &QComboBox::activated, this, [this, refresh](int index) {
        chooseRules(index);
        refresh();
    });

    auto* hint = new QLabel(tr("Type digits, or paste a board from a spreadsheet. S puts the start "
                               "at the cursor, G the goal, "
                               "and P pins a tile so that Make Solvable leaves it alone."));
    hint->setProperty("muted", true);
    m_outcome->setProperty("cheerful", true);
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->addRow(tr("Size"), size);
    form->addRow(tr("Rules"), rules);
    form->addRow(tr("Ruleseed"), ruleseed);
    addVariantNote(*form, [this] { return m_draft.value().rules; });
    for (QLabel* label : {hint, solution, m_outcome}) {
        label->setWordWrap(true);
        label->setContentsMargins(0, 8, 0, 0);
        form->addRow(label);
    }
    return panel;
}

void BoardPage::chooseRules(int index)
{
    RulesChoice choice = m_draft.value().rules;
    if (index < int(builtInRulesNames.spellings.size())) {
        choice.base = BuiltInRules(index);
    } else {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Choose a ruleset"), {}, tr("Rulesets (*.ruleseed);;All files (*)"));
        if (path.isEmpty())
            return;
        const Loaded<RulesDocument> file = readTextFile(path).then(parseRules);
        if (!file) {
            showWarning(this, FileErrorWords::describe(path, file.error()));
            return;
        }
        choice.base = file->rules;
    }
    m_draft.edit(tr("Change the rules"), [&](BoardDocument& document) { document.rules = choice; });
}

QString BoardPage::help() const
{
    return tr("Click a tile or use the arrows, and type its digit. The small arrows are the exits, "
              "and the gold ones the shortest route.\n\nMake Solvable changes as few digits as it "
              "can find. It changes no pinned tile, and does not move the start or the goal.");
}

void BoardPage::showPlace(Square place)
{
    m_grid->moveCursorTo(place);
}

void BoardPage::copy()
{
    QStringList rows = rowsFromBoard(m_draft.value().board);
    for (QString& row : rows)
        row = row.split(QString(), Qt::SkipEmptyParts).join(u'\t');
    QApplication::clipboard()->setText(rows.join(u'\n') + u'\n');
}

void BoardPage::paste()
{
    if (const auto error = m_draft.pasteText(QApplication::clipboard()->text()))
        reportBadPaste(*error);
}

} // namespace raymaze
