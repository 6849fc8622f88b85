#pragma once

#include "editor/document/Document.h"
#include "editor/document/RecoveryCopy.h"

class QWidget;

// Makes documents of files. The author is told of any that cannot be edited.
namespace raymaze {

struct ImportSource;

/// Null if that fails. A sample and plain text get no path, so that saving asks for another.
std::unique_ptr<Document> openDocument(QWidget& parent, const QString& path);
std::unique_ptr<Document> openDocument(QWidget& parent, const ImportSource& source);

struct RecoveredDocument {
    std::unique_ptr<Document> document;
    std::unique_ptr<RecoveryCopy> copy;
};

/// Asks about the copies that a crash has left in the folder, and gives those to be opened.
std::vector<RecoveredDocument> recoverDocuments(QWidget& parent, const QString& folder);

} // namespace raymaze
