#include "app/shell/Devices.h"

#include "app/devices/input/Gamepad.h"
#include "app/devices/sound/Voice.h"
#include "app/profile/settings/Settings.h"
#include "app/shell/MainWindow.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QStyleHints>

#ifdef RAYMAZE_HAS_SPEECH
#include "render/widgets/Prompts.h"

#include <QTextToSpeech>
#endif

namespace raymaze {
namespace {

#ifdef RAYMAZE_HAS_SPEECH
void addVoice(QObject& owner, MainWindow& window)
{
    const Settings& settings = window.controls().settings();
    auto* voice = new Voice(settings);
    voice->setParent(&owner);
    QObject::connect(voice, &Voice::spoke, voice, [voice, &settings, &window](const QString& text) {
        // An engine takes a while to load, so only those who use it wait for one.
        auto* engine = voice->findChild<QTextToSpeech*>();
        if (!engine) {
            engine = new QTextToSpeech(voice);
            if (engine->state() == QTextToSpeech::Error)
                showWarning(&window,
                            Voice::tr("This system has no voice to speak with. On Linux, install "
                                      "Speech Dispatcher and start Raymaze again."),
                            engine->errorString());
        }
        if (const QLocale language(Voice::tr("en", "the code of this language"));
            engine->locale().language() != language.language())
            engine->setLocale(language);
        engine->setRate(std::log2(settings.factor(Setting::SpeechRate)));
        engine->say(text);
    });
    const auto ask = [voice, &settings] {
        if (settings.isOn(Setting::Speech))
            askScreenReaderRuns(voice, [voice](bool runs) { voice->setScreenReaderRuns(runs); });
    };
    ask();
    QObject::connect(&settings, &Settings::changed, voice, ask);
    QObject::connect(qApp, &QGuiApplication::applicationStateChanged, voice, ask);
}
#endif

} // namespace

KeepAwake::KeepAwake(const Gamepad& gamepad, const Inhibit& inhibit,
                     std::chrono::milliseconds patience)
{
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(patience);
    m_idleTimer.callOnTimeout([this] { m_inhibitor.reset(); });
    QObject::connect(&gamepad, &Gamepad::used, &m_idleTimer, [this, inhibit] {
        if (!m_inhibitor)
            m_inhibitor = inhibit();
        m_idleTimer.start();
    });
}

Devices::Devices(MainWindow& window)
    : m_keepAwake(window.controls().gamepad(), inhibitScreenSaver)
#ifdef RAYMAZE_HAS_SOUND
    , m_speaker(window.mixer())
#endif
{
#ifdef RAYMAZE_HAS_SPEECH
    addVoice(*this, window);
#endif
    // Looking for devices can take a while.
    [[maybe_unused]] constexpr std::chrono::milliseconds afterFirstFrame(600);
#ifdef RAYMAZE_HAS_SOUND
    QTimer::singleShot(afterFirstFrame, &m_speaker, &Speaker::prepare);
#endif
#ifdef RAYMAZE_HAS_SDL2
    QTimer::singleShot(afterFirstFrame, this,
                       [this, &window] { m_gamepads.emplace(window.controls().gamepad()); });
#endif
}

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
