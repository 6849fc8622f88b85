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

    /// Nothing while the start or the goal is lacking, or the rules have a mistake.
    const std::optional<Puzzle>& puzzle() const { return m_puzzle; }

    void resize(int size);
    /// A whole board. What the text does not say stays, as far as it fits.
    [[nodiscard]] std::optional<FileError> pasteText(const QString& text);
    /// In the background. An edit in the meantime calls it off.
    void makeSolvable();

    /// The same, for a new board that keeps the pinned tiles.
    void generate(MoveRange moves, Seed seed);
    bool hasUsableRules() const;

signals:
    void generated(bool isFound);
    /// With no tiles if no solvable board was found.
    void repaired(const std::vector<raymaze::Square>& changed);

private:
    void analyse();
    ProblemEntry entryOf(const UncannyProblem& problem);
    void finishRepair(const std::optional<Board>& board);

    std::optional<Puzzle> m_puzzle;
};

} // namespace raymaze
