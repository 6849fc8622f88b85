#pragma once

#include "core/uncanny/Ruleset.h"

#include <QCoreApplication>

namespace raymaze {

/// Names the fields of a ruleset and their values, as the editor shows them.
class RulesFieldWords {
    Q_DECLARE_TR_FUNCTIONS(RulesFieldWords)

public:
    /// A field that holds for all digits, and has one of a few values.
    struct Choice {
        QString label;
        QStringList values;
        int (*get)(const Ruleset& rules);
        void (*set)(Ruleset& rules, int value);
    };
    static std::vector<Choice> choices();

    /// Returns a row for each field that differs: its label, and its value in each ruleset.
    static QList<QStringList> differences(const Ruleset& first, const Ruleset& second);

    /// These give all fields of an own type and of a counter in one line, or a dash if there is
    /// none.
    static QString describe(const OwnType* type);
    static QString describe(const Ruleset& rules, const QString& counter);

    static QString labelOfType(int digit) { return tr("Type for %1").arg(digit); }
    static QString labelOfWord(int digit) { return tr("Word for %1").arg(digit); }
    static QString labelOfOrder(int digit) { return tr("Order for %1").arg(digit); }
    static QString labelOfCode(int size) { return tr("Code on %1×%1").arg(size); }
    /// Names CodeRule's alternatives, in their order.
    static QStringList kindsOfCode() { return {tr("built in"), tr("none"), tr("a formula")}; }

private:
    static QString describe(const CodeRule& code);
    static QString withWording(const QString& formula, const QString& wording);
};

} // namespace raymaze
