#pragma once

#include "core/uncanny/Definitions.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace raymaze {

class PackDocument;

/// The rulesets that a pack's boards share, each with the boards that use it.
class RulesetsTab : public QWidget {
    Q_OBJECT

public:
    explicit RulesetsTab(PackDocument& document);

    /// Says how many boards use the ruleset, and which of them cannot be played under it.
    static QString effectOf(const PackDocument& document, const QString& key);

signals:
    void openRequested(const QString& key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void add(const RulesDefinition& definition);
    void remove();
    /// Returns an empty key if no row is current.
    QString currentKey() const;
    void refresh();
    void refreshButtons();

    PackDocument& m_document;
    QListWidget* m_list;
    /// The key of each row's ruleset.
    QStringList m_keys;
    QPushButton* m_open = nullptr;
    QPushButton* m_repair = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace raymaze
