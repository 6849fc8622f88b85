#include "tests/bench/Allocations.h"

#include <atomic>
#include <cstdlib>

namespace {

std::atomic<int> allocations = 0;

} // namespace

#if defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__)

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming,
// *-inconsistent-declaration-parameter-name)
extern "C" void* __libc_malloc(std::size_t size);

extern "C" void* malloc(std::size_t size) noexcept
{
    allocations.fetch_add(1, std::memory_order_relaxed);
    return __libc_malloc(size);
}
// NOLINTEND(*-reserved-identifier, *-identifier-naming, *-inconsistent-declaration-parameter-name)

#else

void* operator new(std::size_t size)
{
    allocations.fetch_add(1, std::memory_order_relaxed);
    return std::malloc(size);
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}

#endif

int raymaze::bench::allocationsDuring(const std::function<void()>& work)
{
    const int before = allocations;
    work();
    return allocations - before;
}
