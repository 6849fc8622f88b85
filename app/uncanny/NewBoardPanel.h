#pragma once

#include "app/widgets/Panel.h"
#include "core/uncanny/Definitions.h"

class QSpinBox;

namespace raymaze {

class ChoiceRow;
class RecordTile;
struct Profile;

/// Picks a ruleset, a ruleseed and a size, or the unfinished board, or the guided one.
class NewBoardPanel : public Panel {
    Q_OBJECT

public:
    /// In a playtest it offers only new boards, which replace nothing.
    NewBoardPanel(Profile& profile, const RulesChoice& rules, bool isPlaytest);

signals:
    void gameChosen(const raymaze::UncannyGame& game);
    void fileRequested();
    void helpRequested();

private:
    void addOffers();
    void addRules(const RulesChoice& rules);
    void addSizes();
    RulesChoice chosenRules() const;
    void refresh();
    void showRecords();
    QString aboutRules() const;
    void generate(int size);

    Profile& m_profile;
    std::optional<RulesChoice> m_ownRules;
    ChoiceRow* m_rulesets = nullptr;
    QSpinBox* m_ruleseed = nullptr;
    LiveLabel* m_note = nullptr;
    std::map<int, RecordTile*> m_sizes;
};

} // namespace raymaze
