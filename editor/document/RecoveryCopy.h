#pragma once

#include "core/formats/AnyFile.h"

#include <QLockFile>

#include <memory>
#include <optional>
#include <vector>

namespace raymaze {

class Document;

/// A copy of one document's unsaved work. It is locked while its editor runs, so an unlocked copy
/// is one that a crash left behind. Its files outlive this object: only discard() removes them.
class RecoveryCopy {
public:
    explicit RecoveryCopy(const QString& folder);

    static std::vector<std::unique_ptr<RecoveryCopy>> leftBehindIn(const QString& folder);

    /// Writes the copy, or removes it if the document has no unsaved work.
    [[nodiscard]] std::optional<FileError> update(const Document& document) const;
    void discard() const;

    QString path() const { return m_stem + ".copy"; }
    /// Returns the path of the document's own file, or an empty one if it has none.
    QString origin() const;
    /// Returns the content of that file, or nothing if it has changed since it was read or saved.
    QByteArray originAsItWas() const;
    Loaded<AnyFile> read() const;

private:
    RecoveryCopy(const QString& folder, const QString& name);
    QString originPath() const { return m_stem + ".origin"; }
    QString digestPath() const { return m_stem + ".digest"; }

    QString m_stem;
    QLockFile m_lock;
};

} // namespace raymaze
