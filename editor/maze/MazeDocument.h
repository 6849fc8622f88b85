#pragma once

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

private:
    bool replaceContent(const LiveText& undoText, const AnyFile& file) override;
    bool accepts(const Maze& next) override;

    void apply(const MazeFix& fix);
    void analyse();
    void adopt(MazeAnalysis analysis);

    std::optional<MazeAnalysis> m_analysis;
};

} // namespace raymaze
