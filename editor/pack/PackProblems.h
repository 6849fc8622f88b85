#pragma once

#include "editor/document/Document.h"

#include <QCoreApplication>

#include <vector>

namespace raymaze {

class PackDocument;

/// The entries of a pack's problem list.
class PackProblems {
    Q_DECLARE_TR_FUNCTIONS(PackProblems)

public:
    /// Those of the whole, and then the first of each item that has been checked. An item's own
    /// page lists the rest.
    static std::vector<ProblemEntry> of(PackDocument& document,
                                        const std::vector<FileError>& pictureFaults);

    /// Whether a file of that size earns a warning.
    static bool isNearLimit(qsizetype fileBytes);

private:
    static void addLimitProblems(const PackDocument& document, std::vector<ProblemEntry>& list);
    static void addItemProblems(PackDocument& document, int index, std::vector<ProblemEntry>& list);
    static QString textTooLong();
};

} // namespace raymaze
