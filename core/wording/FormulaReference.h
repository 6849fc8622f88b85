#pragma once

#include "core/formula/Vocabulary.h"

#include <QCoreApplication>

namespace raymaze {

/// The formula language in brief, for an author who is writing in it.
class FormulaReference {
    Q_DECLARE_TR_FUNCTIONS(FormulaReference)

public:
    struct Entry {
        QString written;
        QString meaning;
    };
    struct Topic {
        QString title;
        std::vector<Entry> entries;
    };

    /// It has only the names that the use allows.
    static std::vector<Topic> topics(FormulaUse use);

private:
    static Entry entryOf(FormulaFunction function);
};

} // namespace raymaze
