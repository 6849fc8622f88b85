#include "app/uncanny/PictureNotice.h"

#include "app/settings/Settings.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/PicturesPreview.h"
#include "render/widgets/LiveWidgets.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QSlider>

namespace raymaze {

PictureNotice::PictureNotice(Settings& settings)
    : Panel(500), m_settings(settings), m_preview(new PicturesPreview(settings))
{
    enum Choice { All, Blurred, NumbersOnly };
    auto* choices =
        new ChoiceRow(LIVE_TR("Pictures"),
                      {LIVE_TR("All pictures"), LIVE_TR("Blur some"), LIVE_TR("Numbers only")});
    auto* from = new QSlider(Qt::Horizontal);
    setLiveAccessibleName(from, LIVE_TR("Blur from digit"));
    from->setRange(1, 9);
    from->setPageStep(1);

    const PicturePolicy saved = settings.savedPictures();
    const bool blurs = PicturePolicy{saved.blurThreshold}.showingOf(9) == Showing::Blurred;
    from->setValue(blurs ? saved.blurThreshold : PicturePolicy().blurThreshold);
    if (saved.numbersOnly)
        choices->setCurrent(NumbersOnly);
    else
        choices->setCurrent(blurs ? Blurred : All);
    from->setEnabled(choices->current() == Blurred);
    const auto apply = [&settings, choices, from] {
        from->setEnabled(choices->current() == Blurred);
        settings.set(Setting::NumbersOnly, choices->current() == NumbersOnly ? 1 : 0);
        settings.set(Setting::BlurImageThreshold, choices->current() == All ? 0 : from->value());
    };
    connect(choices, &ChoiceRow::chosen, this, apply);
    connect(from, &QSlider::valueChanged, this, apply);

    auto* proceed = MenuButton::create(
        LIVE_TR("Continue"), this,
        [this, apply] {
            // Again, because the help page or the settings dialog may have undone it.
            apply();
            m_settings.save();
            emit answered();
        },
        MenuButton::Weight::Primary);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(proceed, 1);
    buttons->addWidget(MenuButton::create(LIVE_TR("Back"), this, &Panel::backRequested));

    content().addWidget(look::label(look::Text::Title, LIVE_TR("Before you play")));
    content().addWidget(look::label(
        look::Text::Body,
        LIVE_TR(
            "Uncanny shows one face in ten pictures, from cheerful to deeply unsettling. There is "
            "no gore, and nothing jumps out. "
            "The puzzle is the same whatever you choose, and you can change it in the settings.")));
    content().addWidget(choices);
    content().addWidget(from);
    content().addWidget(m_preview);
    content().addLayout(buttons);
    setFocusProxy(proceed);
}

void PictureNotice::arrange()
{
    Panel::arrange();
    m_preview->setPicturesShown(height() >= look::scaled(560));
}

// A choice that was not confirmed must not be saved along with some later setting.
void PictureNotice::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_settings.revert(SettingsPage::Pictures);
}

} // namespace raymaze
