#pragma once

#include <QByteArray>

namespace raymaze {

/// Call first in main(). MinGW frees a thread's thread_local objects before it destroys them (GCC
/// bug 83562). Qt keeps one for compiled regular expressions, so a thread that had matched one
/// could crash as it ended. This has Qt interpret them instead.
inline void avoidMinGwThreadCrash()
{
#ifdef __MINGW32__
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}

} // namespace raymaze
