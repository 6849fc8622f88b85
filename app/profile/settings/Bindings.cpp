#include "app/profile/settings/Bindings.h"

#include "app/system/desktop/PhysicalKeys.h"
#include "render/widgets/Keys.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QKeySequence>

#include <algorithm>
#include <bit>

namespace raymaze {
namespace {

constexpr QStringView unboundName = u"none";

// A key of the keypad adds its character to the first, and a mouse button its number to the second.
constexpr int keypadCodes = 0x01f0'0000;
constexpr int mouseCodes = 0x01f1'0000;
constexpr QStringView keypadCharacters = u"0123456789.,+-*/";
constexpr int mouseButtonCount = std::bit_width(unsigned(Qt::MaxMouseButton));

class KeyNames {
    Q_DECLARE_TR_FUNCTIONS(KeyNames)
};

std::optional<QChar> keypadCharacterOf(Qt::Key key)
{
    return key > keypadCodes && key < mouseCodes ? std::optional(QChar(key - keypadCodes))
                                                 : std::nullopt;
}

std::optional<int> mouseButtonOf(Qt::Key key)
{
    return key > mouseCodes && key <= mouseCodes + mouseButtonCount
               ? std::optional(key - mouseCodes)
               : std::nullopt;
}

QString storedName(Qt::Key key)
{
    if (const std::optional<QChar> character = keypadCharacterOf(key))
        return QString("Num+") + *character;
    if (const std::optional<int> number = mouseButtonOf(key))
        return QString("Mouse %1").arg(*number);
    return QKeySequence(key).toString();
}

bool goesByPosition(Action action)
{
    return specOf(action).match == ActionSpec::Match::Position;
}

/// Returns the key's letter. In a layout without Latin letters, that is the letter of a US
/// keyboard.
Qt::Key letterOf(KeyStroke stroke)
{
    return isOtherScript(stroke.symbol) ? stroke.position : stroke.symbol;
}

Qt::Key keyAsBound(Action action, KeyStroke stroke)
{
    if (stroke.onKeypad != noKey)
        return stroke.onKeypad;
    return goesByPosition(action) ? stroke.position : letterOf(stroke);
}

Qt::Key keyCalled(const QString& name)
{
    const auto isCalled = [&name](int code) {
        return name.compare(storedName(Qt::Key(code)), Qt::CaseInsensitive) == 0;
    };
    for (const QChar character : keypadCharacters) {
        if (isCalled(keypadCodes + character.unicode()))
            return Qt::Key(keypadCodes + character.unicode());
    }
    for (int number = 1; number <= mouseButtonCount; ++number) {
        if (isCalled(mouseCodes + number))
            return Qt::Key(mouseCodes + number);
    }
    const QKeySequence sequence(name, QKeySequence::PortableText);
    return sequence.count() == 1 && !sequence[0].keyboardModifiers() ? sequence[0].key() : noKey;
}

bool isBindable(Qt::Key key)
{
    constexpr std::array reserved{noKey,         Qt::Key_unknown, Qt::Key_Escape,  Qt::Key_Return,
                                  Qt::Key_Enter, Qt::Key_Tab,     Qt::Key_Backtab, Qt::Key_Control,
                                  Qt::Key_Alt,   Qt::Key_AltGr,   Qt::Key_Meta,    Qt::Key_F1};
    return std::ranges::count(reserved, key) == 0 && keyCalled(storedName(key)) == key;
}

bool shareAGame(Action action, const ActionSpec& other)
{
    return !other.onlyIn || specOf(action).worksIn(*other.onlyIn);
}

QString shownName(Qt::Key key)
{
    constexpr QStringView arrows = u"←↑→↓";
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return arrows[key - Qt::Key_Left];
    if (const std::optional<QChar> character = keypadCharacterOf(key))
        return KeyNames::tr("Num %1").arg(*character);
    if (const std::optional<int> number = mouseButtonOf(key))
        return KeyNames::tr("Mouse %1").arg(*number);
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace

KeyStroke KeyStroke::of(const QKeyEvent& event)
{
    KeyStroke stroke{keyPosition(event), Qt::Key(event.key())};
    if (!event.modifiers().testFlag(Qt::KeypadModifier))
        return stroke;
    // Without Num Lock, the keypad sends these in place of its characters. A Mac has no Num Lock,
    // and says of its arrow keys that they are on the keypad.
    constexpr std::array withoutNumLock{
        Qt::Key_Insert, Qt::Key_End,  Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,  Qt::Key_Clear,
        Qt::Key_Right,  Qt::Key_Home, Qt::Key_Up,   Qt::Key_PageUp,   Qt::Key_Delete};
    for (std::size_t index = 0; index < std::size_t(keypadCharacters.size()); ++index) {
        const int character = keypadCharacters[qsizetype(index)].unicode();
        if (event.key() == character ||
            (!isMac && index < withoutNumLock.size() && event.key() == withoutNumLock[index]))
            stroke.onKeypad = Qt::Key(keypadCodes + character);
    }
    return stroke;
}

KeyStroke KeyStroke::of(Qt::MouseButton button)
{
    const auto code = Qt::Key(mouseCodes + std::bit_width(unsigned(button)));
    return {code, code};
}

Bindings::Bindings()
{
    for (const ActionSpec& spec : actionTable()) {
        m_keys.push_back(spec.defaultKeys);
        m_buttons.push_back(spec.defaultButton);
    }
}

std::optional<Action> Bindings::actionFor(KeyStroke stroke, KeySet keys) const
{
    if (stroke.symbol == Qt::Key_Escape)
        return Action::Pause;
    std::optional<Action> found;
    for (const ActionSpec& spec : actionTable()) {
        const Qt::Key key = keyAsBound(spec.action, stroke);
        if (!spec.worksIn(keys) || key == noKey ||
            std::ranges::count(m_keys[int(spec.action)], key) == 0)
            continue;
        // A key that the player has chosen wins over a default, which a later release may have
        // added.
        if (std::ranges::count(spec.defaultKeys, key) == 0)
            return spec.action;
        found = found.value_or(spec.action);
    }
    if (!found && stroke.onKeypad != noKey)
        return actionFor({stroke.position, stroke.symbol}, keys);
    return found;
}

bool Bindings::bind(Action action, int index, KeyStroke stroke)
{
    const Qt::Key key = keyAsBound(action, stroke);
    if (isBindable(key))
        m_keys[int(action)][index] = key;
    return isBindable(key);
}

void Bindings::unbind(Action action, int index)
{
    m_keys[int(action)][index] = noKey;
}

Qt::Key Bindings::symbolOf(Action action, int index) const
{
    const Qt::Key key = m_keys[int(action)][index];
    return goesByPosition(action) ? letterOf({key, symbolAt(key)}) : key;
}

std::vector<Action> Bindings::conflictsOf(Action action, int index) const
{
    std::vector<Action> conflicts;
    const Qt::Key key = symbolOf(action, index);
    for (const ActionSpec& other : actionTable()) {

        if (key != noKey && other.action != action && shareAGame(action, other) &&
            (symbolOf(other.action, 0) == key || symbolOf(other.action, 1) == key))
            conflicts.push_back(other.action);
    }
    return conflicts;
}

QString Bindings::keyName(Action action, int index) const
{
    return shownName(symbolOf(action, index));
}

QStringList Bindings::keyNames(Action action) const
{
    QStringList names{keyName(action, 0), keyName(action, 1)};
    if (action == Action::Pause)
        names << shownName(Qt::Key_Escape);
    names.removeAll({});
    return names;
}

QString Bindings::keyName(Action action) const
{
    return keyNames(action).value(0, "–");
}

QStringList Bindings::stored(Action action) const
{
    QStringList names;
    for (const Qt::Key key : m_keys[int(action)])
        names << (key == noKey ? unboundName.toString() : storedName(key));
    return names;
}

bool Bindings::restore(Action action, const QStringList& stored)
{
    bool isUnderstood = true;
    for (const int index : {0, 1}) {
        const QString name = stored.value(index).trimmed();
        if (name.compare(unboundName, Qt::CaseInsensitive) == 0)
            unbind(action, index);
        else if (isBindable(keyCalled(name)))
            m_keys[int(action)][index] = keyCalled(name);
        else if (!name.isEmpty())
            isUnderstood = false;
    }
    return isUnderstood;
}

std::optional<Action> Bindings::actionFor(PadButton pressed, KeySet keys) const
{
    if (pressed == PadButton::Start)
        return Action::Pause;
    std::optional<Action> found;
    for (const ActionSpec& spec : actionTable()) {
        if (button(spec.action) != pressed || !spec.worksIn(keys))
            continue;
        if (spec.defaultButton != pressed)
            return spec.action;
        found = found.value_or(spec.action);
    }
    return found;
}

std::vector<PadButton> Bindings::buttonsOffered(Action action)
{
    std::vector<PadButton> offered;
    if (const auto usual = specOf(action).defaultButton; usual && isDirection(*usual))
        return offered;
    for (const PadButton candidate : allPadButtons) {
        if (!isDirection(candidate) && (candidate != PadButton::Start || action == Action::Pause))
            offered.push_back(candidate);
    }
    return offered;
}

void Bindings::bindButton(Action action, std::optional<PadButton> chosen)
{
    m_buttons[int(action)] = chosen;
}

std::vector<Action> Bindings::buttonConflictsOf(Action action) const
{
    std::vector<Action> conflicts;
    for (const ActionSpec& other : actionTable()) {
        if (button(action) && other.action != action && shareAGame(action, other) &&
            button(other.action) == button(action))
            conflicts.push_back(other.action);
    }
    return conflicts;
}

QString Bindings::storedButton(Action action) const
{
    return button(action) ? labelOf(*button(action)) : unboundName.toString();
}

bool Bindings::restoreButton(Action action, const QString& stored)
{
    const std::vector<PadButton> offered = buttonsOffered(action);
    const auto named = std::ranges::find_if(offered, [&stored](PadButton candidate) {
        return stored.compare(labelOf(candidate), Qt::CaseInsensitive) == 0;
    });
    if (named != offered.end())
        bindButton(action, *named);
    else if (!offered.empty() && stored.compare(unboundName, Qt::CaseInsensitive) == 0)
        bindButton(action, std::nullopt);
    else
        return stored.isEmpty();
    return true;
}

} // namespace raymaze
