#pragma once

#include "app/games/maze/Session.h"
#include "core/course/Course.h"
#include "core/wording/Translations.h"

#include <QCoreApplication>
#include <QWidget>

#include <optional>

class QLabel;

namespace raymaze {

class GameHud;
class LiveLabel;
class MazeGame;
class OverheadView;
class PlanView;
class Readout;
class Settings;
class TouchControls;
class Vignette;
struct Camera;
struct FrameTime;

/// Everything that is drawn over the 3D view during one attempt, including the view from above.
class Hud : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    /// It must not outlive the game. It keeps clear of the touch controls' buttons, if there are
    /// any.
    Hud(const MazeGame& game, const Course& course, const Settings& settings, TouchControls* touch);

    void setBest(std::optional<Record> best, bool isFriendsResult);
    void setAssisted(bool isAssisted);
    /// Shows how far behind the ghost the player was at the latest door.
    void setSplit(qint64 hundredthsBehind);
    void refresh(const Camera& camera, const FrameTime& moment, const QStringList& captions,
                 Guidance guidance = {});
    /// While this is true, the 3D view is hidden and need not be drawn.
    bool showsViewFromAbove() const;
    /// Shows a message for a few seconds of the game's time. Returns false if it was already
    /// showing.
    bool say(const LiveText& text);
    void setMapShown(bool isShown);
    /// They must outlive the HUD.
    void showMarkers(const MapMarkers& markers);
    void arrange();

protected:
    bool event(QEvent* event) override;

private:
    /// Returns the size of the game's own parts when they are stacked in one corner.
    QSize cornerSize() const;
    void placeGameParts(QPoint corner);
    /// Puts the game's top part into the gap in the top row, or else below that. Returns where
    /// there is room again.
    int placeTopPart(const QRect& gap, int widest);
    void followSettings();
    void showReadouts();
    void showFacedText();
    void placeText(QLabel& label, int middle, int widest) const;

    const MazeGame& m_game;
    const Settings& m_settings;
    TouchControls* m_touch;
    Course m_course;
    std::optional<Record> m_bestRecord;
    bool m_isBestAFriends = false;
    bool m_isAssisted = false;
    bool m_hasBest = false;
    bool m_hasSplit = false;
    qint64 m_hundredthsBehind = 0;
    OverheadView* m_overhead;
    Vignette* m_vignette;
    QWidget* m_dot = nullptr;
    Readout* m_title;
    Readout* m_time;
    Readout* m_best;
    Readout* m_split;
    LiveLabel* m_message;
    QLabel* m_captions;
    /// The text of the sign or the picture that the player faces.
    LiveLabel* m_signText;
    std::optional<Square> m_signShown;
    PlanView* m_map;
    std::vector<GameHud*> m_gameParts;
    int m_messageEndTick = 0;
};

} // namespace raymaze
