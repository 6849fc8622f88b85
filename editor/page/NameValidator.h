#pragma once

#include "core/wording/UserText.h"

#include <QValidator>

#include <functional>

namespace raymaze {

/// Keeps a name from growing past longestName. Unlike QLineEdit's own limit, it never cuts a
/// longer one that came from a file.
class NameValidator : public QValidator {
public:
    NameValidator(std::function<QString()> currentName, QObject* parent)
        : QValidator(parent), m_currentName(std::move(currentName))
    {}

    State validate(QString& typed, int& /*cursor*/) const override
    {
        return typed.size() <= std::max<qsizetype>(longestName, m_currentName().size()) ? Acceptable
                                                                                        : Invalid;
    }

private:
    std::function<QString()> m_currentName;
};

} // namespace raymaze
