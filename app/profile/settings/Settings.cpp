#include "app/profile/settings/Settings.h"

#include "app/profile/settings/SettingsReader.h"
#include "core/wording/FileErrorWords.h"

#include <QDir>

#include <cmath>

namespace raymaze {
namespace {

constexpr const char* settingsFileName = "settings.ini";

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

/// Returns nothing if the file lacks the setting, or its value makes no sense.
std::optional<int> storedValue(const SettingsReader& file, const SettingSpec& spec)
{
    switch (spec.kind) {
    case SettingSpec::Kind::Switch: return file.flag(spec.key);
    case SettingSpec::Kind::Number: return file.number(spec.key, spec.lowest, spec.highest);
    case SettingSpec::Kind::Choice: break;
    }
    for (int value = 0; value <= highestOf(spec); ++value) {
        if (file.text(spec.key).compare(storedForm(spec, value), Qt::CaseInsensitive) == 0)
            return value;
    }
    return std::nullopt;
}

QString keyOfBinding(const ActionSpec& spec)
{
    return QString("keys/") + spec.storedAs;
}

QString keyOfPadBinding(const ActionSpec& spec)
{
    return QString("pad/") + spec.storedAs;
}

PicturePolicy picturesIn(const std::vector<int>& values)
{
    return {values[int(Setting::BlurImageThreshold)], values[int(Setting::NumbersOnly)] != 0};
}

} // namespace

Settings::Settings(Storage& storage)
    : m_file(storage, storage.settingsPath(settingsFileName), iniFormat())
{
    const QStringList notUnderstood = load();
    if (notUnderstood.isEmpty())
        return;
    storage.report(
        tr("These values in the settings file make no sense, so their defaults are used."),
        QDir::toNativeSeparators(storage.settingsPath(settingsFileName)) + u'\n' +
            notUnderstood.join(u'\n'));
}

QStringList Settings::load()
{
    const SettingsReader file(stored());
    QStringList notUnderstood;
    const auto complainOf = [&](const QString& key) {
        notUnderstood << FileErrorWords::excerpt(key + u'=' + file.list(key).join(", "));
    };
    for (const SettingSpec& spec : settingTable()) {
        const std::optional<int> typed = storedValue(file, spec);
        if (!typed && file.has(spec.key))
            complainOf(spec.key);
        m_values.push_back(typed.value_or(spec.defaultValue));
    }
    limitFieldOfView();
    for (const ActionSpec& spec : actionTable()) {
        if (!m_bindings.restore(spec.action, file.list(keyOfBinding(spec))))
            complainOf(keyOfBinding(spec));
        if (!m_bindings.restoreButton(spec.action, file.text(keyOfPadBinding(spec))))
            complainOf(keyOfPadBinding(spec));
    }

    m_saved = m_values;
    m_savedBindings = m_bindings;
    return notUnderstood;
}

int Settings::highest(Setting setting) const
{
    constexpr int widestUsualView = 90;
    const bool isNarrowed = setting == Setting::FieldOfView && !isOn(Setting::WideFieldOfView);
    return isNarrowed ? widestUsualView : highestOf(specOf(setting));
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

    QVariantMap changes;
    for (const SettingSpec& spec : settingTable()) {
        if (value(spec.setting) != before[int(spec.setting)])
            changes.insert(spec.key, storedForm(spec, value(spec.setting)));
    }
    for (const ActionSpec& spec : actionTable()) {
        if (m_bindings.stored(spec.action) != bindingsBefore.stored(spec.action))
            changes.insert(keyOfBinding(spec), m_bindings.stored(spec.action));
        if (m_bindings.button(spec.action) != bindingsBefore.button(spec.action))
            changes.insert(keyOfPadBinding(spec), m_bindings.storedButton(spec.action));
    }
    m_file.change(settingValues(changes));
}

void Settings::saveFirstTime()
{
    save();
    const SettingSpec& any = specOf(Setting::ReducedMotion);
    if (!exist())
        m_file.change(settingValues({{any.key, storedForm(any, value(any.setting))}}));
}

void Settings::removeKeys(const QStringList& keys)
{
    m_file.change([keys](QVariantMap& values) { removeInAnyCase(values, keys); });
    // An empty file would be taken for a first start.
    saveFirstTime();
}

void Settings::store(Setting setting, int value)
{
    set(setting, value);
    const int clamped = m_values[int(setting)];
    if (std::exchange(m_saved[int(setting)], clamped) != clamped)
        m_file.change(settingValues({{specOf(setting).key, storedForm(specOf(setting), clamped)}}));
}

PicturePolicy Settings::pictures() const
{
    return picturesIn(m_values);
}

PicturePolicy Settings::savedPictures() const
{
    return picturesIn(m_saved);
}

void Settings::restore(const Snapshot& snapshot)
{
    m_values = snapshot.values;
    setBindings(snapshot.bindings);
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
    value = std::clamp(value, specOf(setting).lowest, highest(setting));
    if (value == m_values[int(setting)])
        return;
    m_values[int(setting)] = value;
    limitFieldOfView();
    emit changed();
}

void Settings::setBindings(const Bindings& bindings)
{
    if (bindings == m_bindings)
        return;
    m_bindings = bindings;
    emit bindingsChanged();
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
    if (reduces == m_systemReducesMotion)
        return;
    m_systemReducesMotion = reduces;
    emit changed();
}

void Settings::setSystemLook(SystemLook look)
{
    if (look == m_systemLook)
        return;
    m_systemLook = look;
    emit changed();
}

bool Settings::usesLightTheme() const
{
    const auto wish = choice<ColourTheme>(Setting::ColourTheme);
    return wish == ColourTheme::FollowSystem ? m_systemLook.isLight : wish == ColourTheme::Light;
}

bool Settings::reducesMotion() const
{
    const auto wish = choice<ReducedMotion>(Setting::ReducedMotion);
    return wish == ReducedMotion::FollowSystem ? m_systemReducesMotion : wish == ReducedMotion::On;
}

} // namespace raymaze
