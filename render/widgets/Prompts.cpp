#include "render/widgets/Prompts.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace raymaze {

QMessageBox& showWarning(QWidget* parent, const QString& text, const QString& details)
{
    const QString whole = details.isEmpty() ? text : text + "\n\n" + details;

    // Boxes on top of each other would fight over the keyboard.
    constexpr const char* name = "warning";
    for (QMessageBox* shown :
         parent->findChildren<QMessageBox*>(name, Qt::FindDirectChildrenOnly)) {
        if (shown->isVisible()) {
            shown->setText(shown->text() + "\n\n" + whole);
            return *shown;
        }
    }
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), {},
                                QMessageBox::Ok, parent);
    box->setObjectName(name);
    box->setTextFormat(Qt::PlainText);
    box->setText(whole);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return *box;
}

QString askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters)
{
    QFileDialog dialog(parent);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto takeSuffix = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    takeSuffix(filters.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeSuffix);
    dialog.selectFile(suggestion);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

} // namespace raymaze
