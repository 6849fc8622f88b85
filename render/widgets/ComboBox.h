#pragma once

#include <QComboBox>

namespace raymaze {

/// A combo box that tells a screen reader its value. Under Orca, Qt's own says only its label, and
/// nothing when an arrow key changes it.
class ComboBox : public QComboBox {
public:
    /// It changes only what differs, so that it may be called while the list is in use.
    void setItems(const QStringList& texts, int current);

    ComboBox();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString m_valueInDescription;
};

} // namespace raymaze
