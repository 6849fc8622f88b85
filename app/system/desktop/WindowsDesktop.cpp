#include "app/system/desktop/Desktop.h"

#include <QWindow>
#include <QtGlobal>

#include <qpa/qplatformwindow_p.h>
#include <qt_windows.h>

namespace raymaze {
namespace {

class ExecutionState : public ScreenSaverInhibitor {
public:
    ExecutionState()
    {
        SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    }
    ~ExecutionState() override { SetThreadExecutionState(ES_CONTINUOUS); }
    Q_DISABLE_COPY_MOVE(ExecutionState)
};

} // namespace

void askSystemReducesMotion(QObject* /*context*/, const std::function<void(bool)>& answer)
{
    BOOL animates = TRUE;
    if (SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0))
        answer(!animates);
}

void askScreenReaderRuns(QObject* /*context*/, const std::function<void(bool)>& answer)
{
    BOOL runs = FALSE;
    if (SystemParametersInfoW(SPI_GETSCREENREADER, 0, &runs, 0))
        answer(runs);
}

std::unique_ptr<ScreenSaverInhibitor> inhibitScreenSaver()
{
    return std::make_unique<ExecutionState>();
}

void keepBorderInFullScreen(QWindow& window)
{
    if (auto* native = window.nativeInterface<QNativeInterface::Private::QWindowsWindow>())
        native->setHasBorderInFullScreen(true);
}

} // namespace raymaze
