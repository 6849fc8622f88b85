#pragma once

#include "core/maze/Theme.h"

#include <optional>

namespace raymaze {

enum class Music { Menus, House, Fight };

/// What plays on behind a screen's sounds.
struct Soundtrack {
    std::optional<Music> music;
    std::optional<Theme> ambience;

    bool operator==(const Soundtrack&) const = default;
};

} // namespace raymaze
