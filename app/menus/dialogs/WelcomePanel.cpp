#include "app/menus/dialogs/WelcomePanel.h"

#include "app/menus/dialogs/SettingEditor.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/PictureChoice.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>

namespace raymaze {

WelcomePanel::WelcomePanel(Settings& settings) : Panel(560), m_settings(settings)
{
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setVerticalSpacing(4);
    using enum Setting;
    for (const Setting setting : {ReducedMotion, FromAbove, StepMovement, TextSize, Captions})
        addSettingRow(*form, settings, specOf(setting));
    auto* proceed = MenuButton::create(LIVE_TR("Continue"), this, &WelcomePanel::accepted,
                                       MenuButton::Weight::Primary);

    // The button stands first, so that it is in view at any text size.
    addRow({look::label(look::Text::Title, LIVE_TR("Welcome")), proceed});
    addLabel(
        look::Text::Note,
        LIVE_TR(
            "Choose what suits you, or press Enter to go on. All of it is in the settings too."));
    content().addLayout(form);
    addLabel(look::Text::Note,
             LIVE_TR("One of the games, Uncanny, has unsettling pictures of a face."));
    content().addWidget(new PictureChoice(settings));
    setFocusProxy(proceed);
    connect(this, &Panel::backRequested, this, &WelcomePanel::accepted);
}

void WelcomePanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), look::slate().base);
}

void WelcomePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit accepted();
    else
        Panel::keyPressEvent(event);
}

// Saving here covers every way of leaving the screen, the menu bar included.
void WelcomePanel::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_settings.saveFirstTime();
}

} // namespace raymaze
