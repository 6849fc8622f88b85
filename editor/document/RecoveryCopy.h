#pragma once

#include "core/formats/AnyFile.h"

#include <QLockFile>

#include <memory>
#include <optional>
#include <vector>

namespace raymaze {

class Document;

/// A copy of one document's unsaved work. It is locked while its editor runs, so a copy that can be
/// locked by someone else is what a crash left behind.
class RecoveryCopy {
public:
    explicit RecoveryCopy(const QString& folder);

    static std::vector<std::unique_ptr<RecoveryCopy>> leftBehindIn(const QString& folder);

    /// Writes the copy, or removes it if the document has no unsaved work.
    [[nodiscard]] std::optional<FileError> update(const Document& document) const;
    void discard() const;

    QString path() const { return m_stem + ".copy"; }
    /// The document's own file, if it has one.
    QString origin() const;
    /// The content of that file. Empty if it has changed since the document was read or saved.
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
