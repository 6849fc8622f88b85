#pragma once

#include "core/formula/Expression.h"
#include "core/uncanny/Ruleset.h"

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

    /// Returns the reference, with only the names that the formula may use.
    static std::vector<Topic> topics(const Formula& formula);

private:
    static Entry entryOf(FormulaFunction function);
};

/// Puts the mistakes of formulas into words.
class FormulaMistakeWords {
    Q_DECLARE_TR_FUNCTIONS(FormulaMistakeWords)

public:
    /// Says what is wrong, but not where.
    static QString cause(const FormulaMistake& mistake);

private:
    static QString argumentsOf(const QString& spelling);
};

/// Own types and counters for an author to start from, named in the current language.
class ExampleTypes {
    Q_DECLARE_TR_FUNCTIONS(ExampleTypes)

public:
    static std::vector<OwnType> gallery();
    static std::vector<Counter> counters();
    /// Makes an own type whose formula does what a built-in type does under Draft.
    static OwnType copyOf(MoveType type);

private:
    static Formula formulaOf(MoveType type);
};

} // namespace raymaze
