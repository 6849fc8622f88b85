#pragma once

namespace raymaze {

/// A program with a window has no console on Windows, so --help and errors would go nowhere.
/// This takes that of the shell that started it, for the streams that are not redirected.
void joinParentConsole();

} // namespace raymaze
