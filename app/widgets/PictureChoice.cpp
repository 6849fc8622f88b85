#include "app/widgets/PictureChoice.h"

#include "app/settings/Settings.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/Look.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QSlider>

namespace raymaze {

namespace {

enum PictureOption { AllPictures, BlurSome, OnlyNumbers };

} // namespace

PictureChoice::PictureChoice(Settings& settings)
    : m_settings(settings)
    , m_choices(new ChoiceRow(LIVE_TR("Pictures"), {LIVE_TR("All pictures"), LIVE_TR("Blur some"),
                                                    LIVE_TR("Numbers only")}))
    , m_blurRow(new QWidget)
    , m_blurFrom(new QSlider(Qt::Horizontal))
{
    setLiveAccessibleName(m_blurFrom, LIVE_TR("Blur from digit"));
    m_blurFrom->setRange(1, 9);
    m_blurFrom->setPageStep(1);
    m_blurFrom->setValue(PicturePolicy().blurThreshold);
    auto* caption = new LiveLabel;
    const auto showDigit = [caption](int digit) {
        caption->setLiveText([digit] { return tr("Blur from digit %1").arg(digit); });
    };
    showDigit(m_blurFrom->value());
    connect(m_blurFrom, &QSlider::valueChanged, caption, showDigit);

    auto* row = new QFormLayout(m_blurRow);
    row->setContentsMargins({});
    row->setRowWrapPolicy(QFormLayout::WrapLongRows);
    row->addRow(caption, m_blurFrom);
    m_choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_choices->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    afterRestyle(this, [this] { m_choices->fitTo(width()); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_choices);
    column->addWidget(m_blurRow);
    column->addStretch();

    showSettings();
    connect(&settings, &Settings::changed, this, &PictureChoice::showSettings);
    connect(m_choices, &ChoiceRow::chosen, this, &PictureChoice::choose);
    connect(m_blurFrom, &QSlider::valueChanged, this,
            [this](int digit) { m_settings.set(Setting::BlurImageThreshold, digit); });
}

void PictureChoice::resizeEvent(QResizeEvent* /*event*/)
{
    m_choices->fitTo(width());
}

void PictureChoice::showSettings()
{
    const PicturePolicy policy = m_settings.pictures();
    const bool blurs = PicturePolicy{policy.blurThreshold}.showingOf(9) == Showing::Blurred;
    if (blurs)
        m_blurFrom->setValue(policy.blurThreshold);
    if (policy.numbersOnly)
        m_choices->setCurrent(OnlyNumbers);
    else
        m_choices->setCurrent(blurs ? BlurSome : AllPictures);
    m_blurRow->setEnabled(m_choices->current() == BlurSome);
}

// The threshold comes first, so that not even a moment between two choices has sharp pictures.
void PictureChoice::choose(int index)
{
    if (index != OnlyNumbers)
        m_settings.set(Setting::BlurImageThreshold, index == BlurSome ? m_blurFrom->value() : 0);
    m_settings.set(Setting::NumbersOnly, index == OnlyNumbers ? 1 : 0);
}

} // namespace raymaze
