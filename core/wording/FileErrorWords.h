#pragma once

#include <QCoreApplication>

namespace raymaze {

struct FileError;
struct Place;

/// Puts a file's fault into plain text, for the windows and the command line alike.
class FileErrorWords {
    Q_DECLARE_TR_FUNCTIONS(FileErrorWords)

public:
    /// "file: place: cause"
    static QString describe(const QString& fileName, const FileError& error);

    /// Someone's text for use in a message: short, and with control characters made visible.
    static QString excerpt(const QString& text);

    static QString place(const Place& where);

private:
    static QString cause(const FileError& error);
};

} // namespace raymaze
