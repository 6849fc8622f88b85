#pragma once

#include "app/profile/storage/StoredFile.h"
#include "app/profile/storage/StoredFolder.h"
#include "core/pack/Pack.h"

#include <QFutureWatcher>

namespace raymaze {

/// The built-in packs, and the player's copies of those that were added.
///
/// A pack is named by its *source*: the path of a built-in one, the name of a copy, or the full
/// path of a list of boards, of which no copy is kept. The copies may be large, so each is read
/// once, in the background, and its summary is kept in an index.
class PackLibrary : public QObject {
    Q_OBJECT

public:
    struct Entry {
        bool isBuiltIn() const;
        QString title() const;

        QString source;
        PackSummary summary;
    };

    /// A pack, and its file as it was written.
    struct Copy {
        std::shared_ptr<const Pack> pack;
        QString text;
    };

    /// Returns the source under which add() keeps a file with this text.
    static QString sourceOfCopy(const QString& text);

    explicit PackLibrary(Storage& storage);
    ~PackLibrary() override;

    /// Looks for copies that have been added, changed or removed. The future finishes when the new
    /// ones have been read.
    QFuture<void> refresh();
    bool isReading() const { return m_reading.isRunning(); }
    /// Lists the packs that have been read so far: the built-in ones first, and then by name.
    std::vector<Entry> entries();
    /// Finds a pack that holds the item. It prefers the given source, and then an added pack.
    std::optional<Entry> entryWithItem(const QString& key, const QString& source);

    /// Reads a pack in the background. The result is null if it is gone or cannot be read.
    QFuture<std::shared_ptr<const Pack>> read(const QString& source);

    /// Keeps a copy of a pack. Those that it replaces are removed only once it is on the disk.
    void add(const Entry& entry, Copy copy, const QStringList& replacedSources = {});
    void remove(const QString& source);

signals:
    /// More packs have been read, or the reading has ended.
    void changed();

private:
    struct Indexed {
        QString source;
        /// When the file that was read had last been changed.
        qint64 stamp = 0;
        PackSummary summary;
    };

    void readInBackground(std::vector<Indexed> unread);
    void takeReadings();
    std::shared_ptr<const Pack> readNow(const QString& source) const;

    StoredFolder<Copy> m_copies;
    StoredFile<QJsonObject> m_index;
    std::map<QString, Indexed> m_known; ///< by source
    QFutureWatcher<Indexed> m_reading;
    int m_readingsTaken = 0;
    // This is the last member, so that its thread has ended before the others are destroyed.
    QThreadPool m_reader;
};

} // namespace raymaze
