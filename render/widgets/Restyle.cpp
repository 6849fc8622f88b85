#include "render/widgets/Restyle.h"

#include <QEvent>
#include <QWidget>

namespace raymaze {

namespace {

bool isLanguageChange(QEvent::Type type)
{
    return type == QEvent::LanguageChange;
}

// A widget with a font of its own, or under a style sheet, may get only the StyleChange.
bool isLookChange(QEvent::Type type)
{
    return type == QEvent::FontChange || type == QEvent::PaletteChange ||
           type == QEvent::StyleChange;
}

bool isRestyle(QEvent::Type type)
{
    return isLanguageChange(type) || isLookChange(type);
}

class ChangeWatcher : public QObject {
public:
    enum class Timing { AtOnce, Queued };

    /// The watched object owns the watcher. The update is called by the given type of connection.
    ChangeWatcher(QObject* watched, bool (*isChange)(QEvent::Type), Timing timing,
                  std::function<void()> update)
        : QObject(watched), m_isChange(isChange), m_timing(timing), m_update(std::move(update))
    {
        watched->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (m_isUpdating || !m_isChange(event->type()))
            return false;
        m_isUpdating = true;
        if (m_timing == Timing::AtOnce)
            update();
        else
            QMetaObject::invokeMethod(this, &ChangeWatcher::update, Qt::QueuedConnection);
        return false;
    }

private:
    void update()
    {
        m_update();
        m_isUpdating = false;
    }

    bool (*m_isChange)(QEvent::Type);
    Timing m_timing;
    std::function<void()> m_update;
    /// True while an update runs or is queued. An update that sets a font causes a change of its
    /// own.
    bool m_isUpdating = false;
};

} // namespace

void onLanguageChange(QObject* object, std::function<void()> update)
{
    new ChangeWatcher(object, isLanguageChange, ChangeWatcher::Timing::AtOnce, std::move(update));
}

void followLanguage(QObject* object, const std::function<void()>& update)
{
    update();
    onLanguageChange(object, update);
}

void followLook(QWidget* widget, const std::function<void()>& update)
{
    update();
    new ChangeWatcher(widget, isLookChange, ChangeWatcher::Timing::AtOnce, update);
}

void afterRestyle(QWidget* widget, std::function<void()> arrange)
{
    new ChangeWatcher(widget, isRestyle, ChangeWatcher::Timing::Queued, std::move(arrange));
}

} // namespace raymaze
