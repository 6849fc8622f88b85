#include "app/menus/dialogs/WelcomePanel.h"

#include "app/menus/dialogs/SettingEditor.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Logo.h"
#include "app/widgets/MenuButton.h"
#include "core/pack/Pack.h"
#include "core/wording/Samples.h"
#include "render/widgets/Restyle.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>

namespace raymaze {

WelcomePanel::WelcomePanel(Settings& settings)
    : Panel(520)
    , m_settings(settings)
    , m_picture(QImage::fromData(BuiltInPacks::at(BuiltInPacks::house)->cover))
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

    auto* logo = new Logo;
    followLook(logo, [logo] { logo->setFixedHeight(look::scaled(24) + 32); });
    content().addWidget(logo);
    // The button stands early, so that it is in view at any text size.
    addRow({look::label(look::Text::Title, LIVE_TR("Welcome")), proceed});
    addLabel(
        look::Text::Body,
        LIVE_TR("Mazes to walk, robots to outwit, and a house that has been waiting for you."));
    addLabel(
        look::Text::Note,
        LIVE_TR(
            "Choose what suits you, or press Enter to go on. All of it is in the settings too."));
    content().addLayout(form);
    addLabel(look::Text::Note, LIVE_TR("To play with one switch, hold it down for three seconds."));
    setFocusProxy(proceed);
    connect(this, &Panel::backRequested, this, &WelcomePanel::accepted);
}

// The picture takes the room that the choices leave, if that is enough.
QRect WelcomePanel::pictureFrame() const
{
    const int spare = width() - look::scaled(560);
    return {0, 0, spare >= 280 ? spare : 0, height()};
}

void WelcomePanel::arrange()
{
    setContentsMargins(pictureFrame().width(), 0, 0, 0);
    Panel::arrange();
}

void WelcomePanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), look::slate().base);
    const QRect frame = pictureFrame();
    QRect whole({}, m_picture.size().scaled(frame.size(), Qt::KeepAspectRatioByExpanding));
    whole.moveCenter(frame.center());
    painter.setClipRect(frame);
    painter.drawImage(whole, m_picture);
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
