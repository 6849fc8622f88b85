#pragma once

#include <QKeySequence>
#include <QList>

namespace raymaze {

/// The keys of one command. Its menu shows the first.
struct Shortcuts {
    Shortcuts() = default;
    Shortcuts(std::initializer_list<QKeySequence> sequences) : keys(sequences) {}

    Shortcuts(const QString& text) : keys{QKeySequence(text)} {}
    Shortcuts(Qt::Key key) : keys{QKeySequence(key)} {}
    /// Every key that the system has for it, where a QKeySequence would keep only one.
    Shortcuts(QKeySequence::StandardKey standard);

    QList<QKeySequence> keys;
};

} // namespace raymaze
