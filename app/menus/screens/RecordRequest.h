#pragma once

#include "app/games/common/OpenRequest.h"

class QWidget;

namespace raymaze {

struct Profile;

/// Returns the request that plays a record's game again, or a new one of its kind. Returns nothing
/// if the player cancels, or after saying that the game is gone.
std::optional<OpenRequest> requestOfRecord(const QString& name, Profile& profile, QWidget& window);

} // namespace raymaze
