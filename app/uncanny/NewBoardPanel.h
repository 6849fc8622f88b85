#pragma once

#include "app/play/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/uncanny/UncannyGame.h"

class QSpinBox;

namespace raymaze {

class ChoiceRow;
class RecordTile;
struct PlayContext;
struct Profile;

/// Picks a ruleset, a ruleseed, a length and a size, or else the latest unfinished board or a way
/// to learn.
class NewBoardPanel : public Panel {
    Q_OBJECT

public:
    NewBoardPanel(Profile& profile, const RulesChoice& rules, const PlayContext& context);

signals:
    void gameChosen(const raymaze::UncannyGame& game);
    /// Something of the player's own: a pack, or a board that is under way.
    void offerChosen(const raymaze::OpenRequest& request);
    void fileRequested();
    void pasted(const QString& text);
    void helpRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addContinue();
    void addOffers();
    void addRules(const RulesChoice& rules);
    void addSizes();
    RulesChoice chosenRules() const;
    std::optional<BoardLength> chosenLength() const;
    QString aboutSize(int size) const;
    void refresh();
    void showRecords();
    QString aboutRules() const;
    void generate(int size);

    Profile& m_profile;
    std::optional<RulesChoice> m_ownRules;
    ChoiceRow* m_rulesets = nullptr;
    ChoiceRow* m_lengths = nullptr;
    QSpinBox* m_ruleseed = nullptr;
    LiveLabel* m_note = nullptr;
    std::map<int, RecordTile*> m_sizes;
    std::map<int, LiveLabel*> m_sizeNotes;
};

} // namespace raymaze
