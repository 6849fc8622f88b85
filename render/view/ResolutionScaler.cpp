#include "render/view/ResolutionScaler.h"

#include <algorithm>

namespace raymaze {

void ResolutionScaler::add(std::chrono::nanoseconds took)
{
    m_times[m_count++] = took;
    if (m_count < m_times.size())
        return;
    m_count = 0;
    std::ranges::sort(m_times);
    // A single slow frame changes nothing, and the way back is narrower, so that it does not hunt.
    const int finer = m_factor - 1;
    if (m_times[m_times.size() / 2] > budget)
        m_factor = std::min(m_factor + 1, coarsest);
    else if (m_times[m_times.size() - 2] * (m_factor * m_factor) <
             budget * (finer * finer) * 8 / 10)
        m_factor = finer;
}

} // namespace raymaze
