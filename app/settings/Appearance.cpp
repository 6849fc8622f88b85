#include "app/settings/Appearance.h"

#include "app/cli/Translations.h"
#include "app/settings/Settings.h"

namespace raymaze {

Appearance::Appearance(const Settings& settings) : m_settings(settings)
{
    follow();
    // Later, because the control that made the change is about to be replaced.
    connect(&settings, &Settings::changed, this, &Appearance::follow, Qt::QueuedConnection);
}

void Appearance::follow()
{
    const auto language = m_settings.choice<Language>(Setting::Language);
    const look::Style style{m_settings.value(Setting::TextSize),
                            m_settings.isOn(Setting::HighContrast)};
    const bool isOtherLanguage = std::exchange(m_language, language) != language;
    const bool isRestyled = isOtherLanguage || style != look::style();
    const bool isRebound =
        std::exchange(m_bindings, m_settings.bindings()) != m_settings.bindings();
    if (isOtherLanguage) {
        const char* tag = settingTable()[int(Setting::Language)].options[int(language)].storedAs;
        installTranslations(language == Language::System ? QLocale() : QLocale(tag));
    }
    look::apply(style);
    if (isRestyled)
        emit restyled();
    if (isRestyled || isRebound)
        emit promptsChanged();
}

} // namespace raymaze
