#pragma once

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
    AnyFile content() const override { return std::vector{value()}; }

    /// Nothing while the start, the goal or a valid word is lacking.
    const std::optional<Puzzle>& puzzle() const { return m_puzzle; }

    void resize(int size);
    /// A whole board. What the text does not say stays, as far as it fits.
    [[nodiscard]] std::optional<FileError> pasteText(const QString& text);
    /// In the background. An edit in the meantime calls it off.
    void makeSolvable();

signals:
    /// With no tiles if no solvable board was found.
    void repaired(const std::vector<raymaze::Square>& changed);

private:
    void analyse();
    ProblemEntry entryOf(const UncannyProblem& problem);
    void finishRepair(const std::optional<Board>& board);

    std::optional<Puzzle> m_puzzle;
};

} // namespace raymaze
