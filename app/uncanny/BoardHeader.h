#pragma once

#include <QWidget>

namespace raymaze {

class BoardSession;
class Readout;

/// The figures above a board: where the player is, the start, the goal, mistakes and time.
class BoardHeader : public QWidget {
    Q_OBJECT

public:
    explicit BoardHeader(const BoardSession& session);

    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const BoardSession& m_session;
    Readout* m_here;
    Readout* m_start;
    Readout* m_mistakes;
    Readout* m_time;
};

} // namespace raymaze
