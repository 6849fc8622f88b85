#include "app/storage/Storage.h"

#include "core/wording/FileErrorWords.h"

#include <QCoreApplication>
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
    m_writer.setMaxThreadCount(1);
    // A folder that cannot be made is reported by the first write to it.
    QDir().mkpath(m_folders.settings);
    QDir().mkpath(m_folders.data);
    // When the user logs off, Windows may end the program before any destructor has run.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this,
            &Storage::finishWriting);
}

Storage::~Storage()
{
    finishWriting();
}

void Storage::writeInBackground(std::function<void()> work)
{
    // By futures, which are the only hand-overs that the thread sanitizer is told of.
    m_lastWork =
        QtConcurrent::run(&m_writer, [before = m_lastWork, work = std::move(work)]() mutable {
            // A thread that waits for this work may take it out of the queue, and do it itself.
            before.waitForFinished();
            work();
        });
}

void Storage::finishWriting() const
{
    QFuture<void>(m_lastWork).waitForFinished();
}

bool Storage::write(const QString& path, const QByteArray& bytes)
{
    const auto error = writeFile(path, bytes);
    if (error)
        reportUnsaved(path, *error);
    return !error;
}

bool Storage::remove(const QString& path)
{
    QFile file(path);
    // Another copy may have removed it first.
    if (file.remove() || !file.exists())
        return true;
    reportUnsaved(path, writeError(path, file.errorString()));
    return false;
}

bool Storage::dealWithUnreadable(const QString& path, const FileError& error)
{
    const QString description = FileErrorWords::describe(QDir::toNativeSeparators(path), error);
    if (error.cause != FileError::Cause::NewerVersion &&
        error.cause != FileError::Cause::CannotRead)
        return setAside(path, description);
    // It is not damaged, only out of this copy's reach.
    const std::scoped_lock lock(m_reportsMutex);
    if (!m_reportedUnreadable.contains(path)) {
        m_reportedUnreadable << path;
        report(tr("A stored file cannot be read. It is left as it is, so what belongs in it will "
                  "not be saved."),
               description);
    }
    return false;
}

bool Storage::keepGoodPart(const QString& path, const QByteArray& damaged,
                           const QByteArray& goodPart, const QString& damage)
{
    const QString copyPath = placeForDamaged(path);
    if (!write(copyPath, damaged))
        return false;
    if (!write(path, goodPart)) {
        QFile::remove(copyPath);
        return false;
    }
    report(tr("Part of a stored file was damaged. The rest is kept, and the old file is now %1.")
               .arg(QDir::toNativeSeparators(copyPath)),
           damage);
    return true;
}

bool Storage::setAside(const QString& path, const QString& damage)
{
    const QString newPath = placeForDamaged(path);
    QFile file(path);
    if (!file.rename(newPath)) {
        reportUnsaved(path, writeError(path, file.errorString()));
        return false;
    }
    report(tr("A stored file was damaged. It has been set aside as %1.")
               .arg(QDir::toNativeSeparators(newPath)),
           damage);
    return true;
}

void Storage::reportUnsaved(const QString& path, const FileError& error)
{
    const std::scoped_lock lock(m_reportsMutex);
    if (m_hasReportedUnsaved)
        return;
    m_hasReportedUnsaved = true;
    report(tr("Raymaze cannot save. You can play on, but what changes will be forgotten when "
              "you quit."),
           FileErrorWords::describe(QDir::toNativeSeparators(path), error));
}

void Storage::report(const QString& text, const QString& details)
{
    QMetaObject::invokeMethod(
        this, [this, text, details] { emit trouble(text, details); }, Qt::QueuedConnection);
}

} // namespace raymaze
