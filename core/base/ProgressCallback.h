#pragma once

#include <functional>

namespace raymaze {

/// Long work calls this with the percentage that is done, and stops if it returns false.
using ProgressCallback = std::function<bool(int percentDone)>;

/// Reports progress, and returns whether to continue. Without a callback the work always does.
inline bool mayGoOn(const ProgressCallback& reportProgress, std::size_t stepsDone,
                    std::size_t steps)
{
    return !reportProgress || reportProgress(int(100 * stepsDone / steps));
}

} // namespace raymaze
