#pragma once

#include <functional>

class QObject;

namespace raymaze {

/// Asks the desktop whether its user wants less motion. The answer may come later, or never,
/// and does not come once the context has gone.
void askSystemReducesMotion(QObject* context, const std::function<void(bool)>& answer);

} // namespace raymaze
