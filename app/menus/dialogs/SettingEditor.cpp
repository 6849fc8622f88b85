#include "app/menus/dialogs/SettingEditor.h"

#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPainter>
#include <QSlider>

namespace raymaze {
namespace {

/// A check box drawn as a switch, whose state shows in the knob's place as well as in colour.
class Switch : public QCheckBox {
public:
    Switch() { setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed); }

    QSize sizeHint() const override { return {look::scaled(56), look::scaled(32)}; }

protected:
    bool hitButton(const QPoint& place) const override { return rect().contains(place); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (hasFocus()) {
            painter.setPen(QPen(look::slate().text, 2));
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), height() / 2.0, height() / 2.0);
        }
        const QRectF track = QRectF(rect()).adjusted(4.5, 4.5, -4.5, -4.5);
        const double radius = track.height() / 2;
        painter.setPen(QPen(look::slate().muted, look::style().isHighContrast ? 1 : 0.3));
        painter.setBrush(isChecked() ? look::slate().accent : look::slate().hover);
        painter.drawRoundedRect(track, radius, radius);

        const QPointF knob(isChecked() ? track.right() - radius : track.left() + radius,
                           track.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? look::slate().base : look::slate().muted);
        painter.drawEllipse(knob, radius - 4, radius - 4);
    }
};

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
