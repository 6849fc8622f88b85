#pragma once

#include <QWidget>

class QSlider;

namespace raymaze {

class MenuButton;

/// Pause, seek bar and speed, under a run that is being watched.
class WatchBar : public QWidget {
    Q_OBJECT

public:
    explicit WatchBar(int ticks);

    bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool isPlaying);
    /// Returns whether the run is playing and the seek bar's handle is not being held.
    bool letsTimeRun() const;
    double speed() const;
    void showTick(int tick);

signals:
    void changed();
    void sought(int tick);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void setSpeed(int index);

    MenuButton* m_pause;
    QSlider* m_place;
    MenuButton* m_speed;
    bool m_isPlaying = false;
    int m_speedIndex = 0;
};

} // namespace raymaze
