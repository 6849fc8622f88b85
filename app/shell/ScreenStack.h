#pragma once

#include "render/view/SceneView.h"

#include <QTimer>
#include <QWidget>

class QStackedWidget;

namespace raymaze {

class SceneSource;
class Settings;

/// The window's content: one 3D view, one screen on top of it, and the loop that draws frames.
class ScreenStack : public QWidget {
    Q_OBJECT

public:
    ScreenStack(const Settings& settings, RendererKind renderer, QWidget* parent);

    void addScreen(QWidget* screen);
    void showScreen(QWidget* screen);
    QWidget* currentScreen() const;

    void setSource(SceneSource* source);
    /// Draws a frame soon, and goes on drawing if the source has begun to move.
    void wake();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using Clock = std::chrono::steady_clock;

    void placeView();
    void drawFrame();
    Clock::duration frameInterval() const;

    const Settings& m_settings;
    SceneView* m_view;
    QStackedWidget* m_screens;
    SceneSource* m_source = nullptr;
    QTimer m_frameTimer;
    std::optional<Clock::time_point> m_lastFrame;
    Clock::time_point m_frameDue;
};

} // namespace raymaze
