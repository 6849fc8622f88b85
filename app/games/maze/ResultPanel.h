#pragma once

#include "app/widgets/Panel.h"
#include "core/base/Records.h"
#include "core/run/Stretches.h"

#include <optional>

class QBoxLayout;

namespace raymaze {

class MazeKeeper;
class Session;
struct PlayContext;

/// The end of an attempt: the result against the best, and the whole maze with the path walked.
class ResultPanel : public Panel {
    Q_OBJECT

public:
    ResultPanel(const Session& session, const MazeKeeper& keeper, const PlayContext& context,
                const QString& retryKey);

signals:
    void nextRequested();
    void retryRequested();
    void watchRequested();

protected:
    void arrange() override;

private:
    /// Adds the maze's plan, beside or below everything that was added before.
    void addPlan(const Session& session);
    QString details(const Session& session) const;
    void addButtons(const Session& session, const PlayContext& context, const QString& retryKey);
    static QString headline(const Session& session);
    /// Names the game and its result, for sharing.
    static QStringList summary(const Session& session);

    QBoxLayout* m_body;
    /// Where time was won and lost against the ghost.
    std::vector<Stretch> m_stretches;
};

} // namespace raymaze
