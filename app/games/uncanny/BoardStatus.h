#pragma once

#include "core/uncanny/Progress.h"
#include "core/wording/Translations.h"

#include <QWidget>

#include <span>

class QLabel;

namespace raymaze {

class LiveLabel;
class BoardSession;

/// The lines below a board: what the last move did, and the tiles appended so far.
class BoardStatus : public QWidget {
    Q_OBJECT

public:
    explicit BoardStatus(const BoardSession& session);

    /// Says what to do on a board.
    static LiveText firstMessage(const BoardSession& session);

    void setMessage(const LiveText& message);
    /// Shows advice in place of the appended tiles. A null text brings those back.
    void setAdvice(const LiveText& advice);
    /// Returns the height that it needs at that width.
    int fitTo(int width);

private:
    QString words(Move move, MoveResult result) const;
    void showAppended();
    std::size_t mostShown() const;
    QString appendedWords(std::span<const Square> appended) const;

    const BoardSession& m_session;
    LiveLabel* m_message;
    QLabel* m_appended;
    LiveText m_advice;
};

} // namespace raymaze
