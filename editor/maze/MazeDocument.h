#pragma once

#include "core/import/Sketch.h"
#include "core/validation/MazeAnalysis.h"
#include "editor/document/ValueDocument.h"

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
    AnyFile content() const override { return value(); }

    /// That of a very large maze comes from the background, and is null until it is up to date.
    const MazeAnalysis* analysis() const { return m_analysis ? &*m_analysis : nullptr; }

    /// Puts off checking a very large maze, which would slow down a drag.
    void holdAnalysis(bool isHeld);

    /// How the maze came from another program's file.
    struct Import {
        QByteArray file;
        Polarity polarity = Polarity::AsDrawn;
        std::vector<Assumption> assumptions;
    };
    /// Says among the problems what was assumed, for as long as the maze is as it came.
    void noteImport(Import import);
    /// Replaces the maze, as a step that can be undone.
    [[nodiscard]] std::optional<FileError> importFrom(const QByteArray& file, Polarity polarity);

    /// The maze with its start on a square, and without the doors whose keys lie behind it.
    Playtest playtestFrom(Square start) const;

private:
    bool replaceContent(const LiveText& undoText, const AnyFile& file) override;
    bool accepts(const Maze& next) override;

    void apply(const MazeFix& fix);
    void analyse();
    void adopt(MazeAnalysis analysis);
    void listProblems();

    ProblemEntry importNotice();

    std::optional<MazeAnalysis> m_analysis;
    bool m_isAnalysisHeld = false;
    Import m_import;
    std::shared_ptr<const Maze> m_imported;
};

} // namespace raymaze
