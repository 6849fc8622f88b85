#include "editor/rules/CompareDialog.h"

#include "core/base/Background.h"
#include "core/validation/UncannyValidation.h"
#include "core/wording/RulesFieldWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"
#include "editor/page/Controls.h"
#include "editor/page/FormDialog.h"
#include "editor/rules/StatsPlots.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QTextEdit>
#include <QtConcurrentRun>

namespace raymaze {

CompareDialog::CompareDialog(QWidget* parent, const RulesDefinition& own)
    : QDialog(parent), m_differences(new QTextEdit)
{
    setLiveWindowTitle(this, LIVE_TR("Compare rulesets"));
    m_choice = createChoice(
        LIVE_TR("Compare with"),
        {LIVE_TR("Its base"), LIVE_TR("Draft"), LIVE_TR("Released"), LIVE_TR("From a file…")},
        [this](int index) { choose(index); });
    auto* top = new QHBoxLayout;
    top->addWidget(new LiveLabel(LIVE_TR("Compare with")));
    top->addWidget(m_choice);
    top->addStretch();

    setLiveAccessibleName(m_differences, LIVE_TR("The fields that differ"));
    m_differences->setReadOnly(true);
    m_differences->setTextInteractionFlags(Qt::TextSelectableByMouse |
                                           Qt::TextSelectableByKeyboard);
    m_differences->setTabChangesFocus(true);
    m_differences->document()->setDefaultStyleSheet("td, th { padding: 1px 24px 1px 0; }");

    auto* plots = new QWidget;
    auto* grid = new QGridLayout(plots);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(24);
    for (int column = 0; Side & side : m_sides) {
        side.heading = createParagraph({}, "emphasised");
        side.plots = new StatsPlots;
        grid->addWidget(side.heading, 0, column);
        grid->addWidget(side.plots, 1, column);
        grid->setColumnStretch(column++, 1);
        connect(&side.measuring, &QFutureWatcherBase::resultReadyAt, this, [this, &side] {
            side.stats = side.measuring.result();
            showPlots();
        });
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    top->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_differences, 2);
    column->addWidget(scrolling(plots), 3);
    resize(parent->window()->size() * 0.9);

    measure(m_sides.front(), own);
    choose(0);
    onLanguageChange(this, [this] {
        showDifferences();
        showPlots();
    });
}

CompareDialog::~CompareDialog()
{
    for (Side& side : m_sides)
        side.measuring.cancel();
}

void CompareDialog::choose(int index)
{
    using Base = RulesDefinition::Base;
    const std::array bases{m_sides.front().definition.base.value_or(Base{}),
                           Base{BuiltInRules::Draft}, Base{BuiltInRules::Released}};
    std::optional<RulesDefinition> other;
    if (index < std::ssize(bases)) {
        other = {.base = bases[index]};
        other->rules = other->baseChoice().inForce();
    } else {
        other = askForRulesetFile(this);
    }
    if (other) {
        m_chosen = index;
        measure(m_sides.back(), *other);
        showDifferences();
        showPlots();
    }
    m_choice->setCurrentIndex(m_chosen);
}

void CompareDialog::measure(Side& side, const RulesDefinition& definition)
{
    side.measuring.cancel();
    side.definition = definition;
    side.stats.clear();
    if (!validateFields(definition.rules).empty())
        return;
    side.measuring.setFuture(QtConcurrent::run(
        backgroundPool(), [rules = definition.rules](QPromise<std::vector<RulesetStats>>& promise) {
            promise.addResult(measureRuleset(rules, reportTo(promise)));
        }));
}

void CompareDialog::showDifferences()
{
    const RulesDefinition& own = m_sides.front().definition;
    const RulesDefinition& other = m_sides.back().definition;
    TextSection::Table table = RulesFieldWords::differences(own.rules, other.rules);
    TextSection section(tr("%n field(s) differ", nullptr, int(table.size())));
    if (!table.isEmpty()) {
        table.prepend({tr("Field"), RulesWords::name(own), RulesWords::name(other)});
        section << table;
    }
    setHtmlInPlace(*m_differences, section.html());
}

void CompareDialog::showPlots()
{
    std::vector<TileType> types = m_sides.front().definition.rules.typesInUse();
    for (const TileType& type : m_sides.back().definition.rules.typesInUse()) {
        if (std::ranges::count(types, type) == 0)
            types.push_back(type);
    }
    for (Side& side : m_sides) {
        side.plots->setStats(side.stats, types,
                             (&side == &m_sides.front() ? m_sides.back() : m_sides.front()).stats);
        side.heading->setLiveText([&side] {
            const QString name = breakable(RulesWords::name(side.definition));
            if (!validateFields(side.definition.rules).empty())
                return tr("%1 has mistakes, so it has no plots.").arg(name);
            return side.stats.empty() ? tr("%1: measuring…").arg(name) : name;
        });
    }
    m_sides.front().plots->shareAxesWith(*m_sides.back().plots);
}

} // namespace raymaze
