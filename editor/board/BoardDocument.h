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
    /// It is empty while there is no puzzle.
    const BoardAnalysis& analysis() const { return m_analysis; }

    void resize(int size);
    /// Replaces the board by a pasted one. What the text leaves out is kept, as far as it fits.
    [[nodiscard]] std::optional<FileError> pasteText(const QString& text);
    /// Changes digits until the board is solvable, in the background. An edit cancels that.
    void makeSolvable();

    /// Searches for a new board that keeps the pinned tiles, in the background in the same way.
    void generate(const BoardWishes& wishes, Seed seed);
    /// Changes few digits so that the board meets the wishes, or else comes closer to them. It
    /// works in the background too.
    void improve(const BoardWishes& wishes);
    bool hasUsableRules() const;

signals:
    /// `shortfall` is null if the wishes were met, and otherwise says which were not.
    void generated(const raymaze::LiveText& shortfall);
    void improved(const std::vector<raymaze::Square>& changed, const raymaze::LiveText& shortfall);
    /// Reports the tiles that makeSolvable() changed. There are none if it failed.
    void repaired(const std::vector<raymaze::Square>& changed);

private:
    void analyse();
    void takePuzzle(Puzzle puzzle);
    ProblemEntry entryOf(const UncannyProblem& problem);
    /// Takes the digits of a board, if there is one, and returns the tiles that have changed.
    std::vector<Square> takeDigits(const LiveText& undoText, const std::optional<Board>& board);
    LiveText shortfallOf(const FoundBoard& found, const BoardWishes& wishes) const;

    std::optional<Puzzle> m_puzzle;
    BoardAnalysis m_analysis;
    UncannyProblems m_idleParts;
};

} // namespace raymaze
