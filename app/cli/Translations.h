#pragma once

namespace raymaze {

/// Call once the application exists. English needs it too, for its plurals.
void installTranslations();

} // namespace raymaze
