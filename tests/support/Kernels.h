#pragma once

#include "render/cpu/HighwayTargets.h"
#include "render/cpu/Kernel.h"

#include <vector>

#ifdef RAYMAZE_HAS_HIGHWAY
#include <hwy/targets.h>
#endif

namespace raymaze::test {

/// Returns the kernel of each instruction set that this processor has, with the fastest first.
inline std::vector<const Kernel*> supportedKernels()
{
    std::vector<const Kernel*> kernels;
#ifdef RAYMAZE_HAS_HIGHWAY
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        kernels.push_back(&fastestKernel());
    }
    hwy::SetSupportedTargetsForTest(0);
    std::erase(kernels, &plainKernel());
#endif
    kernels.push_back(&plainKernel());
    return kernels;
}

/// Returns the kernel that this processor would get if it lacked AVX2.
inline const Kernel& kernelWithoutAvx2()
{
#ifdef RAYMAZE_HAS_HIGHWAY
    if ((hwy::SupportedTargets() & HWY_AVX2) != 0)
        return *supportedKernels().at(1);
#endif
    return fastestKernel();
}

} // namespace raymaze::test
