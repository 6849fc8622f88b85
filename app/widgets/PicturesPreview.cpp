#include "app/widgets/PicturesPreview.h"

#include "app/settings/Settings.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/uncanny/Ruleset.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QGridLayout>
#include <QLabel>

namespace raymaze {
namespace {

constexpr int previewSide = 60;

} // namespace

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
