#pragma once

#include <QCoreApplication>

namespace raymaze {

struct FileError;
struct Place;

/// Puts a file's fault into plain text, for the windows and the command line alike.
class FileErrorWords {
    Q_DECLARE_TR_FUNCTIONS(FileErrorWords)

public:
    /// Formats an error as "file: place: cause".
    static QString describe(const QString& fileName, const FileError& error);

    /// Shortens a user's text for a message, and makes its control characters visible.
    static QString excerpt(const QString& text);

    static QString place(const Place& where);

private:
    static QString cause(const FileError& error);
};

} // namespace raymaze
