#pragma once

#include "app/games/common/PlayContext.h"
#include "app/widgets/ReadingView.h"
#include "core/wording/CodeWords.h"
#include "core/wording/Translations.h"

#include <QCoreApplication>
#include <QPlainTextEdit>

namespace raymaze {

class BoardSession;

/// Shows explanations beside a board. A click in it leaves the keyboard to the game.
class SidebarText : public ReadingView {
public:
    explicit SidebarText(const LiveText& name);

    /// Sets the text, and scrolls to its beginning.
    void setLiveHtml(LiveText html);

    /// Asks for the text again, and leaves the reader where they were.
    void refresh();

private:
    LiveText m_html;
    QString m_shown;
};

/// Lists each digit's type with its rule in one line, and highlights the type of the tile under the
/// cursor.
class BoardLegend : public SidebarText {
    Q_DECLARE_TR_FUNCTIONS(BoardLegend)

public:
    explicit BoardLegend(const BoardSession& session);

    /// Returns the height that it needs to show all its lines.
    int heightAt(int width) const;

private:
    QString html() const;

    const BoardSession& m_session;
};

/// The text that a pack has for its board. In a lesson it also shows on the board what the player's
/// tile draws on, and explains each mistake unasked.
class TaskView : public SidebarText {
    Q_DECLARE_TR_FUNCTIONS(TaskView)

public:
    TaskView(BoardSession& session, PackPlace place);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Slip { None, Refused, WrongAnswer };

    void follow(Slip slip);
    std::optional<Explanation> explanation() const;
    void showOnBoard();

    BoardSession& m_session;
    PackPlace m_place;
    Slip m_slip = Slip::None;
};

/// The player's notes. Typing = after a sum works it out.
class NotesEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NotesEdit(const QString& notes);

signals:
    /// Esc was pressed.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace raymaze
