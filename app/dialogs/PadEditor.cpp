#include "app/dialogs/PadEditor.h"

#include "app/dialogs/KeysEditor.h"
#include "app/settings/Settings.h"
#include "app/widgets/Look.h"
#include "render/widgets/ComboBox.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QFormLayout>

namespace raymaze {

void PadEditor::addRows(QFormLayout& form, Settings& settings)
{
    form.addRow(look::label(look::Text::Heading, LIVE_TR("Gamepad buttons")));
    form.addRow(
        look::label(look::Text::Note, LIVE_TR("L3 and R3 are presses on the sticks. Start always "
                                              "pauses, and the menus keep A and B.")));
    KeysEditor::addGroups(form, [&](Action action) { addRow(form, settings, action); });
}

void PadEditor::addRow(QFormLayout& form, Settings& settings, Action action)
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

    QLabel* conflicts = look::label(look::Text::Note);
    conflicts->setProperty("emphasised", true);
    form.addRow(conflicts);

    const auto refresh = [&form, &settings, box, conflicts, action] {
        const Bindings& bindings = settings.bindings();
        const std::optional<PadButton> button = bindings.button(action);
        box->setCurrentIndex(button ? box->findText(labelOf(*button)) : 0);
        QStringList lines;
        for (const Action other : bindings.buttonConflictsOf(action))
            lines
                << tr("%1 is also the button for “%2”.").arg(box->currentText(), actionName(other));
        conflicts->setText(lines.join(u'\n'));
        box->setAccessibleDescription(conflicts->text());
        form.setRowVisible(conflicts, !lines.isEmpty());
    };
    followLanguage(box, refresh);
    QObject::connect(&settings, &Settings::bindingsChanged, box, refresh);
    QObject::connect(box, &QComboBox::currentIndexChanged, &settings,
                     [&settings, offered, action](int index) {
                         Bindings bindings = settings.bindings();
                         bindings.bindButton(action, index > 0 ? std::optional(offered[index - 1])
                                                               : std::nullopt);
                         settings.setBindings(bindings);
                     });
}

} // namespace raymaze
