#pragma once

#include <QByteArrayView>

#include <algorithm>

namespace raymaze {

/// QApplication aborts without one.
inline bool hasDisplay([[maybe_unused]] int argc, [[maybe_unused]] char** argv)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    const auto choosesPlatform = [](QByteArrayView word) { return word.endsWith("-platform"); };
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") ||
           std::any_of(argv, argv + argc, choosesPlatform);
#else
    return true;
#endif
}

} // namespace raymaze
