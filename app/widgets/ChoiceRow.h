#pragma once

#include "core/wording/LiveText.h"

#include <QWidget>

namespace raymaze {

/// Buttons side by side, of which at most one is chosen.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    ChoiceRow(const LiveText& name, const std::vector<LiveText>& choices);

    /// -1 for none. Setting it sends no signal.
    int current() const { return m_current; }
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    int m_current = -1;
};

} // namespace raymaze
