#pragma once

#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/Definitions.h"
#include "render/art/TilePictures.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;
class QSpinBox;

namespace raymaze {

/// A few labelled fields over OK and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title);

    QSpinBox* addNumber(const QString& label, int value, int lowest, int highest);
    /// The fewest and the most moves of a board. The result tells them, in the right order.
    std::function<MoveRange()> addMoveRange(MoveRange first);
    /// Seeds go beyond an int.
    QDoubleSpinBox* addSeed(const QString& label);
    QComboBox* addChoice(const QString& label, const QStringList& choices);
    /// Numbers only, or pictures with any blur. The result tells the choice.
    std::function<PicturePolicy()> addPictureChoice();
    void addBesideFields(QWidget* widget);
    /// An empty text takes the complaint back.
    void showError(const QString& text);

private:
    QHBoxLayout* m_body;
    QFormLayout* m_form;
    QLabel* m_error;
};

/// Asks for a ruleset's file and reads it. Gives nothing if the author cancels, or after saying why
/// the file cannot be read.
std::optional<RulesDefinition> askForRulesetFile(QWidget* parent);

} // namespace raymaze
