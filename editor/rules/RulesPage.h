#pragma once

#include "editor/page/Page.h"

namespace raymaze {

class StatsView;
class RulesDocument;
class RulesForm;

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
    void arrange();
    void exportManual();

    RulesDocument& m_document;
    RulesForm* m_form = nullptr;
    QScrollArea* m_fields = nullptr;
    StatsView* m_stats = nullptr;
};

} // namespace raymaze
