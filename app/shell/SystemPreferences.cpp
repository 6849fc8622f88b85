#include "app/shell/SystemPreferences.h"

#include "app/platform/SystemMotion.h"
#include "app/settings/Settings.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QStyleHints>

namespace raymaze {

void followSystemPreferences(Settings& settings)
{
    const auto ask = [&settings] {
        askSystemReducesMotion(
            &settings, [&settings](bool reduces) { settings.setSystemReducesMotion(reduces); });
        SystemLook look{
            .fontPixels =
                QFontInfo(QFontDatabase::systemFont(QFontDatabase::GeneralFont)).pixelSize()};
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        look.isLight = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Light;
#endif
        settings.setSystemLook(look);
    };
    ask();
    // The player may be coming back from the system's settings.
    QObject::connect(qApp, &QGuiApplication::applicationStateChanged, &settings,
                     [ask](Qt::ApplicationState state) {
                         if (state == Qt::ApplicationActive)
                             ask();
                     });
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &settings,
                     ask);
#endif
}

} // namespace raymaze
