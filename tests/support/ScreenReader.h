#pragma once

#include "render/widgets/Speech.h"

#include <QAccessible>
#include <QApplication>
#include <QPointer>

#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace raymaze::test {

/// Stands in for a screen reader while it lives. Like Orca, it speaks only for a new focus and for
/// an announcement.
class ScreenReader {
public:
    ScreenReader()
    {
        platform().setActive(true);
        QAccessible::installUpdateHandler(hear);
        spoken().clear();
    }

    ~ScreenReader()
    {
        QAccessible::installUpdateHandler(nullptr);
        platform().setActive(false);
    }

    Q_DISABLE_COPY_MOVE(ScreenReader)

    /// What was spoken since the last call, with a line for each utterance.
    static QString heard()
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        stopWaitingForSpeech();
        return std::exchange(spoken(), {}).join(u'\n');
    }

    /// Where the reader believes the focus to be.
    static QPointer<QObject>& focus()
    {
        static QPointer<QObject> object;
        return object;
    }

private:
    static QStringList& spoken()
    {
        static QStringList utterances;
        return utterances;
    }

    static QPlatformAccessibility& platform()
    {
        return *QGuiApplicationPrivate::platformIntegration()->accessibility();
    }

    static void hear(QAccessibleEvent* event)
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            spoken() << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
#endif
        if (event->type() != QAccessible::Focus || event->object() == focus())
            return;
        focus() = event->object();
        const QAccessibleInterface* part = event->accessibleInterface();
        // Orca takes what its parent does not list for dead.
        if (part->parent()->indexOfChild(part) < 0)
            return;
        spoken() << (part->text(QAccessible::Name) + u' ' + part->text(QAccessible::Description))
                        .trimmed();
    }
};

} // namespace raymaze::test
