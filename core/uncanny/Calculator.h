#pragma once

#include <QStringView>

#include <cstdint>
#include <optional>

namespace raymaze {

/// Calculates exactly with whole numbers from 0 to 2^64 - 1, which a 4x4 code needs and a pocket
/// calculator cannot do. It knows + - * / mod ^ and brackets, and / rounds down. Returns nothing
/// for any other text, or if a result is out of range.
std::optional<std::uint64_t> calculate(QStringView expression);

} // namespace raymaze
