#pragma once

#include "core/course/Records.h"

#include <QCoreApplication>
#include <QWidget>

#include <optional>

class QLabel;

namespace raymaze {

class GameHud;
class PlanView;
class Readout;
class Session;
class Settings;
class TouchControls;
struct Camera;
struct Moment;

/// What lies over the view during one attempt, with either renderer.
class Hud : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    /// It must not outlive the session's game. It keeps clear of the touch controls' buttons.
    Hud(const Session& session, std::optional<Record> best, const Settings& settings,
        TouchControls& touch);

    void refresh(const Camera& camera, const Moment& moment, const QStringList& captions);
    /// Shows a line for a few seconds of the game's time. Returns whether it is news.
    bool say(const QString& text);
    void setMapShown(bool isShown);
    void arrange();

protected:
    bool event(QEvent* event) override;

private:
    void placeText(QLabel& label, int middle, int widest) const;

    const Session& m_session;
    TouchControls& m_touch;
    Readout* m_course;
    Readout* m_time;
    Readout* m_best;
    QLabel* m_message;
    QLabel* m_captions;
    PlanView* m_map;
    std::vector<GameHud*> m_gameParts;
    int m_messageEndTick = 0;
};

} // namespace raymaze
