#pragma once

namespace raymaze {

/// From the first call on, these hold in every window of the application:
/// - The wheel changes a list box, a number field or a slider only if that has the focus.
/// - Shortcuts work in layouts that lack their Latin letter, or need Shift for their digit.
void guardInput();

} // namespace raymaze
