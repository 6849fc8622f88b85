#pragma once

#include <QStringList>

class QMessageBox;
class QWidget;

namespace raymaze {

/// A message box that shows its text as it is, never as markup.
QMessageBox& showWarning(QWidget* parent, const QString& text, const QString& details = {});

/// A file to write, with the suffix of the chosen filter if none is typed. Empty if cancelled.
QString askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters);

} // namespace raymaze
