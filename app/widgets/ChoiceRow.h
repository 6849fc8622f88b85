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

/// A row of buttons, of which at most one is chosen. It is a QFrame so that screen readers say its
/// name.
class ChoiceRow : public QFrame {
    Q_OBJECT

public:
    ChoiceRow(const LiveText& name, const std::vector<LiveText>& choices);

    /// Returns the chosen index, or -1 if there is none.
    int current() const { return m_current; }
    /// Chooses a button without sending chosen().
    void setCurrent(int index);

    MenuButton* button(int index) const;

    /// Stacks the buttons one above the other if they do not fit side by side in that width.
    void fitTo(int width);

signals:
    void chosen(int index);

private:
    int m_current = -1;
};

/// The choice between Easy, Normal and Hard.
class DifficultyRow : public ChoiceRow {
    Q_OBJECT

public:
    /// Stores each choice in the settings, before any other receiver of chosen() hears of it.
    explicit DifficultyRow(Settings& settings);
    /// Makes a row whose choice is not stored.
    DifficultyRow();
};

} // namespace raymaze
