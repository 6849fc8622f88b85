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
class QLineEdit;
class QSpinBox;

namespace raymaze {

/// A dialog with a few labelled fields over OK and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title);

    QSpinBox* addNumber(const QString& label, int value, int lowest, int highest);
    /// Adds fields for a board's moves, forks and solutions. The returned function reads them, and
    /// swaps the fewest and the most moves if need be.
    std::function<BoardWishes()> addWishes(const BoardWishes& first);
    /// Adds a field for a seed. It holds a double, because a seed may not fit an int.
    QDoubleSpinBox* addSeed(const QString& label);
    QComboBox* addChoice(const QString& label, const QStringList& choices);
    QLineEdit* addText(const QString& label, const QString& text, int longest);
    /// Adds a choice between numbers and pictures with any blur. The returned function reads it.
    std::function<PicturePolicy()> addPictureChoice();
    void setFieldVisible(QWidget* field, bool isVisible);
    void addBesideFields(QWidget* widget);
    /// Shows a message under the fields. An empty text hides it.
    void showError(const QString& text);

private:
    QHBoxLayout* m_body;
    QFormLayout* m_form;
    QLabel* m_error;
};

/// Asks for a ruleset's file and reads it. Returns nothing if the author cancels, or after saying
/// why the file cannot be read.
std::optional<RulesDefinition> askForRulesetFile(QWidget* parent);

/// Lists the rules that a board can be given: a pack's shared ones, and then all that are built in.
std::vector<RulesChoice> rulesToOffer(const std::vector<RulesChoice>& shared);

} // namespace raymaze
