#include "app/widgets/PictureChoice.h"

#include "app/profile/settings/Settings.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/uncanny/Ruleset.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QGridLayout>
#include <QSlider>

namespace raymaze {
namespace {

enum PictureOption { AllPictures, BlurSome, OnlyNumbers };

constexpr int previewSide = 60;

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

// The threshold is set first, so that the pictures are never sharp between two other choices.
void PictureChoice::choose(int index)
{
    if (index != OnlyNumbers)
        m_settings.set(Setting::BlurImageThreshold, index == BlurSome ? m_blurFrom->value() : 0);
    m_settings.set(Setting::NumbersOnly, index == OnlyNumbers ? 1 : 0);
}

PicturesPreview::PicturesPreview(const Settings& settings)
    : m_settings(settings)
    , m_allowed(settings.savedPictures())
    , m_effect(look::label(look::Text::Note))
    , m_reveal(MenuButton::create(LIVE_TR("Show them in the preview"), this, [this] {
        m_allowed = m_settings.pictures();
        refresh();
    }))
{
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    grid->setAlignment(Qt::AlignHCenter);
    for (int digit = 0; digit < digitCount; ++digit) {
        m_pictures.push_back(new QLabel);
        setLiveAccessibleName(m_pictures.back(), [digit] { return tr("Picture %1").arg(digit); });
        grid->addWidget(m_pictures.back(), digit / 5, digit % 5);
    }
    m_effect->setAlignment(Qt::AlignCenter);
    m_reveal->setAutoDefault(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addStretch();
    column->addWidget(m_effect);
    column->addLayout(grid);
    column->addWidget(m_reveal, 0, Qt::AlignHCenter);
    column->addStretch();
    connect(&settings, &Settings::changed, this, &PicturesPreview::refresh);
    followLanguage(this, [this] { refresh(); });
}

void PicturesPreview::setPicturesShown(bool areShown)
{
    for (QLabel* picture : m_pictures)
        picture->setVisible(areShown);
    m_reveal->setVisible(areShown);
}

Showing PicturesPreview::showingOf(int digit) const
{
    return std::max(m_settings.pictures().showingOf(digit), m_allowed.showingOf(digit));
}

QString PicturesPreview::effectOf(PicturePolicy policy)
{
    if (policy.numbersOnly)
        return tr("Digits take the place of all ten pictures.");
    if (policy.showingOf(9) == Showing::Sharp)
        return tr("No picture will be blurred.");
    return policy.blurThreshold == 9 ? tr("Picture 9 is blurred, and shows its digit.")
                                     : tr("Pictures %1 to 9 are blurred, and show their digit.")
                                           .arg(policy.blurThreshold);
}

void PicturesPreview::refresh()
{
    bool holdsBack = false;
    for (int digit = 0; digit < digitCount; ++digit) {
        QPixmap picture = QPixmap::fromImage(
            tilePicture(digit, showingOf(digit))
                .scaledToWidth(int(previewSide * devicePixelRatio()), Qt::SmoothTransformation));
        picture.setDevicePixelRatio(devicePixelRatio());
        m_pictures[digit]->setPixmap(picture);
        holdsBack = holdsBack || showingOf(digit) != m_settings.pictures().showingOf(digit);
    }
    const QString effect = effectOf(m_settings.pictures());
    m_effect->setText(holdsBack ? tr("%1 This preview waits until you ask.").arg(effect) : effect);
    m_reveal->setEnabled(holdsBack);
}

} // namespace raymaze
