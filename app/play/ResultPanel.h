#pragma once

#include "app/widgets/Panel.h"
#include "core/base/Records.h"

#include <optional>

class QBoxLayout;

namespace raymaze {

class Session;

/// The end of an attempt: the result against the best, and the whole maze with the path walked.
class ResultPanel : public Panel {
    Q_OBJECT

public:
    /// `best` is the record as it stood before this attempt.
    ResultPanel(const Session& session, std::optional<Record> best, std::optional<Record> toBeat,
                bool hasSuccessor);

signals:
    void nextRequested();
    void retryRequested();
    void watchRequested();

protected:
    void arrange() override;

private:
    /// Beside or below all that the content holds so far.
    void addPlan(const Session& session);
    static QString details(const Session& session);
    void addButtons(const Session& session, bool hasNext);
    static QString headline(const Session& session);

    QBoxLayout* m_body;
};

} // namespace raymaze
