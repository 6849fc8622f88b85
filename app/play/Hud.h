#pragma once

#include "core/course/Records.h"

#include <QCoreApplication>
#include <QWidget>

#include <optional>

class QHBoxLayout;
class QLabel;

namespace raymaze {

class GameHud;
class PlanView;
class Readout;
class Session;
struct Camera;
struct Moment;

/// What lies over the view during play, with either renderer.
class Hud : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    Hud();

    /// For each new attempt. Null lets go of the last.
    void setSession(const Session* session, std::optional<Record> best = {});
    void refresh(const Camera& camera, const Moment& moment);

    /// Shows a line for a few seconds of the game's time.
    void say(const QString& text);
    void setMapShown(bool isShown);
    bool isMapShown() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const Session* m_session = nullptr;
    Readout* m_course;
    Readout* m_time;
    Readout* m_best;
    QLabel* m_message;
    PlanView* m_map;
    QHBoxLayout* m_bottomRow;
    std::vector<GameHud*> m_gameParts;
    int m_messageEndTick = 0;
};

} // namespace raymaze
