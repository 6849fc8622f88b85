#pragma once

#include "app/widgets/ReadingView.h"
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
