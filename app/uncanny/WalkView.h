#pragma once

#include <QCoreApplication>

#include <chrono>
#include <memory>

namespace raymaze {

class BoardArea;
class BoardSession;
class BoardWalk;
class Controls;
class Mixer;
struct Scene;

/// A board in the first person: the steering, the mouse and the frames of the walk in its area.
class WalkView {
    Q_DECLARE_TR_FUNCTIONS(WalkView)

public:
    WalkView(BoardSession& session, Controls& controls, Mixer& mixer, BoardArea& area);
    ~WalkView();
    Q_DISABLE_COPY_MOVE(WalkView)

    void setWalking(bool isWalking);
    /// Forgets what was pressed or moved while the board was hidden.
    void resetSteering();
    void dropTextures();
    /// Only while walking.
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed, bool showsNumbers);

private:
    /// Stands still while the keyboard is in the notes or the coach.
    class FocusedSteering;

    QString caption() const;

    BoardSession& m_session;
    Controls& m_controls;
    Mixer& m_mixer;
    BoardArea& m_area;
    std::unique_ptr<FocusedSteering> m_steering;
    std::unique_ptr<BoardWalk> m_walk;
};

} // namespace raymaze
