#pragma once

#include <QStringList>

class QMimeData;

namespace raymaze {

/// Returns the clipboard as a file would hold it: its text or, if it has none, its picture.
QByteArray clipboardBytes();

/// Returns the files that are dragged, or were copied, from a file manager.
QStringList localFilesIn(const QMimeData* data);
QStringList clipboardFiles();

} // namespace raymaze
