#pragma once

#include "app/widgets/Panel.h"

#include <QImage>

namespace raymaze {

class Session;
struct Scene;

/// The pause menu, on a veil: the clock stands still, so the maze must not be readable.
class PausePanel : public Panel {
    Q_OBJECT

public:
    PausePanel(const Session& session, const Scene& scene);

signals:
    void resumeRequested();
    void restartRequested();
    void settingsRequested();
    void helpRequested();
    void menuRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QImage m_veil;
};

} // namespace raymaze
