#pragma once

#include "app/profile/progress/Profile.h"
#include "core/formats/TextFile.h"

#include <QFile>
#include <QTemporaryDir>

namespace raymaze::test {

/// A folder for a test's files and stored data.
class Scratch : public QTemporaryDir {
public:
    Storage::Folders folders() const { return {path(), path()}; }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        if (writeFile(filePath(name), bytes))
            qFatal("Cannot write %s", qPrintable(name));
        return filePath(name);
    }

    QByteArray read(const QString& name) const
    {
        QFile file(filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

} // namespace raymaze::test
