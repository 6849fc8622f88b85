#include "render/widgets/Restyle.h"

#include <QEvent>
#include <QWidget>

#include <algorithm>
#include <array>
#include <span>

namespace raymaze {

namespace {

constexpr std::array languageChanges{QEvent::LanguageChange};
// A widget with a font of its own, or under a style sheet, may get only the StyleChange.
constexpr std::array lookChanges{QEvent::FontChange, QEvent::PaletteChange, QEvent::StyleChange};
constexpr std::array allChanges{QEvent::LanguageChange, QEvent::FontChange, QEvent::PaletteChange,
                                QEvent::StyleChange};

/// Calls an update whenever an object gets an event of one of the given types.
class ChangeWatcher : public QObject {
public:
    /// The watched object owns the watcher. `timing` says whether the update is direct or queued.
    ChangeWatcher(QObject* watched, std::span<const QEvent::Type> changes,
                  Qt::ConnectionType timing, std::function<void()> update)
        : QObject(watched), m_changes(changes), m_timing(timing), m_update(std::move(update))
    {
        watched->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (m_isUpdating || std::ranges::count(m_changes, event->type()) == 0)
            return false;
        m_isUpdating = true;
        QMetaObject::invokeMethod(this, &ChangeWatcher::update, m_timing);
        return false;
    }

private:
    void update()
    {
        m_update();
        m_isUpdating = false;
    }

    std::span<const QEvent::Type> m_changes;
    Qt::ConnectionType m_timing;
    std::function<void()> m_update;
    /// True while an update runs or is queued. Setting a font in an update causes another change.
    bool m_isUpdating = false;
};

} // namespace

void onLanguageChange(QObject* object, std::function<void()> update)
{
    new ChangeWatcher(object, languageChanges, Qt::DirectConnection, std::move(update));
}

void followLanguage(QObject* object, const std::function<void()>& update)
{
    update();
    onLanguageChange(object, update);
}

void followLook(QWidget* widget, const std::function<void()>& update)
{
    update();
    new ChangeWatcher(widget, lookChanges, Qt::DirectConnection, update);
}

void afterRestyle(QWidget* widget, std::function<void()> arrange)
{
    new ChangeWatcher(widget, allChanges, Qt::QueuedConnection, std::move(arrange));
}

} // namespace raymaze
