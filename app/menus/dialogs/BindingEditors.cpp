#include "app/menus/dialogs/BindingEditors.h"

#include "app/devices/input/TouchScrolling.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QFormLayout>
#include <QKeyEvent>

namespace raymaze {
namespace {

/// Adds the line that tells of an action's conflicts with others.
QLabel* addConflictsLabel(QFormLayout& form)
{
    QLabel* conflicts = look::label(look::Text::Note);
    conflicts->setProperty("emphasised", true);
    form.addRow(conflicts);
    return conflicts;
}

/// The rows that rebind keys.
class KeysEditor {
    Q_DECLARE_TR_FUNCTIONS(KeysEditor)

public:
    static void addRows(QFormLayout& form, Settings& settings)
    {
        form.addRow(look::label(look::Text::Heading, LIVE_TR("Keys")));
        form.addRow(look::label(
            look::Text::Note, LIVE_TR("Press a button, then its new key, or click it with a mouse "
                                      "button. Backspace leaves it empty. Esc always "
                                      "pauses, and the menus keep Enter, Tab, F1, Ctrl and Alt.")));
        addGroups(form, settings, addKeyRow);
    }

    /// Calls `addRow` for each action, under the heading of its group.
    static void addGroups(QFormLayout& form, Settings& settings,
                          void (*addRow)(QFormLayout&, Settings&, Action))
    {
        const auto addGroup = [&](const LiveText& title, const auto& belongs) {
            form.addRow(look::label(look::Text::Caption, title));
            for (const ActionSpec& spec : actionTable()) {
                if (belongs(spec))
                    addRow(form, settings, spec.action);
            }
        };
        const auto onlyIn = [](std::optional<KeySet> keys) {
            return [keys](const ActionSpec& spec) {
                return spec.onlyIn == keys && !isForScreenReaders(spec.action);
            };
        };
        addGroup(LIVE_TR("In every game"), onlyIn(std::nullopt));
        addGroup(LIVE_TR("In Explore and Robots"), onlyIn(KeySet::Maze));
        addGroup(LIVE_TR("In Uncanny"), onlyIn(KeySet::Uncanny));
        addGroup(LIVE_TR("With a screen reader"),
                 [](const ActionSpec& spec) { return isForScreenReaders(spec.action); });
    }

private:
    static QString describeConflicts(const Bindings& bindings, Action action)
    {
        QStringList lines;
        for (const int index : {0, 1}) {
            for (const Action other : bindings.conflictsOf(action, index))
                lines << tr("%1 is also the key for “%2”.")
                             .arg(bindings.keyName(action, index), actionName(other));
        }
        return lines.join(u'\n');
    }

    static void addKeyRow(QFormLayout& form, Settings& settings, Action action)
    {
        auto* buttons = new QHBoxLayout;
        buttons->setSpacing(6);
        for (const int index : {0, 1})
            buttons->addWidget(new KeyButton(settings, action, index), 1);
        auto* name = new LiveLabel([action] { return actionName(action); });
        // Without this, the form would align the label with the top of the buttons.
        name->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        form.addRow(name, buttons);

        QLabel* conflicts = addConflictsLabel(form);
        const auto refresh = [&form, &settings, conflicts, action] {
            conflicts->setText(describeConflicts(settings.bindings(), action));
            form.setRowVisible(conflicts, !conflicts->text().isEmpty());
        };
        followLanguage(conflicts, refresh);
        QObject::connect(&settings, &Settings::changed, conflicts, refresh);
    }
};

/// The rows that rebind a gamepad's buttons. They are combo boxes, which the pad itself can work.
class PadEditor {
    Q_DECLARE_TR_FUNCTIONS(PadEditor)

public:
    static void addRows(QFormLayout& form, Settings& settings)
    {
        form.addRow(look::label(look::Text::Heading, LIVE_TR("Gamepad buttons")));
        form.addRow(
            look::label(look::Text::Note, LIVE_TR("L3 and R3 are presses on the sticks. Start "
                                                  "always pauses, and the menus keep A and B.")));
        KeysEditor::addGroups(form, settings, addButtonRow);
    }

private:
    static void addButtonRow(QFormLayout& form, Settings& settings, Action action)
    {
        const std::vector<PadButton> offered = Bindings::buttonsOffered(action);
        if (offered.empty())
            return;

        auto* box = new ComboBox;
        box->setObjectName(QString("pad/") + specOf(action).storedAs);
        setLiveAccessibleName(box, [action] { return tr("%1: button").arg(actionName(action)); });
        addLiveItems(box, {LIVE_TR("No button")});
        for (const PadButton button : offered)
            box->addItem(labelOf(button));
        addLiveRow(form, [action] { return actionName(action); }, box);

        QLabel* conflicts = addConflictsLabel(form);
        const auto refresh = [&form, &settings, box, conflicts, action] {
            const Bindings& bindings = settings.bindings();
            const std::optional<PadButton> button = bindings.button(action);
            box->setCurrentIndex(button ? box->findText(labelOf(*button)) : 0);
            QStringList lines;
            for (const Action other : bindings.buttonConflictsOf(action))
                lines << tr("%1 is also the button for “%2”.")
                             .arg(box->currentText(), actionName(other));
            conflicts->setText(lines.join(u'\n'));
            box->setAccessibleDescription(conflicts->text());
            form.setRowVisible(conflicts, !lines.isEmpty());
        };
        followLanguage(box, refresh);
        QObject::connect(&settings, &Settings::bindingsChanged, box, refresh);
        QObject::connect(box, &QComboBox::currentIndexChanged, &settings,
                         [&settings, offered, action](int index) {
                             Bindings bindings = settings.bindings();
                             bindings.bindButton(action, index > 0
                                                             ? std::optional(offered[index - 1])
                                                             : std::nullopt);
                             settings.setBindings(bindings);
                         });
    }
};

} // namespace

KeyButton::KeyButton(Settings& settings, Action action, int index)
    : m_settings(settings), m_action(action), m_index(index)
{
    setCheckable(true);
    setAutoDefault(false);
    setProperty("compact", true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLiveAccessibleName(this, [action, index] {
        const QString name = index == 0 ? tr("%1: first key") : tr("%1: second key");
        return name.arg(actionName(action));
    });
    followLook(this, [this] { setMinimumWidth(look::scaled(70)); });
    connect(this, &QPushButton::toggled, this, &KeyButton::refresh);
    connect(&settings, &Settings::changed, this, &KeyButton::refresh);
    followLanguage(this, [this] { refresh(); });
}

void KeyButton::refresh()
{
    if (isChecked()) {
        setText(tr("Press a key"));
        announce(*this, text());
        return;
    }
    QString name = m_settings.bindings().keyName(m_action, m_index);
    setAccessibleDescription(name.isEmpty() ? tr("No key") : name);
    if (!m_settings.bindings().conflictsOf(m_action, m_index).empty())
        name.prepend("✗ ");
    setText(name.isEmpty() ? "–" : name.replace("&", "&&"));
}

bool KeyButton::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut)
        setChecked(false);
    // The second half of a double click is no wish to bind the left button.
    if (type == QEvent::MouseButtonDblClick && isChecked())
        return true;
    if (type == QEvent::MouseButtonPress && isChecked() &&
        !comesFromTouch(*static_cast<QMouseEvent*>(event))) {
        bind(KeyStroke::of(static_cast<QMouseEvent*>(event)->button()));
        return true;
    }
    if (type != QEvent::KeyPress && type != QEvent::ShortcutOverride)
        return QPushButton::event(event);

    const auto& key = *static_cast<QKeyEvent*>(event);
    if (isChecked()) {
        // Accepting the override keeps the key from the dialog's shortcuts.
        if (type == QEvent::KeyPress && !key.isAutoRepeat())
            bind(KeyStroke::of(key));
        event->accept();
        return true;
    }
    if (type == QEvent::KeyPress && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)) {
        click();
        return true;
    }
    return QPushButton::event(event);
}

void KeyButton::bind(KeyStroke stroke)
{
    Bindings bindings = m_settings.bindings();
    if (stroke.symbol == Qt::Key_Backspace) {
        bindings.unbind(m_action, m_index);
    } else if (stroke.symbol != Qt::Key_Escape && !bindings.bind(m_action, m_index, stroke)) {
        setText(tr("Not that key"));
        announce(*this, text());
        return;
    }
    setChecked(false);
    m_settings.setBindings(bindings);
    announce(*this, accessibleDescription());
}

void addBindingRows(QFormLayout& form, Settings& settings)
{
    KeysEditor::addRows(form, settings);
    PadEditor::addRows(form, settings);
}

} // namespace raymaze
