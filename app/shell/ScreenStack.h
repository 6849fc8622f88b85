#pragma once

#include "app/devices/sound/Soundtrack.h"
#include "render/view/SceneView.h"

#include <QTimer>
#include <QWidget>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <optional>

class QStackedWidget;

namespace raymaze {

class Backdrop;
class SceneSource;
class Settings;

/// Says how much time a frame stands for, and when the next one is due. It reads no clock itself.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    /// Returns the time since the frame before, which is zero after a rest.
    Clock::duration beginFrame(Clock::time_point now)
    {
        const Clock::duration elapsed = now - m_lastFrame.value_or(now);
        m_lastFrame = now;
        return elapsed;
    }

    /// Marks a break, whose length is not added to the next frame.
    void rest() { m_lastFrame.reset(); }

    /// Returns when the next frame is due. It counts from the last deadline, so that a timer's
    /// whole milliseconds do not add up to a drift, but does not hurry after a late frame.
    Clock::time_point nextDeadline(Clock::time_point frameBegan, Clock::duration interval)
    {
        m_deadline = std::clamp(m_deadline + interval, frameBegan, frameBegan + interval);
        return m_deadline;
    }

private:
    std::optional<Clock::time_point> m_lastFrame;
    Clock::time_point m_deadline;
};

/// The window's content: one 3D view, one screen on top of it, and the loop that draws frames.
///
/// MainWindow owns the stack for its whole life. The stack owns the view, every screen, and the
/// menus' backdrop. What fills the view is always one of those, so it cannot go before the stack
/// does.
class ScreenStack : public QWidget {
    Q_OBJECT

public:
    ScreenStack(const Settings& settings, QWidget* parent);
    ~ScreenStack() override;

    /// Must be called once, before anything is shown.
    void createView(RendererKind renderer);

    /// Takes ownership.
    void addScreen(QWidget* screen);
    QWidget* currentScreen() const;

    /// Shows a screen in front of the menus' backdrop.
    void showMenu(QWidget* screen);
    /// Shows a screen that fills the 3D view itself.
    template <std::derived_from<SceneSource> Screen>
    void showGame(Screen* screen)
    {
        clearView();
        setSource(screen);
        showScreen(screen);
    }
    /// Shows a screen in front of whatever the 3D view shows now.
    void showScreen(QWidget* screen);
    /// Frees the view's scene. Call it before loading a game, so that two sets of textures are
    /// never in memory together.
    void clearView();

    /// Draws a frame soon, and goes on drawing if the source has begun to move.
    void wake();
    Soundtrack soundtrack() const;

signals:
    void frameDrawn();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using Clock = FramePacer::Clock;

    void setSource(SceneSource* source);
    void placeView();
    void drawFrame();
    Clock::duration frameInterval() const;

    const Settings& m_settings;
    SceneView* m_view = nullptr;
    QStackedWidget* m_screens;
    std::unique_ptr<Backdrop> m_backdrop;
    SceneSource* m_source = nullptr;
    QTimer m_frameTimer;
    FramePacer m_pacer;
};

} // namespace raymaze
