#include "editor/rules/PartsForm.h"

#include "core/wording/UserText.h"
#include "editor/page/Controls.h"
#include "editor/rules/FormulaField.h"
#include "render/widgets/Keys.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QApplication>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolButton>

namespace raymaze {

DigitButtons::DigitButtons(const LiveText& name,
                           const std::function<void(int digit, bool isOn)>& toggle)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (int digit = 0; digit < digitCount; ++digit) {
        QToolButton* button = m_buttons[digit] = new QToolButton;
        button->setObjectName("digit");
        button->setText(QString::number(digit));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setLiveAccessibleName(button, [name, digit] { return name().arg(digit); });
        connect(button, &QToolButton::clicked, this, [this, toggle, digit](bool isOn) {
            toggle(digit, isOn);
            // The change may have been refused.
            setDigits(m_digits);
        });
        row->addWidget(button);
    }
}

void DigitButtons::setDigits(DigitSet digits)
{
    m_digits = digits;
    for (int digit = 0; digit < digitCount; ++digit)
        m_buttons[digit]->setChecked(digits[digit]);
}

TextField* createWordingField(Document& document, std::function<QString()> current,
                              const std::function<void(const QString&, Document::Gesture)>& change)
{
    auto* field = new TextField(document, std::move(current), change, 4);
    followLanguage(field, [field] {
        field->setPlaceholderText(PartsForm::tr("Optional: replaces the words above"));
    });
    return field;
}

PartsForm::PartsForm(RulesDocument& document, const Kind& kind)
    : m_document(document)
    , m_limit(kind.limit)
    , m_list(new ComboBox)
    , m_add(new QPushButton)
    , m_copy(new QPushButton)
    , m_remove(new QPushButton)
    , m_emptyHint(createParagraph(kind.hintIfEmpty))
    , m_details(new QWidget)
    , m_fields(new QFormLayout(m_details))
    , m_column(new QVBoxLayout)
    , m_name(new QLineEdit)
    , m_nameError(createParagraph(kind.nameError))
    , m_reference(new FormulaReferenceView(FormulaUse::Opens))
{
    m_name->setValidator(new NameValidator([this] { return names().value(m_shown); }, m_name));
    connect(m_name, &QLineEdit::textEdited, this, &PartsForm::rename);
    connect(m_name, &QLineEdit::editingFinished, this, &PartsForm::finishRenaming);
    m_fields->setContentsMargins({});
    addLiveRow(*m_fields, LIVE_TR("Name"), m_name);
    m_fields->addRow(m_nameError);
    m_column->addLayout(createCommands(kind.name));
    m_column->addWidget(m_emptyHint);
    m_column->addWidget(m_details);
}

// The fields get their parent only now, which puts them in order for the Tab key.
void PartsForm::follow()
{
    m_column->addStretch();
    auto* column = new QWidget;
    column->setLayout(m_column);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(scrolling(column), 3);
    row->addWidget(m_reference, 2);
    m_descriptions = descriptions();
    connect(&m_document, &Document::changed, this, &PartsForm::followChange);
    followLanguage(this, [this] { refresh(); });
}

void PartsForm::addBelow(QWidget* widget)
{
    m_column->addWidget(widget);
}

QLayout* PartsForm::createCommands(const LiveText& name)
{
    setLiveAccessibleName(m_list, name);
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_list, &QComboBox::activated, this, [this](int index) {
        m_shown = index;
        refresh();
    });
    auto* examples = new QMenu(this);
    connect(examples, &QMenu::aboutToShow, this, [this, examples] {
        examples->clear();
        fillAddMenu(*examples);
    });
    m_add->setMenu(examples);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { add([this](Ruleset& edited) { copyShown(edited); }); });
    connect(m_remove, &QPushButton::clicked, this,
            [this] { edit(LIVE_TR("Remove"), [this](Ruleset& edited) { removeShown(edited); }); });

    auto* grid = new QGridLayout;
    grid->addWidget(m_add, 0, 0);
    grid->addWidget(m_copy, 0, 1);
    grid->addWidget(m_remove, 0, 2);
    grid->addWidget(m_list, 1, 0, 1, 3);
    return grid;
}

void PartsForm::offer(QMenu& menu, const QString& name, const QString& formula,
                      const std::function<void(Ruleset&)>& append)
{
    constexpr int longestShown = 44;
    const QString shortened =
        formula.size() > longestShown ? formula.left(longestShown) + u'…' : formula;
    menu.addAction(menuTextWithHint(name, shortened), this, [this, append] { add(append); });
}

void PartsForm::add(const std::function<void(Ruleset&)>& append)
{
    edit(LIVE_TR("Add"), append);
    showPart(int(names().size()) - 1);
    m_name->selectAll();
}

void PartsForm::showPart(int index)
{
    m_shown = index;
    refresh();
    m_name->setFocus();
}

void PartsForm::edit(const LiveText& undoText, const std::function<void(Ruleset&)>& apply,
                     Document::Gesture gesture)
{
    const QScopedValueRollback editing(m_isEditing, true);
    m_document.editRules(undoText, apply, gesture);
}

// A name that is taken stays in the field, because it may be the start of one that is free.
void PartsForm::rename(const QString& typed)
{
    if (!m_renaming)
        m_renaming = {names().value(m_shown), Document::newGesture()};
    bool isFree = false;
    edit(
        LIVE_TR("Rename"), [&](Ruleset& edited) { isFree = renameShown(edited, typed.trimmed()); },
        m_renaming->gesture);
    if (!isFree)
        announce(*this, m_nameError->text());
    m_nameError->setVisible(!isFree);
}

// A name that was refused in the end must not leave its first letters behind as the name.
void PartsForm::finishRenaming()
{
    const bool wasRefused = m_renaming && !m_nameError->isHidden();
    if (wasRefused)
        rename(m_renaming->nameBefore);
    m_renaming.reset();
    refresh();
    m_nameError->setVisible(wasRefused);
}

// Shows the first part that has changed, so that the author sees what Undo did.
void PartsForm::followChange()
{
    const QStringList before = std::exchange(m_descriptions, descriptions());
    if (!m_isEditing && m_descriptions != before)
        m_shown = int(std::ranges::mismatch(m_descriptions, before).in1 - m_descriptions.begin());
    m_shown = std::max(std::min(m_shown, int(m_descriptions.size()) - 1), 0);
    refresh();
}

void PartsForm::refresh()
{
    const QStringList all = names();
    const bool hasAny = !all.isEmpty();
    const bool hasRoom = all.size() < m_limit;
    m_add->setText(tr("Add"));
    m_copy->setText(tr("Copy"));
    m_remove->setText(tr("Remove"));
    m_add->setEnabled(hasRoom);
    // Otherwise the focus would go on to some field that the next key overwrites.
    const QWidget* focused = QApplication::focusWidget();
    if (!hasAny && (m_details->isAncestorOf(focused) || focused == m_copy || focused == m_remove ||
                    focused == m_list))
        m_add->setFocus();
    m_copy->setEnabled(hasAny && hasRoom);
    m_remove->setEnabled(hasAny);
    m_emptyHint->setVisible(!hasAny);
    m_list->setVisible(hasAny);
    m_details->setVisible(hasAny);
    m_nameError->hide();
    if (!hasAny)
        return;
    QStringList shortNames;
    std::ranges::transform(all, std::back_inserter(shortNames), shortName);
    m_list->setItems(shortNames, m_shown);
    if (m_name->text().trimmed() != all[m_shown])
        m_name->setText(all[m_shown]);
    showFields();
}

} // namespace raymaze
