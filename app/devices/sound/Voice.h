#pragma once

#include <QPointer>
#include <QTimer>

class QWidget;

namespace raymaze {

class Settings;

/// Stands in for a screen reader, for players who have none: it reads out the control that has the
/// focus, each change of its value, and all that is announced.
class Voice : public QObject {
    Q_OBJECT

public:
    explicit Voice(const Settings& settings);
    ~Voice() override;

    /// The voice is silent while one runs.
    void setScreenReaderRuns(bool runs);
    /// Announces what has changed about the focus. It calls this by itself several times a second,
    /// because Qt reports changes only to a real screen reader.
    void readFocus();

signals:
    /// Asks for a text to be said, which cuts off the one before.
    void spoke(const QString& text);

private:
    void followSettings();
    static QString valueOf(QWidget& control);

    const Settings& m_settings;
    bool m_screenReaderRuns = false;
    QTimer m_timer;
    QPointer<QWidget> m_control;
    QString m_value;
    QString m_surroundings;
};

} // namespace raymaze
