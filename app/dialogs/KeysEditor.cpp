#include "app/dialogs/KeysEditor.h"

#include "app/dialogs/KeyButton.h"
#include "app/settings/Settings.h"
#include "app/widgets/Look.h"
#include "render/widgets/LiveLabel.h"
#include "render/widgets/Restyle.h"

#include <QFormLayout>
#include <QLabel>

namespace raymaze {
namespace {

QString describeConflicts(const Bindings& bindings, Action action)
{
    QStringList lines;
    for (const int index : {0, 1}) {
        for (const Action other : bindings.conflictsOf(action, index))
            lines << KeysEditor::tr("%1 is also the key for “%2”.")
                         .arg(bindings.keyName(action, index), actionName(other));
    }
    return lines.join(u'\n');
}

void addKeyRow(QFormLayout& form, Settings& settings, Action action)
{
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    for (const int index : {0, 1})
        buttons->addWidget(new KeyButton(settings, action, index), 1);
    auto* name = new LiveLabel([action] { return actionName(action); });
    // Or the form would set it level with the buttons' top.
    name->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    form.addRow(name, buttons);

    QLabel* conflicts = look::label(look::Text::Note);
    conflicts->setProperty("emphasised", true);
    form.addRow(conflicts);
    const auto refresh = [&form, &settings, conflicts, action] {
        conflicts->setText(describeConflicts(settings.bindings(), action));
        form.setRowVisible(conflicts, !conflicts->text().isEmpty());
    };
    followLanguage(conflicts, refresh);
    QObject::connect(&settings, &Settings::changed, conflicts, refresh);
}

} // namespace

void KeysEditor::addRows(QFormLayout& form, Settings& settings)
{
    form.addRow(look::label(look::Text::Heading, LIVE_TR("Keys")));
    form.addRow(
        look::label(look::Text::Note,
                    LIVE_TR("Press a button, then its new key. Backspace leaves it empty. Esc "
                            "always pauses, and the menus keep Enter, Tab, F1, Ctrl and Alt.")));
    addGroups(form, [&](Action action) { addKeyRow(form, settings, action); });
}

void KeysEditor::addGroups(QFormLayout& form, const std::function<void(Action)>& addRow)
{
    const auto addGroup = [&](const LiveText& title, const auto& belongs) {
        form.addRow(look::label(look::Text::Caption, title));
        for (const ActionSpec& spec : actionTable()) {
            if (belongs(spec))
                addRow(spec.action);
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

} // namespace raymaze
