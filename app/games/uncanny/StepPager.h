#pragma once

#include "core/wording/Translations.h"

#include <QWidget>

namespace raymaze {

class LiveLabel;
class MenuButton;

/// The buttons below an explanation that is shown a step at a time.
class StepPager : public QWidget {
    Q_OBJECT

public:
    StepPager();

    /// `step` counts from 0. The pager hides if there is only one.
    void showPlace(int step, int count);
    /// Shows only the button that leads on, with this text.
    void showOffer(const LiveText& text);

signals:
    void backRequested();
    void nextRequested();

private:
    MenuButton* m_back;
    MenuButton* m_next;
    LiveLabel* m_count;
};

} // namespace raymaze
