#include "app/shell/FileOpener.h"

#include "core/formats/TextFile.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/ImportWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "render/widgets/Clipboard.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace raymaze {

FileOpener::FileOpener(QWidget& window) : m_window(window)
{
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void FileOpener::choose()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), {}, ImportWords::fileFilter());
    if (!path.isEmpty())
        open(path);
}

void FileOpener::choosePack()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Add a pack"), {},
                                                      tr("Packs (*.raypack);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileOpener::eventFilter(QObject* /*window*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    const QStringList paths = localFilesIn(drag->mimeData());
    if (paths.isEmpty())
        return false;
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    // Queued, because the file manager waits for the drop to end.
    if (event->type() == QEvent::Drop)
        QMetaObject::invokeMethod(
            this, [this, path = paths.front()] { open(path); }, Qt::QueuedConnection);
    return true;
}

void FileOpener::open(const QString& path)
{
    openBytes(QFileInfo(path).fileName(), readFile(path), path);
}

void FileOpener::openPasted(const QByteArray& bytes)
{
    openBytes(tr("What was pasted"), bytes);
}

void FileOpener::offerSamples(QMenu& menu)
{
    for (const Sample& sample : Samples::all())
        addLiveAction(&menu, sample.title, {}, [this, path = sample.path] { open(path); });
}

void FileOpener::openBytes(const QString& name, const Loaded<QByteArray>& bytes,
                           const QString& path)
{
    std::optional<Loaded<CheckedFile>> checked;
    if (bytes)
        checked = runWithProgress(&m_window, tr("Checking %1…").arg(isolated(name)),
                                  [content = *bytes, path](const ProgressCallback& reportProgress) {
                                      return CheckedFile::of(content, path, reportProgress);
                                  });
    else
        checked = bytes.error();
    if (!checked)
        return;
    const Loaded<CheckedFile>& file = *checked;
    const auto offerEditor = [this](QMessageBox& box, const std::function<void()>& edit) {
        // A box that was already showing has this button already.
        if (box.buttons().size() == 1)
            connect(box.addButton(tr("Open in the editor"), QMessageBox::ActionRole),
                    &QPushButton::clicked, this, edit, Qt::QueuedConnection);
    };
    const auto adjust = [this, bytes, path] {
        emit adjustmentRequested({QFileInfo(path).completeBaseName(), *bytes});
    };
    if (!file) {
        QMessageBox& box = showWarning(&m_window, tr("This file could not be opened."),
                                       FileErrorWords::describe(name, file.error()));
        if (file.error().cause == FileError::Cause::NoMazeInPicture)
            offerEditor(box, adjust);
        return;
    }
    if (file->request) {
        emit opened(*file->request, file->imported);
        return;
    }

    QMessageBox& box = showWarning(&m_window, tr("%1 cannot be played.").arg(isolated(name)),
                                   file->request.error().join(u'\n'));
    if (file->imported)
        offerEditor(box, adjust);
    else if (!path.isEmpty() && file->isEditable)
        offerEditor(box, [this, path] { emit editRequested(path); });
}

} // namespace raymaze
