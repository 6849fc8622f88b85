#include "app/profile/progress/Profile.h"
#include "app/shell/Devices.h"
#include "app/shell/Launch.h"
#include "app/shell/MainWindow.h"
#include "app/system/desktop/Allocator.h"
#include "app/system/desktop/GlProbe.h"
#include "app/system/desktop/Startup.h"
#include "core/base/MinGw.h"
#include "core/wording/Translations.h"

#include <QApplication>
#include <QSurfaceFormat>

// NOLINTNEXTLINE(bugprone-exception-escape): Result is read only after it has been tested.
int main(int argc, char** argv)
{
    using namespace raymaze;

    avoidMinGwThreadCrash();
#ifdef Q_OS_WIN
    joinParentConsole();
#endif
    QSurfaceFormat::setDefaultFormat(glSurfaceFormat());
    QCoreApplication::setApplicationName("Raymaze");
    QGuiApplication::setDesktopFileName("org.raymaze.Raymaze");
    // --help and a file's errors should work without a display too.
    const bool canShowWindow = hasDisplay(argc, argv);
    const std::unique_ptr<QCoreApplication> application =
        canShowWindow ? std::make_unique<QApplication>(argc, argv)
                      : std::make_unique<QCoreApplication>(argc, argv);
    if (const auto status = answerGlProbe())
        return *status;
    installTranslations();

    // A file that is at fault ends the program before any window shows, if that is known soon.
    const std::chrono::milliseconds patience(canShowWindow ? 250 : -1);
    const auto launch =
        Launch::parse(QCoreApplication::arguments().mid(1), Console::standard(), patience);
    if (!launch)
        return int(launch.error());
    if (!canShowWindow) {
        Console::standard().say(
            Launch::tr("raymaze: There is no display. raymaze-cli works without one."));
        return int(ExitStatus::BadInput);
    }

    Profile profile(Storage::Folders::standard());
    const RendererChoice choice =
        launch->renderer.value_or(profile.settings.choice<RendererChoice>(Setting::Renderer));
    GlProbe probe;
    if (choice != RendererChoice::Cpu)
        probe.start();
    followSystemPreferences(profile.settings);

    MainWindow window(profile,
                      [&] { return chooseRenderer(choice, [&probe] { return probe.result(); }); });
    if (choice == RendererChoice::Gl && window.renderer() != RendererKind::Gl)
        Console::standard().say(
            Launch::tr("raymaze: OpenGL 3.3 is not available, so the CPU renderer is used."));
    tuneAllocatorFor(window.renderer());
    Devices devices(window);
    const FileOpenEvents fileOpenEvents(
        [&window](const QString& path) { window.files().open(path); });
    if (const std::optional<ExitStatus> status = window.begin(*launch, Console::standard()))
        return int(*status);
    return QApplication::exec();
}
