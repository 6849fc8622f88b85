#pragma once

#include "editor/rules/RulesDocument.h"

#include <QWidget>

#include <map>

class QVBoxLayout;

namespace raymaze {

class FormulaField;

/// Edits a ruleset's code for each size of board: the built-in one, none, or a formula.
class CodesForm : public QWidget {
    Q_OBJECT

public:
    explicit CodesForm(RulesDocument& document);

    void showMistake(int size);

private:
    void addSize(QVBoxLayout& column, int size);
    void changeCode(int size, const CodeRule& code,
                    Document::Gesture gesture = Document::noGesture);

    RulesDocument& m_document;
    std::map<int, FormulaField*> m_fields;
};

} // namespace raymaze
