#pragma once

#include <QString>

#include <map>

namespace raymaze::fuzz {

/// Reads a text, and takes what loads on as the game would: through validation, a few ticks and a
/// frame. Returns false if writing it and reading it again gives something else.
using Reader = bool (*)(const QByteArray& bytes);

/// By the name of their folder in tests/data/fuzz.
const std::map<QString, Reader>& readers();

} // namespace raymaze::fuzz
