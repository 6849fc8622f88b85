#pragma once

#include "core/wording/Translations.h"

#include <QFrame>

#include <array>
#include <vector>

namespace raymaze {

class MenuButton;
class Settings;

/// Returns a text for each of the values, such as the choices of a ChoiceRow.
template <typename Value, std::size_t Count>
std::vector<LiveText> liveNames(const std::array<Value, Count>& values, QString (*nameOf)(Value))
{
    std::vector<LiveText> names;
    names.reserve(Count);
    for (const Value value : values)
        names.emplace_back([nameOf, value] { return nameOf(value); });
    return names;
}

/// Buttons side by side, of which at most one is chosen. It is a frame, whose name screen readers
/// say.
class ChoiceRow : public QFrame {
    Q_OBJECT

public:
    ChoiceRow(const LiveText& name, const std::vector<LiveText>& choices);

    /// -1 for none. Setting it sends no signal.
    int current() const { return m_current; }
    void setCurrent(int index);

    MenuButton* button(int index) const;

    /// One above the other, if they do not fit side by side in that width.
    void fitTo(int width);

signals:
    void chosen(int index);

private:
    int m_current = -1;
};

/// Easy, Normal and Hard. A choice is stored as the player's usual one before anyone else hears of
/// it.
class DifficultyRow : public ChoiceRow {
    Q_OBJECT

public:
    explicit DifficultyRow(Settings& settings);
    /// The choice is not remembered.
    DifficultyRow();
};

} // namespace raymaze
