#pragma once

namespace raymaze {

/// How a board is being shown.
struct BoardViewOptions {
    bool isWalking = false;
    bool showsMap = false;
    bool showsNumbers = false;
};

} // namespace raymaze
