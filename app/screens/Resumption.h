#pragma once

#include "app/play/OpenRequest.h"
#include "core/wording/LiveText.h"

namespace raymaze {

struct Profile;

/// Where Continue leads: to what the player has left unfinished, or else to what follows it.
struct Resumption {
    static std::optional<Resumption> of(Profile& profile);

    LiveText description;
    OpenRequest request;
};

} // namespace raymaze
