#pragma once

#include "core/formats/AnyFile.h"
#include "core/validation/UncannyValidation.h"
#include "core/validation/Validation.h"

#include <QCoreApplication>

namespace raymaze {

/// Puts problems into plain text, for the windows and the command line alike.
class ProblemWords {
    Q_DECLARE_TR_FUNCTIONS(ProblemWords)

public:
    /// "error: place: cause", or the same for a warning.
    static QString describe(const Problem& problem);
    static QString describe(const UncannyProblem& problem);
    static QStringList describe(const UncannyProblems& problems);
    /// What does not keep a board from being played.
    static QStringList warnings(const BoardDefinition& definition);

    /// The maze's errors, described. Empty if it can be played.
    static QStringList reasonsAgainstPlaying(const Maze& maze,
                                             const ProgressCallback& reportProgress = {});
    /// A pack can be opened whatever is wrong with its items. A ruleset may take a second.
    static QStringList reasonsAgainstPlaying(const AnyFile& file,
                                             const ProgressCallback& reportProgress = {});

private:
    static QString places(const std::vector<Square>& squares);
    static QString way(const std::vector<Square>& squares);
    static QString cause(const Problem& problem);
    static QString cause(const UncannyProblem& problem);
};

} // namespace raymaze
