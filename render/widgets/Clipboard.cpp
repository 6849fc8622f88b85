#include "render/widgets/Clipboard.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>

namespace raymaze {

QByteArray clipboardBytes()
{
    if (const QString text = QGuiApplication::clipboard()->text(); !text.isEmpty())
        return text.toUtf8();
    QBuffer file;
    QGuiApplication::clipboard()->image().save(&file, "PNG");
    return file.data();
}

} // namespace raymaze
