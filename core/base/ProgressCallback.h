#pragma once

#include <functional>

namespace raymaze {

/// Long work reports how many per cent of it are done, and stops if the answer is false.
using ProgressCallback = std::function<bool(int percentDone)>;

} // namespace raymaze
