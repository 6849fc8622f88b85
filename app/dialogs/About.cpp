#include "app/dialogs/About.h"

#include "core/wording/RulesWords.h"

#include <QMessageBox>

namespace raymaze {

void About::show(QWidget* parent, RendererKind renderer)
{
    const QStringList paragraphs{tr("Maze games and a puzzle, with every picture drawn by code. "
                                    "Free software under the MIT licence."),
                                 RulesWords::credit(),
                                 tr("Built with Qt %1. Renderer in use: %2.")
                                     .arg(QString::fromLatin1(qVersion()),
                                          renderer == RendererKind::Gl ? tr("OpenGL") : tr("CPU"))};
    QMessageBox::about(parent, tr("About Raymaze"),
                       "<h3>Raymaze " RAYMAZE_VERSION "</h3><p>" + paragraphs.join("<p>"));
}

} // namespace raymaze
