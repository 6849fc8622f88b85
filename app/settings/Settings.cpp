#include "app/settings/Settings.h"

#include "app/storage/Storage.h"
#include "core/formats/FileError.h"

#include <QSettings>

#include <cmath>

namespace raymaze {
namespace {

int highestOf(const SettingSpec& spec)
{
    return spec.kind == SettingSpec::Kind::Choice ? int(spec.options.size()) - 1 : spec.highest;
}

QString storedForm(const SettingSpec& spec, int value)
{
    switch (spec.kind) {
    case SettingSpec::Kind::Switch: return value != 0 ? "true" : "false";
    case SettingSpec::Kind::Choice: return spec.options[value].storedAs;
    case SettingSpec::Kind::Number: break;
    }
    return QString::number(value);
}

int valueFromStored(const SettingSpec& spec, const QString& text)
{
    if (spec.kind == SettingSpec::Kind::Switch) {
        const auto index = QStringList{"false", "true", "0", "1", "no", "yes", "off", "on"}.indexOf(
            text.toLower());
        return index < 0 ? spec.defaultValue : int(index % 2);
    }
    if (spec.kind == SettingSpec::Kind::Choice) {
        for (int value = 0; value <= highestOf(spec); ++value) {
            if (text.compare(storedForm(spec, value), Qt::CaseInsensitive) == 0)
                return value;
        }
        return spec.defaultValue;
    }
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || std::isnan(number))
        return spec.defaultValue;
    return int(std::lround(std::clamp<double>(number, spec.lowest, spec.highest)));
}

QString keyOfBinding(const ActionSpec& spec)
{
    return QString("keys/") + spec.storedAs;
}

PicturePolicy picturesIn(const std::vector<int>& values)
{
    return {values[int(Setting::BlurImageThreshold)], values[int(Setting::NumbersOnly)] != 0};
}

} // namespace

Settings::Settings(Storage& storage) : m_storage(storage)
{
    load();
}

bool Settings::setAsideIfDamaged()
{
    const auto isDamaged = [this] {
        const QSettings file(m_storage.settingsPath(), QSettings::IniFormat);
        // QSettings parses a section only when its keys are asked for.
        std::ignore = file.allKeys();
        return file.status() == QSettings::FormatError;
    };
    return !isDamaged() || m_storage.setAside(m_storage.settingsPath(),
                                              tr("A line is neither [section] nor name=value."));
}

void Settings::load()
{
    setAsideIfDamaged();
    const QSettings file(m_storage.settingsPath(), QSettings::IniFormat);
    const QStringList keys = file.allKeys();
    // In any letter case, but first as save() writes it.
    const auto stored = [&](const QString& key) {
        const auto typed = std::ranges::find_if(keys, [&](const QString& candidate) {
            return candidate.compare(key, Qt::CaseInsensitive) == 0;
        });
        return file.value(file.contains(key) || typed == keys.end() ? key : *typed);
    };
    for (const SettingSpec& spec : settingTable()) {
        Q_ASSERT(spec.setting == Setting(m_values.size()));
        m_values.push_back(valueFromStored(spec, stored(spec.key).toString().trimmed()));
    }
    limitFieldOfView();
    for (const ActionSpec& spec : actionTable())
        m_bindings.restore(spec.action, stored(keyOfBinding(spec)).toStringList());
    m_saved = m_values;
    m_savedBindings = m_bindings;
}

int Settings::highest(Setting setting) const
{
    constexpr int widestUsualView = 90;
    const bool isNarrowed = setting == Setting::FieldOfView && !isOn(Setting::WideFieldOfView);
    return isNarrowed ? widestUsualView : highestOf(settingTable()[int(setting)]);
}

void Settings::limitFieldOfView()
{
    int& degrees = m_values[int(Setting::FieldOfView)];
    degrees = std::min(degrees, highest(Setting::FieldOfView));
}

void Settings::save()
{
    const std::vector<int> before = std::exchange(m_saved, m_values);
    const Bindings bindingsBefore = std::exchange(m_savedBindings, m_bindings);
    if (before == m_values && bindingsBefore == m_bindings)
        return;
    emit changed();
    if (!setAsideIfDamaged())
        return;
    // Only what changed here, so that another running copy's changes survive.
    QSettings file(m_storage.settingsPath(), QSettings::IniFormat);
    for (const SettingSpec& spec : settingTable()) {
        if (value(spec.setting) != before[int(spec.setting)])
            file.setValue(spec.key, storedForm(spec, value(spec.setting)));
    }
    for (const ActionSpec& spec : actionTable()) {
        if (m_bindings.stored(spec.action) != bindingsBefore.stored(spec.action))
            file.setValue(keyOfBinding(spec), m_bindings.stored(spec.action));
    }
    file.sync();
    if (file.status() != QSettings::NoError)
        m_storage.reportUnsaved(file.fileName(),
                                {FileError::Cause::CannotWrite, {}, Storage::whyAFolderFails()});
}

void Settings::store(Setting setting, int value)
{
    set(setting, value);
    save();
}

PicturePolicy Settings::pictures() const
{
    return picturesIn(m_values);
}

PicturePolicy Settings::savedPictures() const
{
    return picturesIn(m_saved);
}

void Settings::revert()
{
    m_values = m_saved;
    m_bindings = m_savedBindings;
    emit changed();
}

void Settings::revert(SettingsPage page)
{
    for (const SettingSpec& spec : settingTable()) {
        if (spec.page == page)
            set(spec.setting, m_saved[int(spec.setting)]);
    }
}

void Settings::set(Setting setting, int value)
{
    value = std::clamp(value, settingTable()[int(setting)].lowest, highest(setting));
    if (std::exchange(m_values[int(setting)], value) == value)
        return;
    limitFieldOfView();
    emit changed();
}

void Settings::setBindings(const Bindings& bindings)
{
    if (std::exchange(m_bindings, bindings) != bindings)
        emit changed();
}

void Settings::restoreDefaults(SettingsPage page)
{
    for (const SettingSpec& spec : settingTable()) {
        if (spec.page == page)
            set(spec.setting, spec.defaultValue);
    }
    if (page == SettingsPage::Controls)
        setBindings({});
}

void Settings::setSystemReducesMotion(bool reduces)
{
    if (std::exchange(m_systemReducesMotion, reduces) != reduces)
        emit changed();
}

bool Settings::reducesMotion() const
{
    const auto wish = choice<ReducedMotion>(Setting::ReducedMotion);
    return wish == ReducedMotion::FollowSystem ? m_systemReducesMotion : wish == ReducedMotion::On;
}

} // namespace raymaze
