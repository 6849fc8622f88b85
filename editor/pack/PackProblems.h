#pragma once

#include "editor/document/Document.h"

#include <QCoreApplication>

#include <vector>

namespace raymaze {

class PackDocument;

/// Builds the entries of a pack's problem list.
class PackProblems {
    Q_DECLARE_TR_FUNCTIONS(PackProblems)

public:
    /// Lists the problems of the pack as a whole, and then the first of each checked item. An
    /// item's own page lists the rest.
    static std::vector<ProblemEntry> of(PackDocument& document,
                                        const std::vector<FileError>& pictureFaults);

    /// Tells whether a file of that size earns a warning.
    static bool isNearLimit(qsizetype fileBytes);

private:
    static void addLimitProblems(const PackDocument& document, std::vector<ProblemEntry>& list);
    static void addItemProblems(PackDocument& document, int index, std::vector<ProblemEntry>& list);
    static QString textTooLong();
};

} // namespace raymaze
