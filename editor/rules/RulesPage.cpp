#include "editor/rules/RulesPage.h"

#include "core/validation/UncannyValidation.h"
#include "core/wording/RulesWords.h"
#include "editor/page/FormDialog.h"
#include "editor/rules/RulesForm.h"
#include "editor/rules/StatsView.h"
#include "render/print/Manual.h"
#include "render/widgets/ComboBox.h"
#include "render/widgets/LiveLabel.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolBar>

namespace raymaze {

RulesPage::RulesPage(RulesDocument& document)
    : Page(document, LIVE_TR("&Rules")), m_document(document)
{
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    QLineEdit* name = createNameField(document);
    addLiveRow(*form, LIVE_TR("Name"), name);
    form->addRow(new LiveLabel(LIVE_TR("Base")), createBaseRow());
    addVariantNote(*form, [&document] { return document.value().baseChoice(); });
    m_form = new RulesForm(document);
    form->addRow(m_form);

    m_stats = new StatsView(document);
    m_fields = scrolling(fields);
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->addWidget(m_fields);
    row->addWidget(m_stats, 1);
    setCentralWidget(body);
    // Or the room for both side by side would become the window's least.
    row->setSizeConstraint(QLayout::SetNoConstraint);
    body->setMinimumSize(1, 1);
    setFocusProxy(name);

    QAction* manual = addCommand(menu(), LIVE_TR("Export the &Manual…"), tr("Ctrl+Shift+E"),
                                 [this] { exportManual(); });
    toolBar().addAction(manual);
    toolBar().addSeparator();
    auto* legend = new LiveLabel(LIVE_TR("● after a field: it differs from the base."));
    legend->setProperty("muted", true);
    legend->setIndent(8);
    toolBar().addWidget(legend);
    follow([this, manual] { manual->setEnabled(validateWords(m_document.value().rules).empty()); });
    afterRestyle(this, [this] { arrange(); });
}

void RulesPage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

// The statistics go under the fields where there is no room for them beside those.
void RulesPage::arrange()
{
    const int fieldsWidth = fontMetrics().height() * 31;
    const bool isBeside = width() >= fieldsWidth + m_stats->minimumSizeHint().width();
    m_fields->setMinimumWidth(isBeside ? fieldsWidth : 0);
    m_fields->setMaximumWidth(isBeside ? fieldsWidth : QWIDGETSIZE_MAX);
    if (isBeside == (m_stats->parentWidget() == centralWidget()))
        return;
    if (isBeside)
        centralWidget()->layout()->addWidget(m_stats);
    else
        static_cast<QFormLayout*>(m_fields->widget()->layout())->addRow(m_stats);
}

QLayout* RulesPage::createBaseRow()
{
    const auto current = [this] {
        return m_document.value().base.value_or(RulesDefinition::Base{});
    };
    auto* rules = new ComboBox;
    setLiveAccessibleName(rules, LIVE_TR("Base ruleset"));
    addLiveItems(rules, {LIVE_TR("Draft"), LIVE_TR("Released")});

    connect(rules, &QComboBox::activated, this, [=, this](int index) {
        m_document.changeBase({BuiltInRules(index), current().ruleseed});
    });
    QSpinBox* ruleseed = createRuleseedField([=, this](int seed, Document::Gesture gesture) {
        m_document.changeBase({current().rules, seed}, gesture);
    });
    follow([=] {
        rules->setCurrentIndex(int(current().rules));
        ruleseed->setValue(current().ruleseed);
    });

    auto* row = new QHBoxLayout;
    row->addWidget(rules);
    row->addWidget(new LiveLabel(LIVE_TR("with ruleseed")));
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
    const PicturePolicy policy{pictures->currentIndex() - 1, pictures->currentIndex() == 0};
    exportTo({tr("PDF (*.pdf)"), tr("Web page (*.html)")},
             [definition = m_document.value().definition(),
              policy](const QString& path, const ProgressCallback& reportProgress) {
                 const Manual manual(RulesWords::name(definition), definition.rules, policy,
                                     reportProgress);
                 return reportProgress(80) ? manual.fileFor(path) : QByteArray();
             });
}

QString RulesPage::help() const
{
    return tr("Pick a base, then change any field. A field that you have changed keeps its value "
              "when the base changes.\n\nAfter each change, 100 boards of each size are generated "
              "for the plots. The first is shown, with its shortest route in gold. A trap is a "
              "tile from which the goal cannot be reached.");
}

void RulesPage::showPlace(Square place)
{
    m_form->focusWord(place.y);
}

} // namespace raymaze
