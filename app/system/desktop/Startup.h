#pragma once

#include <QByteArrayView>
#include <QCoreApplication>
#include <QFileOpenEvent>

#include <algorithm>
#include <functional>

namespace raymaze {

/// Whether a window can be shown. QApplication aborts if it cannot.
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

/// macOS hands over a double-clicked file by an event, and not on the command line.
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

/// A program with a window has no console on Windows, so --help and errors would go nowhere.
/// This takes that of the shell that started it, for the streams that are not redirected.
/// Defined only on Windows.
void joinParentConsole();

} // namespace raymaze
