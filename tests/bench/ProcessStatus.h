#pragma once

#include <QByteArrayList>
#include <QFile>

#include <optional>

namespace raymaze::bench {

/// What Linux tells of a process in one of its files. Elsewhere it is empty.
inline QByteArrayList wordsAboutProcess(qint64 id, const QString& fileName)
{
    QFile file(QString("/proc/%1/%2").arg(id).arg(fileName));
    return file.open(QIODevice::ReadOnly) ? file.readAll().simplified().split(' ')
                                          : QByteArrayList();
}

inline std::optional<double> peakMegabytesOf(qint64 id)
{
    const QByteArrayList status = wordsAboutProcess(id, "status");
    if (!status.contains("VmHWM:"))
        return std::nullopt;
    return status[status.indexOf("VmHWM:") + 1].toDouble() * 1024 / 1e6;
}

} // namespace raymaze::bench
