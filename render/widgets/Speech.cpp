#include "render/widgets/Speech.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QSplitter>
#include <QTimer>
#include <QWidget>

namespace raymaze {
namespace {

using namespace std::chrono_literals;

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

/// Has the screen reader say a text, and returns how long the next one has to wait. The reader
/// queues these events by itself.
std::chrono::milliseconds handToReader(QWidget& focused, const QString& text)
{
    QAccessibleAnnouncementEvent event(&focused, text);
    QAccessible::updateAccessibility(&event);
    return 0ms;
}

#else

/// Returns whether a widget's parent shows it to a screen reader. Some containers, such as a stack
/// of pages, show a reader only the children that they manage. Orca takes any other child for a
/// dead one.
bool isListedByItsParent(QWidget& widget)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&widget);
    return accessible->parent()->indexOfChild(accessible) >= 0;
}

/// Has the screen reader say a text, and returns how long the next one has to wait. Of the events
/// that this Qt has, Orca speaks only that of a new focus, which cuts off whatever it was saying.
std::chrono::milliseconds handToReader(QWidget& focused, const QString& text)
{
    // The focus has to be on another object than last time. It is a plain widget, or Orca would add
    // its role. It stands beside the real focus, or Orca would name the surroundings again
    // afterwards.
    static QPointer<QWidget> carrier;
    if (carrier)
        carrier->deleteLater();
    carrier = new QWidget(&focused);
    for (QWidget* parent = &focused; !parent->isWindow();) {
        parent = parent->parentWidget();
        // A splitter would make a pane of it.
        if (qobject_cast<QSplitter*>(parent))
            continue;
        carrier->setParent(parent);
        if (isListedByItsParent(*carrier))
            break;
    }
    carrier->resize(0, 0);
    carrier->show();
    carrier->setAccessibleName(text);
    QAccessibleEvent event(carrier, QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
    return timeToSay(text);
}

#endif

/// Joins the texts that come together into one, and holds back those that come too soon.
class Announcer : public QObject {
public:
    static Announcer& instance()
    {
        static QPointer<Announcer> only;
        if (!only)
            only = new Announcer;
        return *only;
    }

    void add(const QString& text, bool isUrgent = false)
    {
        // A full stop makes the reader pause between two texts.
        const QString sentence = text.back().isPunct() ? text : text + u'.';
        if (!m_waiting.contains(sentence))
            m_waiting.insert(isUrgent ? 0 : m_waiting.size(), sentence);
        if (isUrgent)
            m_speaking = {};
        m_timer.start(int(m_speaking.remainingTime()));
    }

    void stopWaiting()
    {
        m_speaking = {};
        if (m_timer.isActive())
            m_timer.start(0);
    }

    void setVoice(OwnVoice voice) { m_voice = std::move(voice); }
    bool isHeard() const { return m_voice || QAccessible::isActive(); }

    void setListener(const QObject* context, SpeechListener listen)
    {
        m_listenersContext = context;
        m_listen = std::move(listen);
    }

protected:
    // A key press silences the reader anyway, so the next text need not wait.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress)
            stopWaiting();
        return false;
    }

private:
    Announcer() : QObject(qApp)
    {
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout(this, [this] { speak(); });
        qApp->installEventFilter(this);
        connect(qApp, &QApplication::focusChanged, this, [this] { m_waiting.clear(); });
    }

    void speak()
    {
        if (QWidget* focused = QApplication::focusWidget(); focused && !m_waiting.isEmpty()) {
            const QString text = m_waiting.join(u' ');
            m_speaking.setRemainingTime(m_voice ? m_voice(text) : handToReader(*focused, text));
            if (m_listenersContext)
                m_listen(timeToSay(text));
        }
        m_waiting.clear();
    }

    QStringList m_waiting;
    QTimer m_timer;
    QDeadlineTimer m_speaking;
    QPointer<const QObject> m_listenersContext;
    SpeechListener m_listen;
    OwnVoice m_voice;
};

} // namespace

std::chrono::milliseconds timeToSay(const QString& text)
{
    constexpr auto timeForACharacter = 60ms;
    return std::min<std::chrono::milliseconds>(text.size() * timeForACharacter, 5s);
}

void setOwnVoice(OwnVoice voice)
{
    Announcer::instance().setVoice(std::move(voice));
}

void announce(QWidget& source, const QString& text)
{
    if (Announcer::instance().isHeard() && source.isActiveWindow() && !text.isEmpty())
        Announcer::instance().add(text);
}

void announceAtOnce(QWidget& source, const QString& text)
{
    if (Announcer::instance().isHeard() && source.isActiveWindow() && !text.isEmpty())
        Announcer::instance().add(text, true);
}

void setSpeechListener(const QObject* context, SpeechListener listen)
{
    Announcer::instance().setListener(context, std::move(listen));
}

void speakRowOnFocus(QAbstractItemView& list)
{
    QObject::connect(
        qApp, &QApplication::focusChanged, &list,
        [&list] {
            if (list.hasFocus() && list.currentIndex().isValid())
                announce(
                    list,
                    list.currentIndex().siblingAtColumn(0).data(Qt::AccessibleTextRole).toString());
        },
        Qt::QueuedConnection);
}

void stopWaitingForSpeech()
{
    Announcer::instance().stopWaiting();
}

ComboBox::ComboBox()
{
    connect(this, &QComboBox::activated, this, [this] { announce(*this, currentText()); });
}

void ComboBox::focusInEvent(QFocusEvent* event)
{
    if (m_valueInDescription.isEmpty()) {
        m_valueInDescription = currentText() + ". ";
        setAccessibleDescription(m_valueInDescription + accessibleDescription());
    }
    QComboBox::focusInEvent(event);
}

void ComboBox::focusOutEvent(QFocusEvent* event)
{
    if (accessibleDescription().startsWith(m_valueInDescription))
        setAccessibleDescription(accessibleDescription().mid(m_valueInDescription.size()));
    m_valueInDescription.clear();
    QComboBox::focusOutEvent(event);
}

void ComboBox::setItems(const QStringList& texts, int current)
{
    while (count() > texts.size())
        removeItem(count() - 1);
    for (int index = 0; index < count(); ++index)
        setItemText(index, texts[index]);
    addItems(texts.mid(count()));
    setCurrentIndex(current);
}

} // namespace raymaze
