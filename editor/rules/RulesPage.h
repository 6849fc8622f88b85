#pragma once

#include "editor/page/Page.h"

class QScrollArea;
class QTabWidget;

namespace raymaze {

class CodesForm;
class CountersForm;
class OwnTypesForm;
class RulesDocument;
class RulesForm;
class StatsView;

/// The tab of a ruleset: its fields beside its statistics.
class RulesPage : public Page {
    Q_OBJECT

public:
    explicit RulesPage(RulesDocument& document);

    void showPlace(Square place) override;
    QString help() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createBaseRow();
    QWidget* createDigitsRow();
    void addGallery();
    void nameTabs();
    void arrange();
    void exportManual();

    RulesDocument& m_document;
    QTabWidget* m_tabs = nullptr;
    RulesForm* m_form = nullptr;
    QScrollArea* m_fields = nullptr;
    OwnTypesForm* m_ownTypes = nullptr;
    CountersForm* m_counters = nullptr;
    CodesForm* m_codes = nullptr;
    StatsView* m_stats = nullptr;
    QScrollArea* m_statsScroller = nullptr;
};

} // namespace raymaze
