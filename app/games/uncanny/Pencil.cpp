#include "app/games/uncanny/Pencil.h"

#include "app/devices/input/Controls.h"
#include "app/devices/input/Gamepad.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/profile/settings/Settings.h"
#include "core/wording/ExitWords.h"
#include "core/wording/RulesWords.h"

namespace raymaze {

QString Pencil::meaningOf(Action action, const Ruleset& rules)
{
    switch (action) {
    case Action::Map: return rules.jumps() ? tr("Mark a jump") : QString();
    case Action::Append: return tr("Next number");
    case Action::SwitchView: return tr("Next letter");
    case Action::Reset: return tr("Erase");
    case Action::Pause: return tr("Put away");
    default: return {};
    }
}

QString Pencil::advice(const Controls& controls) const
{
    const Ruleset& rules = m_session.puzzle().rules;
    if (controls.device() == Controls::Device::Touch)
        return rules.jumps() ? tr("Tap a tile, or swipe from one to another to mark that jump.")
                             : tr("Tap a tile. The arrows mark its exits.");
    const bool isPad = controls.device() == Controls::Device::Gamepad;
    QStringList parts{
        tr("%1: open or shut")
            .arg(isPad ? PadNames::of(Action::ReviewUp, controls.settings()) : tr("Shift+arrow"))};
    for (const Action action :
         {Action::Map, Action::Append, Action::SwitchView, Action::Reset, Action::Pause}) {
        // Esc comes last among the keys that pause.
        const QStringList keys = isPad ? QStringList{PadNames::of(action, controls.settings())}
                                       : controls.settings().bindings().keyNames(action);
        if (!keys.isEmpty() && !meaningOf(action, rules).isEmpty())
            parts << tr("%1: %2")
                         .arg(keys.last(), meaningOf(action, rules))
                         .replace(u' ', QChar::Nbsp);
    }
    return parts.join(", ");
}

bool Pencil::perform(Action action)
{
    if (action == Action::Map && !m_session.puzzle().rules.jumps())
        return false;
    switch (action) {
    case Action::Map: pickForJump(); break;
    case Action::Append: addNumber(); break;
    case Action::SwitchView: addLetter(); break;
    case Action::Reset: erase(); break;
    case Action::Undo: takeStep(m_toUndo, m_toRedo, LIVE_TR("Mark undone.")); break;
    case Action::Redo: takeStep(m_toRedo, m_toUndo, LIVE_TR("Mark redone.")); break;
    default: return false;
    }
    return true;
}

void Pencil::change(const PencilMarks& marks, const LiveText& what)
{
    m_typed.reset();
    if (marks != m_session.game().pencil) {
        m_toUndo.push_back(m_session.game().pencil);
        m_toRedo.clear();
        m_session.setPencilMarks(marks);
    }
    emit wrote(what);
}

void Pencil::takeStep(std::vector<PencilMarks>& from, std::vector<PencilMarks>& to,
                      const LiveText& what)
{
    if (from.empty())
        return;
    m_typed.reset();
    to.push_back(m_session.game().pencil);
    m_session.setPencilMarks(from.back());
    from.pop_back();
    emit wrote(what);
}

void Pencil::cycleExit(Direction side)
{
    cycleExit({m_session.cursor(), m_session.cursor().next(side)});
}

void Pencil::cycleExit(Leg exit)
{
    if (!m_session.puzzle().board.contains(exit.to)) {
        emit wrote(LIVE_TR("The board ends there."));
        return;
    }
    PencilMarks marks = m_session.game().pencil;
    const std::optional<ExitMark> mark = marks.cycleExit(exit);
    change(marks, [=] {
        QString words = tr("No mark: %1 from %2.");
        if (mark)
            words = mark == ExitMark::Open ? tr("Marked open: %1 from %2.")
                                           : tr("Marked shut: %1 from %2.");
        return words.arg(ExitWords::nameOf(exit), tileName(exit.from));
    });
}

void Pencil::pickForJump()
{
    const Square tile = m_session.cursor();
    const std::optional<Square> from = std::exchange(m_jumpsFrom, std::nullopt);
    if (from && from != tile) {
        cycleExit({*from, tile});
        return;
    }
    m_jumpsFrom = tile;
    emit wrote([tile] { return tr("From %1. Now pick where it lands.").arg(tileName(tile)); });
}

void Pencil::addNumber()
{
    const Square tile = m_session.cursor();
    PencilMarks marks = m_session.game().pencil;
    if (const std::optional<int> number = marks.addNumber(tile))
        change(marks, [=] { return tr("Number %1 on %2.").arg(*number).arg(tileName(tile)); });
    else
        emit wrote(LIVE_TR("All numbers are in use."));
}

void Pencil::typeDigit(int digit)
{
    const Square tile = m_session.cursor();
    const bool continues = m_typed && m_typed->first == tile;
    const int number = continues ? 10 * m_typed->second + digit : digit;
    if (number == 0)
        return;
    // The first digit has taken its number from whichever tile had it.
    PencilMarks marks = continues ? m_beforeTyping : m_session.game().pencil;
    m_beforeTyping = marks;
    marks.numbers[number] = tile;
    change(marks, [=] { return tr("Number %1 on %2.").arg(number).arg(tileName(tile)); });
    if (!continues)
        m_typed = {tile, digit};
}

void Pencil::addLetter()
{
    const Square tile = m_session.cursor();
    PencilMarks marks = m_session.game().pencil;
    if (const std::optional<int> place = marks.addLetter(tile))
        change(marks, [=] {
            return tr("Letter %1 on %2.").arg(PencilMarks::letter(*place), tileName(tile));
        });
    else
        emit wrote(LIVE_TR("All letters are in use."));
}

void Pencil::erase()
{
    const Square tile = m_session.cursor();
    PencilMarks marks = m_session.game().pencil;
    marks.erase(tile);
    change(marks, [tile] { return tr("Erased the marks on %1.").arg(tileName(tile)); });
}

} // namespace raymaze
