#pragma once

#include <QDir>

#ifdef Q_OS_LINUX
#include <unistd.h>

namespace raymaze::test {

/// While it lives, the folder cannot be changed, but the files in it can.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path) : m_path(std::move(path))
    {
        for (const QFileInfo& file : QDir(m_path).entryInfoList(QDir::Files))
            QFile::setPermissions(file.filePath(), QFile::Permissions(0x6666));
        QFile::setPermissions(m_path, QFile::Permissions(0x5555));
        // No folder is read-only to root.
        constexpr uid_t nobody = 65'534;
        if (m_isRoot && setresuid(nobody, nobody, 0) != 0)
            qFatal("Cannot give up root's rights");
    }

    ~ReadOnlyFolder()
    {
        if (m_isRoot && setresuid(0, 0, 0) != 0)
            qFatal("Cannot take back root's rights");
        QFile::setPermissions(m_path, QFile::Permissions(0x7700));
    }

    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString m_path;
    bool m_isRoot = getuid() == 0;
};

} // namespace raymaze::test
#endif
