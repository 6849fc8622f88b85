#pragma once

#include "core/base/FileError.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

class JsonFields;
class JsonWriter;

inline constexpr const char* rulesFormat = "raymaze-rules";

/// The newest version of the formats for rulesets, boards and unfinished boards.
inline constexpr int uncannyVersion = 3;

/// Reads a ruleset. Mistakes in words, type names and formulas are left for validation to find.
Loaded<RulesDefinition> parseRules(const QString& text);
QByteArray rulesFile(const RulesDefinition& definition);

/// Reads the rules alone, from a ruleset's file or from inside another file.
Ruleset readRulesetFields(JsonFields& fields);
void writeRulesetFields(JsonWriter& file, const Ruleset& rules);
/// Reads the rules together with their name, author and base.
RulesDefinition readRulesDefinition(JsonFields& fields);
void writeRulesDefinition(JsonWriter& file, const RulesDefinition& definition);

} // namespace raymaze
