#pragma once

#include "app/profile/settings/Actions.h"
#include "core/uncanny/PencilMarks.h"
#include "core/wording/Translations.h"

#include <QObject>

#include <vector>

namespace raymaze {

class BoardSession;
class Controls;
struct Ruleset;

/// Writes the player's marks on the tile under the cursor. It keeps undo steps of its own.
class Pencil : public QObject {
    Q_OBJECT

public:
    explicit Pencil(BoardSession& session) : m_session(session) {}

    /// Returns what an action means while the pencil is held, or nothing if it keeps its usual
    /// meaning.
    static QString meaningOf(Action action, const Ruleset& rules);
    /// Explains how to write with the device that is in use.
    QString advice(const Controls& controls) const;
    /// Does what the action means, and returns whether the action was the pencil's. Directions are
    /// left to the caller.
    bool perform(Action action);

    /// Marks the exit from the cursor to that side.
    void cycleExit(Direction side);
    void cycleExit(Leg exit);
    void addNumber();
    /// Writes a digit. One that follows another on the same tile makes one number with it.
    void typeDigit(int digit);
    void erase();
    /// Forgets a jump of which only the beginning has been picked.
    void putAway() { m_jumpsFrom.reset(); }

signals:
    void wrote(const raymaze::LiveText& what);

private:
    void addLetter();
    /// Takes the cursor's tile as where a jump begins, or else as where it ends.
    void pickForJump();
    void change(const PencilMarks& marks, const LiveText& what);
    void takeStep(std::vector<PencilMarks>& from, std::vector<PencilMarks>& to,
                  const LiveText& what);

    BoardSession& m_session;
    std::vector<PencilMarks> m_toUndo;
    std::vector<PencilMarks> m_toRedo;
    /// The last mark, if it was one typed digit.
    std::optional<std::pair<Square, int>> m_typed;
    PencilMarks m_beforeTyping;
    std::optional<Square> m_jumpsFrom;
};

} // namespace raymaze
