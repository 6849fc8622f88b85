#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/uncanny/LogicMazes.h"

namespace raymaze {

class RecordTile;
class RowList;
struct Profile;

/// Offers the pack of logic mazes, and a new board under any of its rulesets at three grades.
class LogicPanel : public Panel {
    Q_OBJECT

public:
    LogicPanel(Profile& profile, LogicRules current);

signals:
    void packChosen(const raymaze::OpenRequest& request);
    void courseChosen(raymaze::LogicCourse course);

private:
    LogicRules currentRules() const;
    void showRows();
    void showGrades();

    Profile& m_profile;
    RowList* m_list;
    LiveLabel* m_about;
    std::array<RecordTile*, logicGradeNames.spellings.size()> m_grades{};
};

} // namespace raymaze
