#include "editor/document/RecoveryCopy.h"

#include "core/formats/TextFile.h"
#include "editor/document/Document.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace raymaze {
namespace {

QByteArray digestOf(const QByteArray& content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
}

} // namespace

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
    if (!document.hasUnsavedWork()) {
        discard();
        return std::nullopt;
    }
    // A document that has become another kind of file must not overwrite the old one after a crash.
    const QString origin = document.hasChangedFormat() ? QString() : document.path();
    if (auto error = writeFile(originPath(), origin.toUtf8()))
        return error;
    if (auto error = writeFile(digestPath(), digestOf(document.fileContent())))
        return error;
    return writeReadableFile(path(), document.bytes());
}

void RecoveryCopy::discard() const
{
    QFile::remove(path());
    QFile::remove(originPath());
    QFile::remove(digestPath());
}

QString RecoveryCopy::origin() const
{
    const Loaded<QString> text = readTextFile(originPath());
    return text ? *text : QString();
}

QByteArray RecoveryCopy::originAsItWas() const
{
    if (!QFileInfo(origin()).isFile())
        return {};
    const Loaded<QByteArray> content = readFile(origin());
    if (!content)
        return {};
    // The copies of the first release have no digest.
    const Loaded<QByteArray> digest = readFile(digestPath());
    const bool isUnchanged =
        digest ? *digest == digestOf(*content)
               : QFileInfo(origin()).lastModified() <= QFileInfo(path()).lastModified();
    return isUnchanged ? *content : QByteArray();
}

Loaded<AnyFile> RecoveryCopy::read() const
{
    return readTextFile(path()).then(parseAnyFile);
}

} // namespace raymaze
