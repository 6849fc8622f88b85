#include "app/system/desktop/Startup.h"

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace raymaze {

void joinParentConsole()
{
    const bool lacksOutput = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN;
    const bool lacksMessages = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    // It is opened for reading too, or GetConsoleMode() could not tell that it is a console.
    const int console = _open("CONOUT$", _O_RDWR);
    if (console < 0)
        return;
    if (lacksOutput)
        _dup2(console, 1);
    if (lacksMessages)
        _dup2(console, 2);
}

} // namespace raymaze
