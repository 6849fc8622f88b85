#include "app/dialogs/SettingEditor.h"

#include "app/settings/Settings.h"
#include "app/widgets/Look.h"
#include "app/widgets/Switch.h"
#include "render/widgets/ComboBox.h"
#include "render/widgets/LiveLabel.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace raymaze {
namespace {

LiveText liveSettingText(const char* text)
{
    return [text] { return settingText(text); };
}

/// Keeps a control and its setting in step, both ways.
template <typename Control, typename Setter, typename Signal>
void bindControl(Control* control, Setter setter, Signal signal, Settings& settings,
                 const SettingSpec& spec)
{
    const Setting setting = spec.setting;
    const auto show = [=, &settings] { (control->*setter)(settings.value(setting)); };
    show();
    control->setObjectName(spec.key);

    followLanguage(control, [control, &spec] {
        control->setAccessibleName(settingText(spec.label));
        control->setAccessibleDescription(settingText(spec.note));
    });
    QObject::connect(&settings, &Settings::changed, control, show);
    QObject::connect(control, signal, &settings,
                     [=, &settings](int value) { settings.set(setting, value); });
}

QWidget* switchEditor(Settings& settings, const SettingSpec& spec)
{
    auto* box = new Switch;
    bindControl(box, &QCheckBox::setChecked, &QCheckBox::toggled, settings, spec);
    return box;
}

QWidget* choiceEditor(Settings& settings, const SettingSpec& spec)
{
    auto* box = new ComboBox;
    for (const SettingSpec::Option& option : spec.options)
        addLiveItems(box, {liveSettingText(option.label)});
    bindControl(box, &QComboBox::setCurrentIndex, &QComboBox::currentIndexChanged, settings, spec);
    return box;
}

QWidget* numberEditor(Settings& settings, const SettingSpec& spec)
{
    auto* slider = new QSlider(Qt::Horizontal);
    const auto showRange = [slider, &settings, &spec] {
        slider->setRange(spec.lowest, settings.highest(spec.setting));
    };
    showRange();
    QObject::connect(&settings, &Settings::changed, slider, showRange);
    // A new text size moves the slider, which must not happen in the middle of a drag.
    slider->setTracking(spec.setting != Setting::TextSize);
    slider->setSingleStep(spec.highest - spec.lowest >= 100 ? 5 : 1);
    slider->setPageStep(5 * slider->singleStep());
    bindControl(slider, &QSlider::setValue, &QSlider::valueChanged, settings, spec);

    followLook(slider, [slider] { slider->setMinimumWidth(look::scaled(80)); });

    auto* figure = new LiveLabel;
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    followLook(figure, [figure] {
        figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance("0000000"));
    });
    const auto showFigure = [figure, &spec](int value) {
        figure->setLiveText([&spec, value] { return settingText(spec.unit).arg(value); });
    };
    showFigure(slider->value());
    QObject::connect(slider, &QSlider::valueChanged, figure, showFigure);
    QObject::connect(slider, &QSlider::sliderMoved, figure, showFigure);

    auto* editor = new QWidget;
    auto* row = new QHBoxLayout(editor);
    row->setContentsMargins({});
    row->addWidget(slider, 1);
    row->addWidget(figure);
    editor->setFocusProxy(slider);
    return editor;
}

QWidget* editorFor(Settings& settings, const SettingSpec& spec)
{
    switch (spec.kind) {
    case SettingSpec::Kind::Switch: return switchEditor(settings, spec);
    case SettingSpec::Kind::Choice: return choiceEditor(settings, spec);
    case SettingSpec::Kind::Number: break;
    }
    return numberEditor(settings, spec);
}

} // namespace

void addSettingRow(QFormLayout& form, Settings& settings, const SettingSpec& spec)
{
    addLiveRow(form, liveSettingText(spec.label), editorFor(settings, spec));
}

void addSettingNote(QFormLayout& form, const SettingSpec& spec)
{
    if (!spec.note)
        return;
    QLabel* note = look::label(look::Text::Note, liveSettingText(spec.note));
    followLook(note, [note] { note->setContentsMargins(0, 0, 0, look::scaled(6)); });
    form.addRow(note);
}

} // namespace raymaze
