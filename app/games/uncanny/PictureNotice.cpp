#include "app/games/uncanny/PictureNotice.h"

#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/PictureChoice.h"
#include "app/widgets/ReadingView.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>

namespace raymaze {

PictureNotice::PictureNotice(Settings& settings)
    : Panel(500), m_settings(settings), m_preview(new PicturesPreview(settings))
{
    auto* proceed = MenuButton::create(
        LIVE_TR("Continue"), this,
        [this] {
            m_settings.save();
            emit answered();
        },
        MenuButton::Weight::Primary);

    addLabel(look::Text::Title, LIVE_TR("Before you play"));
    content().addWidget(new ReadableParagraph(
        LIVE_TR("Content notice"),
        LIVE_TR("The tiles of this puzzle show one face in ten pictures, from cheerful to deeply "
                "unsettling. There "
                "is no gore, and nothing jumps out. The puzzle is the same whatever you choose, "
                "and you can change it in the settings.")));
    content().addWidget(new PictureChoice(settings));
    content().addWidget(m_preview);
    addRow({proceed, MenuButton::create(LIVE_TR("Back"), this, &Panel::backRequested)});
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
    if (event->spontaneous())
        return;
    m_unconfirmed = m_settings.pictures();
    m_settings.revert(SettingsPage::Pictures);
}

// The player is back from the help page.
void PictureNotice::showEvent(QShowEvent* event)
{
    if (m_unconfirmed && !event->spontaneous()) {
        m_settings.set(Setting::NumbersOnly, m_unconfirmed->numbersOnly ? 1 : 0);
        m_settings.set(Setting::BlurImageThreshold, m_unconfirmed->blurThreshold);
    }
    Panel::showEvent(event);
}

} // namespace raymaze
