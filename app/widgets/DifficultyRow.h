#pragma once

#include "app/widgets/ChoiceRow.h"

namespace raymaze {

class Settings;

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
