#include "editor/page/FormDialog.h"

#include "core/base/Random.h"
#include "core/formats/RulesFile.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/LogicMazes.h"
#include "core/uncanny/Ruleset.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/Samples.h"
#include "editor/page/Page.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Speech.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace raymaze {

FormDialog::FormDialog(QWidget* parent, const QString& title)
    : QDialog(parent), m_body(new QHBoxLayout), m_form(new QFormLayout), m_error(new QLabel)
{
    setWindowTitle(title);
    setMinimumWidth(320);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_body);
    m_body->addLayout(m_form, 1);
    m_error->setWordWrap(true);
    column->addWidget(m_error);
    column->addWidget(buttons);
    m_error->hide();
}

QSpinBox* FormDialog::addNumber(const QString& label, int value, int lowest, int highest)
{
    auto* box = new QSpinBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(lowest, highest);
    box->setValue(value);
    m_form->addRow(label, box);
    if (m_form->rowCount() == 1) {
        box->setFocus();
        box->selectAll();
    }
    return box;
}

std::function<BoardWishes()> FormDialog::addWishes(const BoardWishes& first)
{
    const QSpinBox* fewest =
        addNumber(tr("&Fewest moves"), first.moves.fewest, 1, MoveRange::limit);
    const QSpinBox* most = addNumber(tr("&Most moves"), first.moves.most, 1, MoveRange::limit);
    QSpinBox* forks = addNumber(tr("Fewest for&ks"), first.fewestForks, 0, MoveRange::limit);
    forks->setToolTip(tr("A fork is a move of the solution that is made where there is a choice."));
    QComboBox* solutions = addChoice(tr("Shortest s&olutions"), {tr("Any number"), tr("Only one")});
    solutions->setCurrentIndex(first.isUnique ? 1 : 0);
    return [=] {
        return BoardWishes{
            {std::min(fewest->value(), most->value()), std::max(fewest->value(), most->value())},
            solutions->currentIndex() == 1,
            forks->value()};
    };
}

QDoubleSpinBox* FormDialog::addSeed(const QString& label)
{
    auto* box = new QDoubleSpinBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setDecimals(0);
    box->setRange(0, std::numeric_limits<Seed>::max());
    box->setValue(1);
    m_form->addRow(label, box);
    return box;
}

QLineEdit* FormDialog::addText(const QString& label, const QString& text, int longest)
{
    auto* field = new QLineEdit(text);
    field->setMaxLength(longest);
    m_form->addRow(label, field);
    return field;
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& choices)
{
    auto* box = new ComboBox;
    box->setAccessibleName(QString(label).remove(u'&'));
    box->addItems(choices);
    m_form->addRow(label, box);
    if (m_form->rowCount() == 1)
        box->setFocus();
    return box;
}

std::function<PicturePolicy()> FormDialog::addPictureChoice()
{
    QStringList choices{tr("Numbers only"), tr("All pictures")};
    for (int digit = 1; digit < digitCount; ++digit)
        choices << tr("Pictures, blurred from %1").arg(digit);
    const QComboBox* box = addChoice(tr("&Show"), choices);
    return [box] { return PicturePolicy{box->currentIndex() - 1, box->currentIndex() == 0}; };
}

void FormDialog::setFieldVisible(QWidget* field, bool isVisible)
{
    m_form->setRowVisible(field, isVisible);
}

void FormDialog::addBesideFields(QWidget* widget)
{
    m_body->addWidget(widget);
}

void FormDialog::showError(const QString& text)
{
    m_error->setText(text);
    m_error->setVisible(!text.isEmpty());
}

std::optional<RulesDefinition> askForRulesetFile(QWidget* parent)
{
    const QString path = QFileDialog::getOpenFileName(
        parent, Page::tr("Choose a ruleset"), {}, Page::tr("Rulesets (*.ruleseed);;All files (*)"));
    if (path.isEmpty())
        return std::nullopt;
    const Loaded<RulesDefinition> file = readTextFile(path).then(parseRules);
    if (file)
        return *file;
    showWarning(parent, FileErrorWords::describe(path, file.error()));
    return std::nullopt;
}

std::vector<RulesChoice> rulesToOffer(const std::vector<RulesChoice>& shared)
{
    std::vector<RulesChoice> offered = shared;
    offered.insert(offered.end(), {{BuiltInRules::Draft}, {BuiltInRules::Released}});
    for (const LogicRules each : logicRulesNames.values()) {
        if (const RulesChoice choice = BuiltInPacks::translated(each).choice();
            std::ranges::count(shared, choice) == 0)
            offered.push_back(choice);
    }
    return offered;
}

} // namespace raymaze
