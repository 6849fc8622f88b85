#pragma once

#include <QStringList>

class QWidget;

namespace raymaze::test {

/// One line for each visible widget and each action, with its texts, its font, its colours and its
/// place. Every digit in a text counts as 0, because clocks run on.
QStringList contentsOf(const QWidget& window);

} // namespace raymaze::test
