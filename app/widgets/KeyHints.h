#pragma once

#include <QWidget>

#include <functional>
#include <vector>

class QHBoxLayout;
class QLabel;

namespace raymaze {

struct KeyHint {
    QStringList keys;
    QString purpose;
};

/// Shows key caps with what they do, in two columns.
class KeyHints : public QWidget {
    Q_OBJECT

public:
    /// `hints` must always return the same number of hints.
    explicit KeyHints(std::function<std::vector<KeyHint>()> hints);

    /// Asks for the hints again. A change of language does so by itself.
    void refresh();
    /// Returns all the hints as one text, for a screen reader.
    QString plainText() const;

private:
    struct Row {
        QHBoxLayout* layout;
        std::vector<QLabel*> caps;
        QLabel* purpose;
    };

    static void showHint(Row& row, const KeyHint& hint);

    std::function<std::vector<KeyHint>()> m_hints;
    std::vector<Row> m_rows;
};

} // namespace raymaze
