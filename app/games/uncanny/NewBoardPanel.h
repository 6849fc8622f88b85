#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/UncannyGame.h"

#include <QRandomGenerator>

class QSpinBox;

namespace raymaze {

class ChoiceRow;
class RecordTile;
struct PlayContext;
struct Profile;

/// Generates a random board that can set a record. Returns nothing if the rules allow no board.
inline std::optional<UncannyGame> freshGame(int size, const RulesChoice& rules,
                                            std::optional<BoardLength> length = {})
{
    auto game = generatedGame(size, QRandomGenerator::global()->generate(), rules, length);
    if (game)
        game->isFresh = true;
    return game;
}

/// Generates a day's board. Only the first try sets a record, since the board is known after that.
inline UncannyGame dailyGame(Daily daily, bool isFirstTry)
{
    UncannyGame game = generatedGame(daily.boardSize(), daily.seed(), {}).value();
    game.daily = daily;
    game.isFresh = isFirstTry;
    return game;
}

/// Generates the guided board: 6x6 has the easiest code, and this seed's route is short.
inline UncannyGame guidedGame()
{
    UncannyGame game = generatedGame(6, 1, {}).value();
    game.isGuided = game.isAssisted = true;
    return game;
}

/// Picks a ruleset, a ruleseed, a length and a size, or else the latest unfinished board or a way
/// to learn.
class NewBoardPanel : public Panel {
    Q_OBJECT

public:
    NewBoardPanel(Profile& profile, const RulesChoice& rules, const PlayContext& context);

signals:
    void gameChosen(const raymaze::UncannyGame& game);
    /// The player has chosen a pack, or a board that is under way.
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
