#pragma once

#include <QWidget>

class QListView;

namespace raymaze {

class ItemsModel;
class NameField;
class PackDocument;
struct PackItem;

/// The list of a pack's items, beside the name and the text of the current one.
class ItemsTab : public QWidget {
    Q_OBJECT

public:
    explicit ItemsTab(PackDocument& document);

    void focusName();

signals:
    void openRequested();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* list, QEvent* event) override;

private:
    /// Returns null if the pack is empty.
    const PackItem* currentItem() const;
    NameField* createNameField();
    QWidget* createForm();
    void showCurrent();

    PackDocument& m_document;
    ItemsModel* m_model;
    QListView* m_list;
    NameField* m_name;
};

} // namespace raymaze
