#pragma once

#include <QCoreApplication>
#include <QFileOpenEvent>

#include <functional>

namespace raymaze {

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

} // namespace raymaze
