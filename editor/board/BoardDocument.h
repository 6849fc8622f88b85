#pragma once

#include "core/uncanny/BoardSearch.h"
#include "core/validation/UncannyValidation.h"
#include "editor/document/ValueDocument.h"

namespace raymaze {

/// A file of Uncanny boards in the editor. Most hold one. Problems and edits are those of the board
/// that is shown.
class BoardDocument : public ValueDocument<std::vector<BoardDefinition>> {
    Q_OBJECT

public:
    /// There must be at least one.
    explicit BoardDocument(std::vector<BoardDefinition> boards);

    static BoardDefinition blank();

    QString suffix() const override { return "uncanny"; }
    QByteArray bytes() const override;
    AnyFile content() const override { return std::vector{shown()}; }

    int boardCount() const { return int(value().size()); }
    int shownIndex() const { return m_shownIndex; }
    const BoardDefinition& shown() const { return value()[m_shownIndex]; }
    void show(int index);
    void editShown(const LiveText& undoText, const std::function<void(BoardDefinition&)>& apply,
                   Gesture gesture = noGesture);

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
    bool replaceContent(const LiveText& undoText, const AnyFile& file) override;
    void followChange();
    void analyse();
    ProblemEntry entryOf(const UncannyProblem& problem);
    void finishRepair(const std::optional<Board>& board);

    int m_shownIndex = 0;
    std::shared_ptr<const std::vector<BoardDefinition>> m_beforeChange;
    std::optional<Puzzle> m_puzzle;
};

} // namespace raymaze
