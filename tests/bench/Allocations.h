#pragma once

#include <functional>

namespace raymaze::bench {

/// On any thread. With GCC and glibc this counts every malloc, and elsewhere only `new`.
int allocationsDuring(const std::function<void()>& work);

} // namespace raymaze::bench
