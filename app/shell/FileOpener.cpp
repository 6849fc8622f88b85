#include "app/shell/FileOpener.h"

#include "core/formats/TextFile.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/Samples.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace raymaze {

void FileOpener::choose()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), {},
                                     tr("Mazes, boards, rulesets and runs (*.raymaze *.uncanny "
                                        "*.ruleseed *.rayrun *.json *.txt *.csv);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FileOpener::open(const QString& path)
{
    openText(QFileInfo(path).fileName(), readTextFile(path), path);
}

void FileOpener::openPasted(const QString& text)
{
    openText(tr("The pasted text"), decodeText(text.toUtf8()));
}

void FileOpener::offerSamples(QMenu& menu)
{
    for (const Sample& sample : Samples::all())
        addLiveAction(&menu, sample.title, {}, [this, path = sample.path] { open(path); });
}

void FileOpener::openText(const QString& name, const Loaded<QString>& text, const QString& path)
{
    const Loaded<AnyFile> file = text.then(parseAnyFile);
    if (!file) {
        showWarning(&m_window, tr("This file could not be opened."),
                    FileErrorWords::describe(name, file.error()));
        return;
    }
    const auto request = requestToOpen(*file);
    if (request) {
        emit opened(*request);
        return;
    }
    QMessageBox& box =
        showWarning(&m_window, tr("%1 cannot be played.").arg(name), request.error().join(u'\n'));
    if (!path.isEmpty() && !std::holds_alternative<Run>(*file) && box.buttons().size() == 1)
        connect(
            box.addButton(tr("Open in the editor"), QMessageBox::ActionRole), &QPushButton::clicked,
            this, [this, path] { emit editRequested(path); }, Qt::QueuedConnection);
}

} // namespace raymaze
