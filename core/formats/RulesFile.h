#pragma once

#include "core/formats/FileError.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

class JsonFields;
class JsonWriter;

inline constexpr const char* rulesFormat = "raymaze-rules";

/// An invalid word is read as it stands, and left to validation.
Loaded<RulesDefinition> parseRules(const QString& text);
QByteArray rulesFile(const RulesDefinition& definition);

/// For a file that has a ruleset inside it.
Ruleset readRulesetFields(JsonFields& fields);
void writeRulesetFields(JsonWriter& file, const Ruleset& rules);

} // namespace raymaze
