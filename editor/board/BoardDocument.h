#pragma once

#include "core/uncanny/BoardSearch.h"
#include "core/validation/UncannyValidation.h"
#include "editor/document/ValueDocument.h"

namespace raymaze {

/// An Uncanny board in the editor.
class BoardDocument : public ValueDocument<BoardDefinition> {
    Q_OBJECT

public:
    explicit BoardDocument(BoardDefinition board);

    static BoardDefinition blank();

    QString suffix() const override { return "uncanny"; }
    QByteArray bytes() const override;

    /// Returns nothing while the start or the goal is missing, or the rules have a mistake.
    const std::optional<Puzzle>& puzzle() const { return m_puzzle; }

    void resize(int size);
    /// Replaces the board by a pasted one. What the text leaves out is kept, as far as it fits.
    [[nodiscard]] std::optional<FileError> pasteText(const QString& text);
    /// Changes digits until the board is solvable, in the background. An edit cancels that.
    void makeSolvable();

    /// Searches for a new board that keeps the pinned tiles, in the background in the same way.
    void generate(MoveRange moves, Seed seed);
    bool hasUsableRules() const;

signals:
    void generated(bool isFound);
    /// Reports the tiles that makeSolvable() changed. There are none if it failed.
    void repaired(const std::vector<raymaze::Square>& changed);

private:
    void analyse();
    ProblemEntry entryOf(const UncannyProblem& problem);
    void finishRepair(const std::optional<Board>& board);

    std::optional<Puzzle> m_puzzle;
};

} // namespace raymaze
