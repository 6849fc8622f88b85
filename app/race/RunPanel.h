#pragma once

#include "app/widgets/Panel.h"

namespace raymaze {

class Replay;
struct Course;

/// What a run achieves when it is played again, and what can be done with it.
class RunPanel : public Panel {
    Q_OBJECT

public:
    /// The replay must outlive it.
    RunPanel(const Replay& replay, const Course& course);

signals:
    void watchRequested();
    void raceRequested();

private:
    static QString remarks(const Replay& replay);
};

} // namespace raymaze
