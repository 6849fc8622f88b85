#pragma once

#include "core/validation/MazeAnalysis.h"
#include "editor/document/ValueDocument.h"
#include "render/import/MazePicture.h"

namespace raymaze {

struct MazeFix;

/// A maze in the editor.
class MazeDocument : public ValueDocument<Maze> {
    Q_OBJECT

public:
    explicit MazeDocument(Maze maze);

    /// A walled room with a start and an exit.
    static Maze blank();

    QString suffix() const override { return "raymaze"; }
    QByteArray bytes() const override;

    /// That of a very large maze comes from the background, and is null until it is up to date.
    const MazeAnalysis* analysis() const { return m_analysis ? &*m_analysis : nullptr; }

    /// Puts off checking a very large maze, which would slow down a drag.
    void holdAnalysis(bool isHeld);

    /// How the maze came from another program's file.
    struct Import {
        QByteArray file;
        ImportOptions options;
        ImportedMaze result;
    };
    /// Says among the problems what was assumed, for as long as the maze is as it came.
    void noteImport(Import import);
    /// Replaces the maze, as a step that can be undone.
    void replaceBy(Import import);
    /// The latest import that the maze could have been drawn over, by its size. Null if there is
    /// none.
    const Import* source() const;

    /// The maze with its start on a square, and without the doors whose keys lie behind it.
    Playtest playtestFrom(Square start) const;

signals:
    void sourceChanged();
    void adjustmentRequested();

private:
    bool accepts(const Maze& next) override;

    void apply(const MazeFix& fix);
    void analyse();
    void setAnalysis(MazeAnalysis analysis);
    void listProblems();

    std::optional<MazeAnalysis> m_analysis;
    bool m_isAnalysisHeld = false;
    /// The earlier ones are for when a step is undone.
    std::vector<Import> m_imports;
};

} // namespace raymaze
