#include "app/shell/Appearance.h"

#include "app/profile/settings/Settings.h"
#include "core/wording/Translations.h"

namespace raymaze {

namespace {

// The least that the screens need at 100%, in landscape and in portrait.
constexpr QSize leastLandscapeRoom(640, 360);
constexpr QSize leastPortraitRoom(400, 560);

} // namespace

Appearance::Appearance(const Settings& settings) : m_settings(settings)
{
    follow();
    // Queued, so that several settings that change together restyle the windows only once.
    connect(&settings, &Settings::changed, this, &Appearance::follow, Qt::QueuedConnection);
}

QSize Appearance::roomWanted(QSize room) const
{
    const QSize least = room.height() > room.width() ? leastPortraitRoom : leastLandscapeRoom;
    const int tenths = (wantedTextSize() + 9) / 10;
    return least / 10 * tenths;
}

void Appearance::setRoom(QSize room)
{
    const auto tenthsOf = [room](QSize least) {
        return std::min(10 * room.width() / least.width(), 10 * room.height() / least.height());
    };
    // The size changes in steps, so that dragging the window's edge does not restyle it all the
    // time.
    const int tenths = std::max({tenthsOf(leastLandscapeRoom), tenthsOf(leastPortraitRoom), 10});
    m_largestText = 10 * tenths;
    if (textSize() != look::style().textPercent)
        QMetaObject::invokeMethod(this, &Appearance::follow, Qt::QueuedConnection);
}

// A system font that is smaller than the game's own does not shrink it.
int Appearance::wantedTextSize() const
{
    return m_settings.value(Setting::TextSize) *
           std::max(m_settings.systemLook().fontPixels, look::bodyPixels) / look::bodyPixels;
}

int Appearance::textSize() const
{
    return std::min(wantedTextSize(), m_largestText);
}

void Appearance::follow()
{
    const auto language = m_settings.choice<Language>(Setting::Language);
    if (language != m_language) {
        m_language = language;
        const char* tag = specOf(Setting::Language).options[int(language)].storedAs;
        installTranslations(language == Language::System ? QLocale() : QLocale(tag));
    }
    look::apply({textSize(), m_settings.isOn(Setting::HighContrast), m_settings.usesLightTheme()});
}

} // namespace raymaze
