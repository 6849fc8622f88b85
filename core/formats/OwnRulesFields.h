#pragma once

#include "core/uncanny/Ruleset.h"

namespace raymaze {

class JsonFields;
class JsonWriter;

// The optional fields of a ruleset: its text, digits, own types, counters, finish and codes.

/// Mistakes in names and formulas are left for validation to find.
void readOwnRules(JsonFields& fields, Ruleset& rules);
/// Writes all but the text, which stands at the top of a ruleset.
void writeOwnRules(JsonWriter& file, const Ruleset& rules);

} // namespace raymaze
