#pragma once

#include "core/validation/MazeAnalysis.h"
#include "editor/document/ValueDocument.h"
#include "render/import/MazePicture.h"

namespace raymaze {

struct MazeFix;

/// A maze in the editor. It is analysed after each change, in the background if it is very large.
class MazeDocument : public ValueDocument<Maze> {
    Q_OBJECT

public:
    explicit MazeDocument(Maze maze);

    /// Returns a walled room with a start and an exit.
    static Maze blank();

    QString suffix() const override { return "raymaze"; }
    QByteArray bytes() const override;

    /// Returns null while the analysis of a very large maze is not up to date.
    const MazeAnalysis* analysis() const { return m_analysis ? &*m_analysis : nullptr; }

    /// Puts off checking a very large maze, which would slow down a drag.
    void holdAnalysis(bool isHeld);

    /// How the maze came from another program's file.
    struct Import {
        QByteArray file;
        ImportOptions options;
        ImportedMaze result;
    };
    /// Records an import. The problem list says what it assumed, until the maze is edited.
    void noteImport(Import import);
    /// Replaces the maze by an imported one, as a step that can be undone.
    void replaceBy(Import import);
    /// Returns the latest import that equals the maze, or else the latest of its size, if any.
    const Import* source() const;

    /// Returns a play-test that starts on a square. Keys that cannot be reached from there are
    /// removed, and so are their doors.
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
    /// Sound pictures are decoded only once.
    QList<QByteArray> m_checkedPictures;
    std::vector<FileError> m_pictureFaults;
    bool m_isAnalysisHeld = false;
    /// The last few imports. Undo may bring the maze of an earlier one back.
    std::vector<Import> m_imports;
};

} // namespace raymaze
