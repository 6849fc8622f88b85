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
    /// Formats a problem as "error: place: cause" or "warning: place: cause".
    static QString describe(const Problem& problem);
    static QString describe(const UncannyProblem& problem);
    static QStringList describe(const UncannyProblems& problems);
    /// Describes those of the problems that are not warnings.
    static QStringList errors(UncannyProblems problems);
    /// Describes the problems that do not keep a board from being played.
    static QStringList warnings(const BoardDefinition& definition);

    /// Describes a maze's errors. There are none if it can be played.
    static QStringList reasonsAgainstPlaying(const Maze& maze,
                                             const ProgressCallback& reportProgress = {});
    /// Describes the errors of each maze of a run.
    static QStringList reasonsAgainstPlaying(const RunStart& start,
                                             const ProgressCallback& reportProgress = {});
    /// Adds to a problem on which of a run's later floors it is.
    static QString onLaterFloor(const QString& problem, std::size_t index);
    /// Describes the errors of any file. Those of a pack's items do not count, since the pack still
    /// opens. Checking a ruleset may take a second.
    static QStringList reasonsAgainstPlaying(const AnyFile& file,
                                             const ProgressCallback& reportProgress = {});

private:
    static QString places(const std::vector<Square>& squares);
    static QString way(const std::vector<Square>& squares);
    static QString cause(const Problem& problem);
    static QString cause(const UncannyProblem& problem);
};

} // namespace raymaze
