#include "app/platform/ScreenSaver.h"

#include <QtGlobal>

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

std::unique_ptr<ScreenSaverInhibitor> inhibitScreenSaver()
{
    return std::make_unique<ExecutionState>();
}

} // namespace raymaze
