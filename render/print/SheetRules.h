#pragma once

#include "core/base/ProgressCallback.h"
#include "core/pack/Pack.h"

#include <QCoreApplication>

namespace raymaze {

class PdfPages;

/// The rules at the head of a Sheet: those that its items use, and no others.
class SheetRules {
    Q_DECLARE_TR_FUNCTIONS(SheetRules)

public:
    /// The pack must outlive it.
    explicit SheetRules(const Pack& pack);

    /// Checks that a board has all that a person needs to try it.
    static bool isPrintable(const BoardDefinition& board);
    /// Returns the title under which a board's rules are printed.
    QString titleOf(const RulesChoice& rules) const;

    /// Adds the rules of the mazes, and the legend of their marks.
    void addMazeRules(PdfPages& pages) const;
    void addBoardRules(PdfPages& pages, const ProgressCallback& reportProgress) const;

private:
    QStringList mazeRules() const;
    RulesChoice translated(const RulesChoice& rules) const;

    const Pack& m_pack;
    std::vector<const Maze*> m_mazes;
    /// The boards of the items and of their locks.
    std::vector<const BoardDefinition*> m_boards;
    std::vector<RulesChoice> m_rulesets;
};

} // namespace raymaze
