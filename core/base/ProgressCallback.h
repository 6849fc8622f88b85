#pragma once

#include <functional>

namespace raymaze {

/// Long work reports how many per cent of it are done, and stops if the answer is false.
using ProgressCallback = std::function<bool(int percentDone)>;

/// Reports so many steps of the work as done. Without a callback the work always goes on.
inline bool mayGoOn(const ProgressCallback& reportProgress, std::size_t stepsDone,
                    std::size_t steps)
{
    return !reportProgress || reportProgress(int(100 * stepsDone / steps));
}

} // namespace raymaze
