#pragma once

#include "core/uncanny/BoardSearch.h"
#include "editor/page/Page.h"

namespace raymaze {

class LiveLabel;
class BoardDocument;
class BoardGrid;

/// The tab of a board: its grid, its rules and its solution.
class BoardPage : public Page {
    Q_OBJECT

public:
    explicit BoardPage(BoardDocument& document);

    void showPlace(Square place) override;
    QString help() const override;
    void copy() override;
    void paste() override;

private:
    void addCommands();
    void addBoardPicker();
    QWidget* createForm();
    void resizeBoard(int size);
    void chooseRules(int index);
    QLineEdit* createField(QString BoardDefinition::* member, const LiveText& undoText);
    void generate();

    BoardDocument& m_document;
    BoardGrid* m_grid;
    LiveLabel* m_outcome;
    /// What Generate offers next.
    MoveRange m_moves{20, 40};
    Seed m_nextSeed = 1;
};

} // namespace raymaze
