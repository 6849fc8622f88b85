#pragma once

#include <QComboBox>

#include <chrono>
#include <functional>

class QAbstractItemView;

namespace raymaze {

/// Has a screen reader say something, without cutting off what was announced before. The text is
/// dropped if the widget's window is not the active one, or if the focus moves first.
void announce(QWidget& source, const QString& text);
/// Does the same for a text that cannot wait, and cuts off what is being said.
void announceAtOnce(QWidget& source, const QString& text);

using SpeechListener = std::function<void(std::chrono::milliseconds)>;
/// Tells `listen` for about how long each announcement is spoken, while `context` lives.
void setSpeechListener(const QObject* context, SpeechListener listen);

/// Says a text in place of a screen reader, and returns for about how long.
using OwnVoice = std::function<std::chrono::milliseconds(const QString&)>;
/// A null voice hands the announcements back to the screen reader.
void setOwnVoice(OwnVoice voice);
/// Estimates how long a text takes at the usual rate, up to a few seconds.
std::chrono::milliseconds timeToSay(const QString& text);

/// Announces a list's current row when it gets the focus. Orca often names only the list.
void speakRowOnFocus(QAbstractItemView& list);

/// Lets the next announcement be spoken at once. Call it when the player acts by a device that Qt
/// knows nothing of, such as a gamepad.
void stopWaitingForSpeech();

/// A combo box that tells a screen reader its value. Under Orca, Qt's own says only its label, and
/// nothing when an arrow key changes it.
class ComboBox : public QComboBox {
public:
    ComboBox();

    /// Sets the items. It changes only what differs, so it may be called while the list is in use.
    void setItems(const QStringList& texts, int current);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString m_valueInDescription;
};

} // namespace raymaze
