#pragma once

#include "core/formats/AnyFile.h"
#include "core/validation/UncannyValidation.h"

#include <QJsonObject>

#include <vector>

namespace raymaze {

/// What `check` has found out about one maze, board, ruleset or run, or about a pack as a whole.
struct Findings {
    struct Entry {
        /// Scripts rely on it, so it must never change.
        QString code;
        /// As in "error: the maze has no start (S)".
        QString line;
        bool isWarning = false;
    };

    static Findings of(const Maze& maze);
    static Findings of(const BoardDefinition& board);
    static Findings of(const Run& run);
    static Findings of(const UncannyProblems& ofRuleset);
    static Findings ofUnreadable(const QString& kind, const FileError& error);

    bool hasErrors() const;
    QStringList lines() const;
    /// The lines must be in English.
    QJsonObject json() const;

    QString kind;
    std::vector<Entry> problems;
    /// The fields that only some kinds have.
    QJsonObject figures;
};

} // namespace raymaze
