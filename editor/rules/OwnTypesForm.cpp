#include "editor/rules/OwnTypesForm.h"

#include "core/wording/FormulaHelp.h"
#include "core/wording/RulesWords.h"
#include "editor/page/Controls.h"
#include "editor/rules/FormulaField.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QApplication>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace raymaze {

OwnTypesForm::OwnTypesForm(RulesDocument& document)
    : m_document(document)
    , m_typesBefore(types())
    , m_list(new ComboBox)
    , m_add(new QPushButton)
    , m_copy(new QPushButton)
    , m_remove(new QPushButton)
    , m_emptyHint(
          createParagraph(LIVE_TR("An own type is a rule for leaving a tile, which you write as a "
                                  "formula. Add one from an example, and give it some digits.")))
    , m_name(new QLineEdit)
    , m_nameError(createParagraph(LIVE_TR("✗ A type needs a name that no other type has.")))
    , m_use(new ComboBox)
    , m_formula(new FormulaField(LIVE_TR("Formula")))
    , m_text(new QLineEdit)
    , m_reference(new FormulaReferenceView(FormulaUse::Opens))
{
    m_details = createDetails();
    auto* fields = new QWidget;
    auto* column = new QVBoxLayout(fields);
    column->addLayout(createCommands());
    column->addWidget(m_emptyHint);
    column->addWidget(m_details);
    column->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(scrolling(fields), 3);
    row->addWidget(m_reference, 2);

    connectFields();
    connect(&document, &Document::changed, this, &OwnTypesForm::followChange);
    followLanguage(this, [this] { refresh(); });
}

QLayout* OwnTypesForm::createCommands()
{
    setLiveAccessibleName(m_list, LIVE_TR("Own type"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_list, &QComboBox::activated, this, [this](int index) {
        m_shown = index;
        refresh();
    });
    auto* examples = new QMenu(this);
    connect(examples, &QMenu::aboutToShow, this, [this, examples] { fillAddMenu(*examples); });
    m_add->setMenu(examples);
    connect(m_copy, &QPushButton::clicked, this, [this] { add(OwnType(types().at(m_shown))); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_document.editRules(LIVE_TR("Remove a type"), [this](Ruleset& rules) {
            removeOwnType(rules, m_shown, m_document.value().baseRules());
        });
    });

    auto* grid = new QGridLayout;
    grid->addWidget(m_add, 0, 0);
    grid->addWidget(m_copy, 0, 1);
    grid->addWidget(m_remove, 0, 2);
    grid->addWidget(m_list, 1, 0, 1, 3);
    return grid;
}

QWidget* OwnTypesForm::createDetails()
{
    m_name->setValidator(new NameValidator(
        [this] { return types().empty() ? QString() : types().at(m_shown).name; }, m_name));
    setLiveAccessibleName(m_use, LIVE_TR("The formula gives"));
    m_use->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addLiveItems(m_use, {LIVE_TR("Target: a number"), LIVE_TR("Opens: yes or no")});
    m_text->setMaxLength(std::numeric_limits<int>::max());

    auto* details = new QWidget;
    auto* form = new QFormLayout(details);
    form->setContentsMargins({});
    addLiveRow(*form, LIVE_TR("Name"), m_name);
    form->addRow(m_nameError);
    form->addRow(new LiveLabel(LIVE_TR("Digits")), createDigitButtons());
    addLiveRow(*form, LIVE_TR("Kind"), m_use);
    form->addRow(m_formula);
    form->addRow(m_formula->note());
    addLiveRow(*form, LIVE_TR("Wording"), m_text);
    return details;
}

QLayout* OwnTypesForm::createDigitButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    for (int digit = 0; digit < digitCount; ++digit) {
        QToolButton* button = m_digits[digit] = new QToolButton;
        button->setObjectName("digit");
        button->setText(QString::number(digit));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setLiveAccessibleName(button, [digit] { return tr("Digit %1 has this type").arg(digit); });
        connect(button, &QToolButton::clicked, this, [this, digit](bool hasType) {
            Ruleset rules = m_document.value().rules;
            rules.types[digit] = hasType ? TileType(types().at(m_shown).name)
                                         : m_document.value().baseRules().types[digit];
            m_document.changeRules(rules);
        });
        row->addWidget(button);
    }
    return row;
}

void OwnTypesForm::connectFields()
{
    connect(m_name, &QLineEdit::textEdited, this,
            [this, typing = new TypingGesture(m_name)](const QString& text) {
                rename(text, typing->gesture());
            });
    connect(m_name, &QLineEdit::editingFinished, this, &OwnTypesForm::refresh);
    connect(m_use, &QComboBox::activated, this, [this](int index) {
        editShown(LIVE_TR("Change a formula"), [index](OwnType& type) {
            type.formula = {type.formula.text(),
                            index == 0 ? FormulaUse::Target : FormulaUse::Opens};
        });
    });
    connect(m_formula, &FormulaField::edited, this,
            [this, typing = new TypingGesture(m_formula)](const QString& text) {
                editShown(
                    LIVE_TR("Change a formula"),
                    [&text](OwnType& type) { type.formula = {text, type.formula.use()}; },
                    typing->gesture());
            });
    connect(m_text, &QLineEdit::textEdited, this,
            [this, typing = new TypingGesture(m_text)](const QString& text) {
                editShown(
                    LIVE_TR("Change a wording"), [&text](OwnType& type) { type.text = text; },
                    typing->gesture());
            });
}

void OwnTypesForm::fillAddMenu(QMenu& menu)
{
    const auto offer = [this](QMenu& list, const OwnType& type) {
        constexpr int longestShown = 44;
        const QString formula = type.formula.text();
        const QString shown =
            formula.size() > longestShown ? formula.left(longestShown) + u'…' : formula;
        list.addAction(type.name + u'\t' + shown, this, [this, type] { add(type); });
    };
    menu.clear();
    for (const OwnType& type : ExampleTypes::gallery())
        offer(menu, type);
    menu.addSeparator();
    for (std::size_t type = 0; type < moveTypeNames.spellings.size(); ++type)
        offer(menu, ExampleTypes::copyOf(MoveType(type)));
}

void OwnTypesForm::add(const OwnType& type)
{
    m_document.editRules(LIVE_TR("Add a type"),
                         [&type](Ruleset& rules) { addOwnType(rules, type); });
    m_name->setFocus();
    m_name->selectAll();
}

// A name that is taken stays in the field, because it may be the start of one that is free.
void OwnTypesForm::rename(const QString& typed, Document::Gesture gesture)
{
    const QString name = typed.trimmed();
    const bool isFree = canRenameOwnType(m_document.value().rules, m_shown, name);
    if (isFree)
        m_document.editRules(
            LIVE_TR("Rename"), [&](Ruleset& rules) { renameOwnType(rules, m_shown, name); },
            gesture);
    else
        announce(*this, m_nameError->text());
    m_nameError->setVisible(!isFree);
}

void OwnTypesForm::editShown(const LiveText& undoText, const std::function<void(OwnType&)>& apply,
                             Document::Gesture gesture)
{
    m_document.editRules(
        undoText, [&](Ruleset& rules) { apply(rules.ownTypes.at(m_shown)); }, gesture);
}

// Shows the first type that has changed, so that the author sees what Undo did.
void OwnTypesForm::followChange()
{
    if (types() != m_typesBefore) {
        const auto firstChanged = std::ranges::mismatch(types(), m_typesBefore).in1;
        m_shown = std::clamp(int(firstChanged - types().begin()), 0,
                             std::max(int(types().size()) - 1, 0));
        m_typesBefore = types();
    }
    refresh();
}

void OwnTypesForm::refresh()
{
    const bool hasAny = !types().empty();
    const bool hasRoom = std::ssize(types()) < Ruleset::mostOwnTypes;
    m_add->setText(tr("Add"));
    m_copy->setText(tr("Copy"));
    m_remove->setText(tr("Remove"));
    m_text->setPlaceholderText(tr("Optional: replaces the words above"));
    m_add->setEnabled(hasRoom);
    // Otherwise the focus would go on to some field that the next key overwrites.
    if (!hasAny && isAncestorOf(QApplication::focusWidget()))
        m_add->setFocus();
    m_copy->setEnabled(hasAny && hasRoom);
    m_remove->setEnabled(hasAny);
    m_emptyHint->setVisible(!hasAny);
    m_list->setVisible(hasAny);
    m_details->setVisible(hasAny);
    m_nameError->hide();
    if (!hasAny)
        return;

    QStringList names;
    for (const OwnType& type : types())
        names << RulesWords::name(TileType(type.name));
    m_list->setItems(names, m_shown);
    const OwnType& shown = types().at(m_shown);
    if (m_name->text().trimmed() != shown.name)
        m_name->setText(shown.name);
    if (m_text->text() != shown.text)
        m_text->setText(shown.text);
    m_use->setCurrentIndex(shown.formula.use() == FormulaUse::Target ? 0 : 1);
    m_formula->setFormula(shown.formula);
    m_reference->setUse(shown.formula.use());
    for (int digit = 0; digit < digitCount; ++digit)
        m_digits[digit]->setChecked(m_document.value().rules.types[digit] == TileType(shown.name));
}

void OwnTypesForm::showMistake(int index)
{
    m_shown = index;
    refresh();
    if (types().at(index).formula.mistake())
        m_formula->showMistake();
    else
        m_name->setFocus();
}

} // namespace raymaze
