#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/uncanny/UncannyGame.h"

#include <QFutureWatcher>

#include <set>

class QSpinBox;

namespace raymaze {

class ChoiceRow;
class MenuButton;
class RecordTile;
struct PlayContext;
struct Profile;

/// Uncanny's menu: the latest unfinished board, the ways to learn, the logic mazes, and a new board
/// of some size and length. The choice of rules is folded away until it is wanted.
class NewBoardPanel : public Panel {
    Q_OBJECT

public:
    NewBoardPanel(Profile& profile, const RulesChoice& rules, const PlayContext& context);
    ~NewBoardPanel() override;

signals:
    void gameChosen(const raymaze::UncannyGame& game);
    /// The player has chosen a pack, or a board that is under way.
    void offerChosen(const raymaze::OpenRequest& request);
    void logicMazesRequested();
    void fileRequested();
    void pasted(const QString& text);
    void helpRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A size, and a length or none.
    using Shape = std::pair<int, std::optional<BoardLength>>;
    struct SizeTile {
        RecordTile* tile = nullptr;
        LiveLabel* note = nullptr;
    };

    void addContinue();
    void addOffers();
    void addSizes();
    void addRules(const RulesChoice& rules);
    RulesChoice chosenRules() const;
    std::optional<BoardLength> chosenLength() const;
    void followRules();
    void showSizes();
    QString aboutSize(int size) const;
    QString aboutRules() const;
    void generate(int size);

    Profile& m_profile;
    std::optional<RulesChoice> m_ownRules;
    MenuButton* m_rulesButton = nullptr;
    ChoiceRow* m_rulesets = nullptr;
    ChoiceRow* m_lengths = nullptr;
    QSpinBox* m_ruleseed = nullptr;
    LiveLabel* m_rulesNote = nullptr;
    /// The sizes of the chosen rules, easiest first. Each has the tile at the same position.
    std::vector<int> m_sizes;
    std::array<SizeTile, boardSizes.size()> m_tiles;
    /// Finds, in the background, the shapes for which the chosen rules give no board.
    QFutureWatcher<Shape> m_probing;
    std::set<Shape> m_impossible;
};

} // namespace raymaze
