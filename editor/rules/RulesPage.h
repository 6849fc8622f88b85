#pragma once

#include "editor/window/Page.h"

namespace raymaze {

class HealthView;
class RulesDraft;
class RulesForm;

/// The tab of a ruleset: its fields beside its health.
class RulesPage : public Page {
    Q_OBJECT

public:
    explicit RulesPage(RulesDraft& draft);

    void showPlace(Square place) override;
    QString help() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createBaseRow();
    void exportManual();

    RulesDraft& m_draft;
    RulesForm* m_form = nullptr;
    QScrollArea* m_fields = nullptr;
    HealthView* m_health = nullptr;
};

} // namespace raymaze
