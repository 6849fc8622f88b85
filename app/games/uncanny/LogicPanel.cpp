#include "app/games/uncanny/LogicPanel.h"

#include "app/games/common/PackTile.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/RowList.h"
#include "core/wording/CourseWords.h"
#include "core/wording/Samples.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

namespace raymaze {
namespace {

std::optional<QString> recordNameOf(LogicCourse course)
{
    return UncannyGame{.isFresh = true, .logic = course}.recordName();
}

} // namespace

LogicPanel::LogicPanel(Profile& profile, LogicRules current)
    : Panel(620, 760)
    , m_profile(profile)
    , m_list(new RowList(LIVE_TR("Rule")))
    , m_about(look::label(look::Text::Note))
{
    addTitleRow(look::label(look::Text::Title, LIVE_TR("Logic mazes")));
    auto* pack = new PackTile;
    pack->setPack(BuiltInPacks::logicMazes, profile);
    connect(pack, &QPushButton::clicked, this, [this, pack] {
        emit packChosen(PackRequest{.source = pack->source(), .offeredBy = Game::Uncanny});
    });
    content().addWidget(pack);
    setFocusProxy(pack);

    addLabel(look::Text::Caption, LIVE_TR("A new board"));
    content().addWidget(m_list, 1);
    m_about->setAlignment(Qt::AlignTop);
    look::reserveLines(*m_about, 2);
    content().addWidget(m_about);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (const LogicGrade grade : logicGradeNames.values()) {
        RecordTile* tile = m_grades[int(grade)] = new RecordTile;
        connect(tile, &QPushButton::clicked, this,
                [this, grade] { emit courseChosen({currentRules(), grade}); });
        row->addWidget(tile, 1);
    }
    content().addLayout(row);

    showRows();
    onLanguageChange(this, [this] { showRows(); });
    connect(m_list, &RowList::currentItemChanged, this, &LogicPanel::showGrades);
    connect(m_list, &RowList::activated, this, [this] { m_grades.front()->setFocus(); });
    m_list->setCurrentRow(int(current));
}

LogicRules LogicPanel::currentRules() const
{
    return LogicRules(std::max(m_list->currentRow(), 0));
}

void LogicPanel::showRows()
{
    std::vector<RowList::Row> rows;
    for (const LogicRules rules : logicRulesNames.values()) {
        rows.push_back({BuiltInPacks::translated(definitionOf(rules).name)});
        for (const LogicGrade grade : logicGradeNames.values()) {
            if (m_profile.records.best(recordNameOf({rules, grade})))
                rows.back().state = tr("Solved: %1").arg(CourseWords::grade(grade));
        }
    }
    m_list->setRows(rows);
    showGrades();
}

void LogicPanel::showGrades()
{
    const LogicRules rules = currentRules();
    m_about->setLiveText(
        [rules] { return BuiltInPacks::translated(definitionOf(rules).rules.text); });
    for (const LogicGrade grade : logicGradeNames.values()) {
        const LogicCourse course{rules, grade};
        m_grades[int(grade)]->setRecord(CourseWords::grade(grade), m_profile, recordNameOf(course),
                                        CourseWords::size(course.request(0).size));
    }
    m_grades.front()->setAccessibleDescription(m_grades.front()->accessibleDescription() + ". " +
                                               m_about->text());
}

} // namespace raymaze
