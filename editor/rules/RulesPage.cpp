#include "editor/rules/RulesPage.h"

#include "core/uncanny/LogicMazes.h"
#include "core/wording/Samples.h"
#include "editor/page/Controls.h"
#include "editor/page/FormDialog.h"
#include "editor/rules/CodesForm.h"
#include "editor/rules/CompareDialog.h"
#include "editor/rules/CountersForm.h"
#include "editor/rules/FormulaField.h"
#include "editor/rules/OwnTypesForm.h"
#include "editor/rules/RulesForm.h"
#include "editor/rules/StatsView.h"
#include "render/print/Manual.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace raymaze {

RulesPage::RulesPage(RulesDocument& document)
    : Page(document, LIVE_TR("&Rules")), m_document(document)
{
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    addLiveRow(*form, LIVE_TR("Name"),
               new NameField(document, &RulesDefinition::name, LIVE_TR("Rename")));
    addLiveRow(*form, LIVE_TR("Author"),
               new NameField(document, &RulesDefinition::author, LIVE_TR("Change the author")));
    auto* introduction = new TextField(
        document, [&document] { return document.value().rules.text; },
        [&document](const QString& text, Document::Gesture gesture) {
            document.editRules(
                LIVE_TR("Change the introduction"), [&text](Ruleset& rules) { rules.text = text; },
                gesture);
        },
        4);
    addLiveRow(*form, LIVE_TR("Introduction"), introduction);
    addLiveRow(*form, LIVE_TR("Digits in use"), createDigitsRow());
    form->addRow(new LiveLabel(LIVE_TR("Base")), createBaseRow());
    addVariantNote(*form, [&document] { return document.value().baseChoice(); });
    m_form = new RulesForm(document);
    form->addRow(m_form);

    m_ownTypes = new OwnTypesForm(document);
    m_counters = new CountersForm(document);
    m_codes = new CodesForm(document);
    m_stats = new StatsView(document);
    connect(m_stats, &StatsView::sampleChosen, this,
            [this](const BoardDefinition& board) { emit openRequested(board); });
    m_statsScroller = scrolling(m_stats);
    m_tabs = new QTabWidget;
    setLiveAccessibleName(m_tabs, LIVE_TR("Parts of the ruleset"));
    m_fields = scrolling(fields);
    for (QWidget* part : std::initializer_list<QWidget*>{m_fields, m_ownTypes, m_counters, m_codes})
        m_tabs->addTab(part, {});
    followLanguage(this, [this] { nameTabs(); });
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->addWidget(m_tabs);
    row->addWidget(m_statsScroller, 1);
    setCentralWidget(body);
    // Otherwise the width of both parts side by side would become the window's minimum.
    row->setSizeConstraint(QLayout::SetNoConstraint);
    body->setMinimumSize(1, 1);
    setFocusProxy(m_tabs);

    addGallery();
    QAction* manual = addToolBarCommand(Icon::Print, LIVE_TR("Export the &Manual…"),
                                        tr("Ctrl+Shift+E"), [this] { exportManual(); });
    addToolBarCommand(Icon::Compare, LIVE_TR("&Compare…"), tr("Ctrl+K"),
                      [this] { CompareDialog(this, m_document.value().definition()).exec(); });
    toolBar().addSeparator();
    auto* legend = new LiveLabel(LIVE_TR("● after a field: it differs from the base."));
    legend->setProperty("muted", true);
    legend->setIndent(8);
    toolBar().addWidget(legend);
    document.follow(this, [this, manual] { manual->setEnabled(!m_document.hasMistakes()); });
    afterRestyle(this, [this] { arrange(); });
}

void RulesPage::addGallery()
{
    QMenu* gallery = addLiveMenu(&menu(), LIVE_TR("&Gallery"));
    gallery->setToolTipsVisible(true);
    for (const LogicRules each : logicRulesNames.values()) {
        QAction* action = addLiveAction(
            gallery, [each] { return BuiltInPacks::translated(definitionOf(each).name); }, {},
            [this, each] { m_document.startFrom(BuiltInPacks::translated(each)); });
        followLanguage(action, [action, each] {
            action->setToolTip(BuiltInPacks::translated(definitionOf(each).rules.text));
        });
    }
    addWithIcon(toolBar(), Icon::NewPack, gallery->menuAction());
    qobject_cast<QToolButton*>(toolBar().widgetForAction(gallery->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
}

QWidget* RulesPage::createDigitsRow()
{
    auto* buttons = new DigitButtons(
        LIVE_TR("Generated boards have the digit %1"), [this](int digit, bool isUsed) {
            const DigitSet digits = DigitSet(m_document.value().rules.digits).set(digit, isUsed);
            if (digits.any())
                m_document.editRules(LIVE_TR("Change the digits"),
                                     [digits](Ruleset& rules) { rules.digits = digits; });
        });
    m_document.follow(buttons,
                      [this, buttons] { buttons->setDigits(m_document.value().rules.digits); });
    return buttons;
}

void RulesPage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void RulesPage::nameTabs()
{
    const QStringList names{tr("Fields"), tr("Own types"), tr("Counters"), tr("Codes"),
                            tr("Samples")};
    for (int index = 0; index < m_tabs->count(); ++index)
        m_tabs->setTabText(index, names[index]);
}

// The statistics get a tab where there is no room for them beside the fields.
void RulesPage::arrange()
{
    const int line = fontMetrics().height();
    const int roomForTabs = width() - m_stats->minimumSizeHint().width() - 2 * line;
    const bool isBeside = roomForTabs >= 31 * line;
    const int tabsWidth = std::min(roomForTabs, 36 * line);
    m_tabs->setMinimumWidth(isBeside ? tabsWidth : 0);
    m_tabs->setMaximumWidth(isBeside ? tabsWidth : QWIDGETSIZE_MAX);
    if (isBeside == (m_tabs->indexOf(m_statsScroller) < 0))
        return;
    QWidget* const focused = window()->focusWidget();
    const bool holdsFocus = m_statsScroller->isAncestorOf(focused);
    if (isBeside) {
        static_cast<QHBoxLayout*>(centralWidget()->layout())->addWidget(m_statsScroller, 1);
        m_statsScroller->show();
    } else {
        m_tabs->addTab(m_statsScroller, {});
        nameTabs();
        if (holdsFocus)
            m_tabs->setCurrentWidget(m_statsScroller);
    }
    // A widget loses the focus when it changes parents.
    if (holdsFocus)
        focused->setFocus();
}

QLayout* RulesPage::createBaseRow()
{
    const auto current = [this] {
        return m_document.value().base.value_or(RulesDefinition::Base{});
    };
    ComboBox* rules = createChoice(
        LIVE_TR("Base ruleset"), {LIVE_TR("Draft"), LIVE_TR("Released")},
        [=, this](int index) { m_document.changeBase({BuiltInRules(index), current().ruleseed}); });
    QSpinBox* ruleseed = createRuleseedField([=, this](int seed, Document::Gesture gesture) {
        m_document.changeBase({current().rules, seed}, gesture);
    });
    m_document.follow(this, [=] {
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
    const auto pictures = dialog.addPictureChoice();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const PicturePolicy policy = pictures();
    exportTo({tr("PDF (*.pdf)"), tr("Web page (*.html)")},
             [definition = m_document.value().definition(),
              policy](const QString& path, const ProgressCallback& reportProgress) {
                 const Manual manual(definition, policy, reportProgress);
                 return reportProgress(80) ? manual.fileFor(path) : QByteArray();
             });
}

QString RulesPage::help() const
{
    return QStringList{
        tr("Pick a base, or a logic maze from the Gallery, and then change any field. A field that "
           "you have changed keeps its value when the base changes."),
        tr("After each change, 100 boards of each size are generated for the plots, which are dim "
           "until that is done. One of each size is shown, with its shortest route in gold. A trap "
           "is a place from which no win follows."),
        tr("Own types, counters and codes are formulas. While you type one, Tab or Enter takes the "
           "name that is offered, and %1 lists them all.")
            .arg(FormulaField::completionKeys().toString(QKeySequence::NativeText))}
        .join("\n\n");
}

void RulesPage::showPlace(Square place)
{
    switch (RulesPart(place.x)) {
    case RulesPart::Word:
        m_tabs->setCurrentWidget(m_fields);
        m_form->focusWord(place.y);
        break;
    case RulesPart::Type:
        m_tabs->setCurrentWidget(m_fields);
        m_form->focusType(place.y);
        break;
    case RulesPart::OwnType:
        m_tabs->setCurrentWidget(m_ownTypes);
        m_ownTypes->showMistake(place.y);
        break;
    case RulesPart::Counter:
        m_tabs->setCurrentWidget(m_counters);
        m_counters->showMistake(place.y);
        break;
    case RulesPart::Finish:
        m_tabs->setCurrentWidget(m_counters);
        m_counters->showMistakeInFinish();
        break;
    case RulesPart::Code:
        m_tabs->setCurrentWidget(m_codes);
        m_codes->showMistake(place.y);
        break;
    }
}

} // namespace raymaze
