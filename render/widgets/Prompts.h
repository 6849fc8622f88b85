#pragma once

#include <QStringList>

#include <optional>

class QFontMetrics;
class QMessageBox;
class QWidget;

namespace raymaze {

/// A message box that shows its text as it is, never as markup.
QMessageBox& showWarning(QWidget* parent, const QString& text, const QString& details = {});

/// Offers the answers and Cancel, which is the default. Gives the index of the answer, if any.
std::optional<int> askQuestion(QWidget* parent, const QString& question,
                               const QStringList& answers);

/// A file to write. A new one gets the suffix of the chosen filter, unless it has that of any
/// filter. Empty if cancelled.
QString askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters);

/// A user's text for a menu or a tab, shortened in its middle to a width of so many line heights.
QString menuTextOf(const QString& text, const QFontMetrics& metrics, int widthInLines);

} // namespace raymaze
