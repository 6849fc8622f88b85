#pragma once

#include "app/widgets/Panel.h"

namespace raymaze {

class Tape;
struct Course;

/// What a run achieves when it is played again, and what can be done with it.
class RunPanel : public Panel {
    Q_OBJECT

public:
    /// The tape must outlive it.
    RunPanel(const Tape& tape, const Course& course);

signals:
    void watchRequested();
    void raceRequested();

private:
    static QString remarks(const Tape& tape);
};

} // namespace raymaze
