#pragma once

#include "core/uncanny/BoardSearch.h"
#include "editor/page/Page.h"

namespace raymaze {

class BoardDocument;
class BoardGrid;
class ComboBox;
class LiveLabel;

/// The tab of a board: its grid, its rules and its solution.
class BoardPage : public Page {
    Q_OBJECT

public:
    /// `sharedRules` are those of the pack that the board belongs to.
    explicit BoardPage(BoardDocument& document, const std::vector<RulesChoice>& sharedRules = {});

    void showPlace(Square place) override;
    QString help() const override;
    void copy() override;
    void paste() override;

private:
    void addCommands();
    QWidget* createForm();
    QWidget* createFindings();
    void addLayerSwitches();
    void connectOutcomes();
    void showOutcome(const LiveText& text);
    void resizeBoard(int size);
    void chooseRules(int index);
    int indexOfRules() const;
    void generate();
    void improve();

    BoardDocument& m_document;

    std::vector<RulesChoice> m_sharedRules;
    std::vector<RulesChoice> m_offeredRules;
    BoardGrid* m_grid;
    ComboBox* m_rules = nullptr;
    LiveLabel* m_outcome;
    /// The values that the Generate dialog starts with next time.
    std::optional<BoardWishes> m_wishes;
    Seed m_nextSeed = 1;
};

} // namespace raymaze
