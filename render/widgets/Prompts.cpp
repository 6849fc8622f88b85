#include "render/widgets/Prompts.h"

#include "core/wording/UserText.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileDialog>
#include <QFutureWatcher>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QThread>

namespace raymaze {
namespace {

class Prompts {
    Q_DECLARE_TR_FUNCTIONS(Prompts)
};

/// Returns "pdf" for "PDF (*.pdf)".
QString suffixOf(const QString& filter)
{
    return filter.section(u'.', -1).chopped(1);
}

} // namespace

QMessageBox& showWarning(QWidget* parent, const QString& text, const QString& details)
{
    const QString whole = details.isEmpty() ? text : text + "\n\n" + details;

    // A box that is already open takes the text, because two would fight over the keyboard.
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

std::optional<int> askQuestion(QWidget* parent, const QString& question, const QStringList& answers)
{
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), {},
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    const int index = int(buttons.indexOf(box.clickedButton()));
    return index >= 0 ? std::optional(index) : std::nullopt;
}

QString askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters)
{
    QFileDialog dialog(parent);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixOf(filters.front()));
    QObject::connect(
        &dialog, &QFileDialog::filterSelected, &dialog,
        [&dialog](const QString& filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    dialog.selectFile(suggestion);
    if (dialog.exec() != QDialog::Accepted)
        return {};

    // The dialog takes anything after a dot for a suffix, as in "maze v1.2".
    const QFileInfo chosen(dialog.selectedFiles().front());
    const bool hasKnownSuffix = std::ranges::any_of(filters, [&](const QString& filter) {
        return chosen.suffix().compare(suffixOf(filter), Qt::CaseInsensitive) == 0;
    });
    if (hasKnownSuffix || chosen.exists())
        return chosen.filePath();
    const QFileInfo completed(chosen.filePath() + u'.' + dialog.defaultSuffix());
    if (completed.exists() &&
        !askQuestion(parent,
                     Prompts::tr("%1 already exists. Replace it?").arg(completed.fileName()),
                     {Prompts::tr("Replace")}))
        return {};
    return completed.filePath();
}

QString menuTextOf(const QString& text, const QFontMetrics& metrics, int widthInLines)
{
    // A single ampersand would make a shortcut of the next letter.
    return isolated(metrics.elidedText(text.simplified(), Qt::ElideMiddle,
                                       widthInLines * metrics.height()))
        .replace(u'&', "&&");
}

bool waitWithProgress(QWidget* parent, const QString& text, const QFuture<void>& work)
{
    // No event is handled meanwhile, so quick work is as safe as if it were done in place.
    const QDeadlineTimer unnoticed(std::chrono::milliseconds(150));
    while (!work.isFinished() && !unnoticed.hasExpired())
        QThread::msleep(1);
    if (work.isFinished())
        return true;

    QFutureWatcher<void> watcher;
    watcher.setFuture(work);
    QProgressDialog dialog(parent);
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    dialog.setLabel(label);
    // Progress is set on the bar, because the dialog's setValue() processes events and may
    // re-enter.
    auto* bar = new QProgressBar;
    dialog.setBar(bar);
    // Work that reports no progress has an empty range, which shows as a busy bar.
    dialog.setRange(watcher.progressMinimum(), watcher.progressMaximum());
    bar->setValue(watcher.progressValue());

    QObject::connect(&watcher, &QFutureWatcherBase::progressRangeChanged, &dialog,
                     &QProgressDialog::setRange);
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, bar,
                     &QProgressBar::setValue);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted)
        return true;
    watcher.cancel();
    return false;
}

} // namespace raymaze
