#pragma once

#include "editor/window/Page.h"

class QLabel;

namespace raymaze {

class BoardDraft;
class BoardGrid;

/// The tab of a board: its grid, its rules and its solution.
class BoardPage : public Page {
    Q_OBJECT

public:
    explicit BoardPage(BoardDraft& draft);

    void showPlace(Square place) override;
    QString help() const override;
    void copy() override;
    void paste() override;

private:
    void addCommands();
    QWidget* createForm();
    void chooseRules(int index);

    BoardDraft& m_draft;
    BoardGrid* m_grid;
    QLabel* m_outcome;
};

} // namespace raymaze
