#pragma once

#include <QFuture>

class QWidget;

namespace raymaze {

/// Keeps the window painted until the work has finished, under a progress dialog if that takes a
/// while. If the user cancels, it cancels the work and returns false.
bool waitWithProgress(QWidget* parent, const QString& text, const QFuture<void>& work);

} // namespace raymaze
