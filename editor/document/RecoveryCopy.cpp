#include "editor/document/RecoveryCopy.h"

#include "core/formats/TextFile.h"
#include "editor/document/Document.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace raymaze {

RecoveryCopy::RecoveryCopy(const QString& folder)
    : RecoveryCopy(folder, QUuid::createUuid().toString(QUuid::Id128))
{}

RecoveryCopy::RecoveryCopy(const QString& folder, const QString& name)
    : m_stem(folder + u'/' + name), m_lock(m_stem + ".lock")
{
    QDir().mkpath(folder);
    // A lock goes stale when its process dies, and never by age.
    m_lock.setStaleLockTime(0);
    m_lock.tryLock();
}

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::leftBehindIn(const QString& folder)
{
    std::vector<std::unique_ptr<RecoveryCopy>> copies;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.copy"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(folder, file.completeBaseName()));
        if (copy->m_lock.isLocked())
            copies.push_back(std::move(copy));
    }
    return copies;
}

std::optional<FileError> RecoveryCopy::update(const Document& document) const
{
    if (!document.isModified()) {
        discard();
        return std::nullopt;
    }
    const auto error = writeFile(m_stem + ".origin", document.path().toUtf8());
    return error ? error : writeReadableFile(path(), document.bytes());
}

void RecoveryCopy::discard() const
{
    QFile::remove(path());
    QFile::remove(m_stem + ".origin");
}

QString RecoveryCopy::origin() const
{
    const Loaded<QString> text = readTextFile(m_stem + ".origin");
    return text ? *text : QString();
}

QByteArray RecoveryCopy::originAsItWas() const
{
    if (!QFileInfo(origin()).isFile() ||
        QFileInfo(origin()).lastModified() > QFileInfo(path()).lastModified())
        return {};
    const Loaded<QByteArray> content = readFile(origin());
    return content ? *content : QByteArray();
}

Loaded<AnyFile> RecoveryCopy::read() const
{
    return readTextFile(path()).then(parseAnyFile);
}

} // namespace raymaze
