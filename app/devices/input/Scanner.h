#pragma once

#include "app/profile/settings/Actions.h"

#include <QTimer>

class QKeyEvent;

namespace raymaze {

class Controls;
class ScanStrip;

/// Keeps the scan from offering a control that leads where it cannot follow.
void leaveOutOfScan(QWidget& control);

/// Lets a player with one or two switches work a window and its dialogs. It offers each control of
/// a menu, or each action of a game, in turn. One switch chooses, and a clock or a second switch
/// moves on.
class Scanner : public QObject {
    Q_OBJECT

public:
    /// The window must take ownership of strip().
    Scanner(QWidget& window, Controls& controls);

    ScanStrip* strip() const { return m_strip; }
    /// Offers the next control or action.
    void advance();

signals:
    /// A switch has been held down to ask for scanning with one switch.
    void wanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isInFront() const;
    bool isScanning() const;
    bool mayHoldToScan() const;
    bool handle(const QKeyEvent& event);
    void pressSwitch(bool isSecond);
    void choose();
    void beginAtFocus();
    QString nameOf(Action action) const;
    /// Shows what is offered, and gives the player the full time for it.
    void offer();

    QWidget& m_window;
    Controls& m_controls;
    ScanStrip* m_strip;
    QTimer m_clock;
    int m_action = 0;
    /// The timestamps of the events of the switch that is down, and of the last release.
    std::optional<quint64> m_heldSince;
    std::optional<quint64> m_releasedAt;
};

} // namespace raymaze
