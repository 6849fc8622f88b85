#pragma once

#include "core/uncanny/Ruleset.h"

#include <QCoreApplication>

namespace raymaze {

/// Own types for an author to start from, named in the current language.
class ExampleTypes {
    Q_DECLARE_TR_FUNCTIONS(ExampleTypes)

public:
    static std::vector<OwnType> gallery();
    /// What a built-in type does under Draft, as a formula.
    static OwnType copyOf(MoveType type);

private:
    static Formula formulaOf(MoveType type);
};

} // namespace raymaze
