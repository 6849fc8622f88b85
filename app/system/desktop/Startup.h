#pragma once

#include <QByteArrayView>
#include <QCoreApplication>
#include <QFileOpenEvent>

#include <algorithm>
#include <functional>

namespace raymaze {

/// Returns whether a window can be shown. Ask first, because QApplication aborts if none can.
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

/// Reports the files that macOS asks the program to open. It hands over a double-clicked file by an
/// event, and not on the command line.
class FileOpenEvents : public QObject {
public:
    explicit FileOpenEvents(std::function<void(const QString&)> open) : m_open(std::move(open))
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_open(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    std::function<void(const QString&)> m_open;
};

/// Attaches the streams that are not redirected to the console of the shell that started the
/// program. On Windows a program with a window has no console, so --help and errors would go
/// nowhere. Defined only on Windows.
void joinParentConsole();

} // namespace raymaze
