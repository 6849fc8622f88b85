#pragma once

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace raymaze {

/// A few labelled fields over OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title);

    QSpinBox* addNumber(const QString& label, int value, int lowest, int highest);
    /// Seeds go beyond an int.
    QDoubleSpinBox* addSeed(const QString& label);
    QComboBox* addChoice(const QString& label, const QStringList& choices);
    void complain(const QString& text);

private:
    QFormLayout* m_form;
    QLabel* m_complaint;
};

} // namespace raymaze
