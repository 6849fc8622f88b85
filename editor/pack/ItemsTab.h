#pragma once

#include <QWidget>

class QLineEdit;
class QListView;

namespace raymaze {

class ItemsModel;
class PackDocument;

/// The list of a pack's items, beside the name and the text of the current one.
class ItemsTab : public QWidget {
    Q_OBJECT

public:
    /// It takes ownership of `nameField`, which edits the current item's name.
    ItemsTab(PackDocument& document, QLineEdit* nameField);

    void focusName();

signals:
    void openRequested();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* list, QEvent* event) override;

private:
    QWidget* createForm();
    void showCurrent();

    PackDocument& m_document;
    ItemsModel* m_model;
    QListView* m_list;
    QLineEdit* m_name;
};

} // namespace raymaze
