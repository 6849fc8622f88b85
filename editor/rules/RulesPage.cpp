#include "editor/rules/RulesPage.h"

#include "core/validation/UncannyValidation.h"
#include "editor/rules/HealthView.h"
#include "editor/rules/Manual.h"
#include "editor/rules/RulesForm.h"
#include "editor/window/FormDialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolBar>

namespace raymaze {

RulesPage::RulesPage(RulesDraft& draft) : Page(draft, tr("&Rules")), m_draft(draft)
{
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    QLineEdit* name =
        createTextField(draft, tr("Rename"), [](auto& rules) -> auto& { return rules.name; });
    form->addRow(tr("Name"), name);
    form->addRow(tr("Base"), createBaseRow());
    m_form = new RulesForm(draft);
    form->addRow(m_form);

    auto* scroller = new QScrollArea;
    scroller->setWidget(fields);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedWidth(fontMetrics().height() * 28);
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->addWidget(scroller);
    row->addWidget(new HealthView(draft), 1);
    setCentralWidget(body);
    setFocusProxy(name);

    QAction* manual =
        addCommand(menu(), tr("Export the &Manual…"), tr("Ctrl+E"), [this] { exportManual(); });
    toolBar().addAction(manual);
    follow([this, manual] { manual->setEnabled(validateWords(m_draft.value().rules).empty()); });
}

QLayout* RulesPage::createBaseRow()
{
    const auto current = [this] { return m_draft.value().base.value_or(RulesDocument::Base{}); };
    auto* rules = new QComboBox;
    rules->setAccessibleName(tr("Base ruleset"));
    rules->addItems({tr("Draft"), tr("Released")});
    connect(rules, &QComboBox::activated, this, [=, this](int index) {
        m_draft.changeBase({BuiltInRules(index), current().ruleseed});
    });
    QSpinBox* ruleseed =
        createRuleseedField([=, this](int seed) { m_draft.changeBase({current().rules, seed}); });
    follow([=] {
        rules->setCurrentIndex(int(current().rules));
        ruleseed->setValue(current().ruleseed);
    });

    auto* row = new QHBoxLayout;
    row->addWidget(rules);
    row->addWidget(new QLabel(tr("with ruleseed")));
    row->addWidget(ruleseed, 1);
    return row;
}

void RulesPage::exportManual()
{
    FormDialog dialog(this, tr("Export the manual"));
    QStringList choices{tr("Numbers only"), tr("All pictures")};
    for (int digit = 1; digit < digitCount; ++digit)
        choices << tr("Pictures, blurred from %1").arg(digit);
    const QComboBox* pictures = dialog.addChoice(tr("&Show"), choices);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Manual manual(m_draft.value().name, m_draft.value().rules,
                        {pictures->currentIndex() - 1, pictures->currentIndex() == 0});
    exportTo({tr("PDF (*.pdf)"), tr("Web page (*.html)")},
             [manual](const QString& path) { return manual.fileFor(path); });
}

void RulesPage::showPlace(Square place)
{
    m_form->focusWord(place.y);
}

} // namespace raymaze
