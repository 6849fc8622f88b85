#include "app/profile/storage/Storage.h"

#include "core/wording/FileErrorWords.h"

#include <QDir>
#include <QStandardPaths>
#include <QtConcurrentRun>

namespace raymaze {
namespace {

QString placeForDamaged(const QString& path)
{
    QString place = path + ".damaged";
    for (int count = 2; QFile::exists(place); ++count)
        place = path + ".damaged-" + QString::number(count);
    return place;
}

QString describeStored(const QString& path, const FileError& error)
{
    return FileErrorWords::describe(QDir::toNativeSeparators(path), error);
}

} // namespace

Storage::Folders Storage::Folders::standard()
{
    if (const QString home = qEnvironmentVariable("RAYMAZE_HOME"); !home.isEmpty())
        return {QDir(home).absolutePath(), QDir(home).absolutePath()};
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

Storage::Storage(Folders folders) : m_folders(std::move(folders))
{
    m_thread.setMaxThreadCount(1);
    // A folder that cannot be made is reported by the first write to it.
    QDir().mkpath(m_folders.settings);
    QDir().mkpath(m_folders.data);
    // When the user logs off, Windows may end the program before any destructor has run.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this,
            &Storage::finishWriting);
}

void Storage::schedule(const Writer& writer)
{
    const std::scoped_lock lock(m_mutex);
    std::erase(m_failed, &writer);
    std::erase(m_queue, &writer);
    m_queue.push_back(&writer);
    if (m_isWriting)
        return;
    m_isWriting = true;
    std::ignore = QtConcurrent::run(&m_thread, [this] { writeQueue(); });
}

void Storage::writeQueue()
{
    std::unique_lock lock(m_mutex);
    while (!m_queue.empty()) {
        const Writer* writer = m_queue.front();
        m_queue.erase(m_queue.begin());
        lock.unlock();
        const bool isWritten = (*writer)();
        lock.lock();
        if (!isWritten && std::ranges::count(m_queue, writer) == 0)
            m_failed.push_back(writer);
    }
    m_isWriting = false;
    m_becameIdle.notify_all();
}

void Storage::finishWriting()
{
    std::unique_lock lock(m_mutex);
    const std::vector<const Writer*> failed = m_failed;
    lock.unlock();
    for (const Writer* writer : failed)
        schedule(*writer);
    lock.lock();
    m_becameIdle.wait(lock, [this] { return !m_isWriting; });
}

void Storage::retire(const Writer& writer)
{
    schedule(writer);
    std::unique_lock lock(m_mutex);
    m_becameIdle.wait(lock, [this] { return !m_isWriting; });
    std::erase(m_failed, &writer);
}

void Storage::report(const QString& text, const QString& details)
{
    QMetaObject::invokeMethod(
        this, [this, text, details] { emit trouble(text, details); }, Qt::QueuedConnection);
}

void Storage::reportOnce(const QString& subject, const QString& text, const QString& details)
{
    const std::scoped_lock lock(m_mutex);
    if (m_reportedSubjects.contains(subject))
        return;
    m_reportedSubjects << subject;
    report(text, details);
}

StoreAccess::StoreAccess(Storage& storage, Worth worth, std::function<bool()> writeChanges)
    : m_storage(storage), m_worth(worth), m_writeChanges(std::move(writeChanges))
{}

StoreAccess::~StoreAccess()
{
    m_storage.retire(m_writeChanges);
}

std::unique_ptr<QLockFile> StoreAccess::lock(const QString& path) const
{
    constexpr int patienceMs = 1500;
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A copy that is killed before it has put its name in the lock must not block the next for
    // long.
    lock->setStaleLockTime(patienceMs * 2 / 3);
    if (lock->tryLock(patienceMs))
        return lock;
    const QString reason = lock->error() == QLockFile::LockFailedError
                               ? tr("another copy of Raymaze keeps it locked")
                               : tr("its folder is missing, full or read-only");
    confirmWritten(path, writeError(path, reason));
    return nullptr;
}

bool StoreAccess::isDamage(const FileError& error)
{
    return error.cause != FileError::Cause::NewerVersion &&
           error.cause != FileError::Cause::CannotRead;
}

void StoreAccess::reportUnreadable(const QString& path, const FileError& error) const
{
    if (m_worth == Worth::Precious)
        m_storage.reportOnce(path,
                             tr("Some stored data cannot be read. It is left as it is, so what it "
                                "holds is missing here, and nothing is saved to it."),
                             describeStored(path, error));
}

void StoreAccess::checkFolder(const QString& path) const
{
    const QFileInfo inside(path + "/.");
    if (QFileInfo::exists(path) && !(inside.isDir() && inside.isReadable()))
        reportUnreadable(path, {FileError::Cause::UnreadableFolder});
}

bool StoreAccess::confirmWritten(const QString& path, const std::optional<FileError>& error) const
{
    if (error && m_worth == Worth::Precious)
        m_storage.reportOnce("saving",
                             tr("Raymaze cannot save. You can play on, but what changes will be "
                                "forgotten when you quit."),
                             describeStored(path, *error));
    return !error;
}

bool StoreAccess::remove(const QString& path) const
{
    QFile file(path);
    // Another copy may have removed it first.
    return file.remove() || !file.exists() ||
           confirmWritten(path, writeError(path, file.errorString()));
}

bool StoreAccess::setAside(const QString& path, const FileError& damage,
                           const std::function<std::optional<FileError>()>& writeGoodPart) const
{
    if (m_worth == Worth::Dispensable)
        return remove(path);

    const QString place = placeForDamaged(path);
    QFile file(path);
    // With a good part it is copied, so that a full disk does not leave the player with nothing.
    if (!(writeGoodPart ? file.copy(place) : file.rename(place)))
        return confirmWritten(path, writeError(path, file.errorString()));
    if (writeGoodPart && !confirmWritten(path, writeGoodPart())) {
        QFile::remove(place);
        return false;
    }
    const QString text =
        writeGoodPart
            ? tr("Part of a stored file was damaged. The rest is kept, and the old file is now %1.")
            : tr("A stored file was damaged. It has been set aside as %1.");
    m_storage.report(text.arg(QDir::toNativeSeparators(place)), describeStored(path, damage));
    return true;
}

} // namespace raymaze
