#pragma once

#include "app/widgets/Panel.h"

namespace raymaze {

class Session;

/// What a player reads before the clock starts: the course, its goal and the controls.
class StartPanel : public Panel {
    Q_OBJECT

public:
    StartPanel(const Session& session, const QString& best);

signals:
    void startRequested();
    void helpRequested();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addControls();
};

} // namespace raymaze
