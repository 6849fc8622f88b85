#pragma once

#include <QStringView>

#include <cstdint>
#include <optional>

namespace raymaze {

/// Works out whole numbers from 0 to 2^64 - 1 exactly, which a 4x4 code needs and a pocket
/// calculator cannot do. It knows + - * / mod ^ and brackets; / rounds down.
/// Gives nothing for any other text, or if a result is out of that range.
std::optional<std::uint64_t> calculate(QStringView expression);

} // namespace raymaze
