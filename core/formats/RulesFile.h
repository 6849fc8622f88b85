#pragma once

#include "core/base/FileError.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

class JsonFields;
class JsonWriter;

inline constexpr const char* rulesFormat = "raymaze-rules";

/// The newest version of the formats for rulesets, boards and unfinished boards.
inline constexpr int versionWithOwnRules = 2;

/// A word, a type's name or a formula with a mistake is read as it stands, and left to validation.
Loaded<RulesDefinition> parseRules(const QString& text);
QByteArray rulesFile(const RulesDefinition& definition);

/// For a file that has a ruleset inside it.
Ruleset readRulesetFields(JsonFields& fields);
void writeRulesetFields(JsonWriter& file, const Ruleset& rules);
/// The same, with its name, author and base.
RulesDefinition readRulesDefinition(JsonFields& fields);
void writeRulesDefinition(JsonWriter& file, const RulesDefinition& definition);

} // namespace raymaze
