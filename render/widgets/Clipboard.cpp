#include "render/widgets/Clipboard.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace raymaze {

QByteArray clipboardBytes()
{
    if (const QString text = QGuiApplication::clipboard()->text(); !text.isEmpty())
        return text.toUtf8();
    QBuffer file;
    QGuiApplication::clipboard()->image().save(&file, "PNG");
    return file.data();
}

QStringList localFilesIn(const QMimeData* data)
{
    QStringList paths;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

QStringList clipboardFiles()
{
    return localFilesIn(QGuiApplication::clipboard()->mimeData());
}

} // namespace raymaze
