#include "app/shell/Appearance.h"

#include "app/settings/Settings.h"
#include "core/wording/Translations.h"

namespace raymaze {

namespace {

// The least that the screens need at 100%, lying or upright.
constexpr QSize leastLyingRoom(640, 360);
constexpr QSize leastUprightRoom(400, 560);

} // namespace

Appearance::Appearance(const Settings& settings) : m_settings(settings)
{
    follow();
    // Later, because the control that made the change is about to be replaced.
    connect(&settings, &Settings::changed, this, &Appearance::follow, Qt::QueuedConnection);
}

QSize Appearance::roomWanted(QSize room) const
{
    const QSize least = room.height() > room.width() ? leastUprightRoom : leastLyingRoom;
    const int tenths = (m_settings.value(Setting::TextSize) + 9) / 10;
    return least / 10 * tenths;
}

void Appearance::setRoom(QSize room)
{
    const auto tenthsOf = [room](QSize least) {
        return std::min(10 * room.width() / least.width(), 10 * room.height() / least.height());
    };
    // In steps, so that dragging the window's edge does not restyle it all the time.
    const int tenths = std::max({tenthsOf(leastLyingRoom), tenthsOf(leastUprightRoom), 10});
    m_largestText = 10 * tenths;
    if (textSize() != look::style().textPercent)
        QMetaObject::invokeMethod(this, &Appearance::follow, Qt::QueuedConnection);
}

int Appearance::textSize() const
{
    return std::min(m_settings.value(Setting::TextSize), m_largestText);
}

void Appearance::follow()
{
    const auto language = m_settings.choice<Language>(Setting::Language);
    const look::Style style{textSize(), m_settings.isOn(Setting::HighContrast)};
    const bool isOtherLanguage = std::exchange(m_language, language) != language;
    const bool isRestyled = isOtherLanguage || style != look::style();
    const bool isRebound =
        std::exchange(m_bindings, m_settings.bindings()) != m_settings.bindings();
    if (isOtherLanguage) {
        const char* tag = specOf(Setting::Language).options[int(language)].storedAs;
        installTranslations(language == Language::System ? QLocale() : QLocale(tag));
    }
    look::apply(style);
    if (isRestyled)
        emit restyled();
    if (isRestyled || isRebound)
        emit promptsChanged();
}

} // namespace raymaze
