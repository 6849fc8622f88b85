#pragma once

class QFormLayout;

namespace raymaze {

class Settings;
struct SettingSpec;

/// Adds the row that shows and changes one setting.
void addSettingRow(QFormLayout& form, Settings& settings, const SettingSpec& spec);
/// Adds the line that explains a setting, if it has one.
void addSettingNote(QFormLayout& form, const SettingSpec& spec);

} // namespace raymaze
