#pragma once

#include <QStringList>

#include <vector>

class QLayout;

namespace raymaze {

struct KeyHint {
    QStringList keys;
    QString purpose;
};

/// Key caps with what they do, in two columns.
QLayout* keyHints(const std::vector<KeyHint>& hints);

} // namespace raymaze
