#pragma once

#include <QByteArray>

namespace raymaze {

/// The clipboard as a file would hold it: its text or, if it has none, its picture.
QByteArray clipboardBytes();

} // namespace raymaze
