#include "app/games/common/PictureQuestion.h"

#include "app/games/common/PlayContext.h"
#include "app/games/common/Scorekeeper.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/pack/PackProgress.h"
#include "render/widgets/Speech.h"

#include <QBoxLayout>

namespace raymaze {

bool isFramedPictureSharp(const QString& key, const Scorekeeper& scorekeeper,
                          const Settings& settings)
{
    const Consent consent = scorekeeper.consentTo(key);
    return consent == Consent::Unblurred ||
           (consent == Consent::UnderSettings && !settings.pictures().numbersOnly);
}

PictureFilter pictureFilterOf(const PlayContext& context, const Settings& settings)
{
    return [scorekeeper = context.scorekeeper, &settings](const QByteArray& file) {
        return isFramedPictureSharp(keyOfBytes(file), *scorekeeper, settings);
    };
}

PictureQuestion::PictureQuestion(QStringList keys, bool hasTiles,
                                 std::shared_ptr<Scorekeeper> scorekeeper, const Settings& settings)
    : m_keys(std::move(keys))
    , m_hasTiles(hasTiles)
    , m_scorekeeper(std::move(scorekeeper))
    , m_settings(settings)
    , m_note(look::label(look::Text::Note))
    , m_first(
          MenuButton::create({}, this,
                             [this] {
                                 const bool liftsSettings =
                                     consent() == Consent::UnderSettings && !m_asksAboutSettings;
                                 give(liftsSettings ? Consent::Unblurred : Consent::UnderSettings);
                             }))
    , m_second(MenuButton::create(LIVE_TR("No, show all sharp"), this,
                                  [this] { give(Consent::Unblurred); }))
{
    m_note->setProperty("emphasised", consent() == Consent::NotGiven);
    auto* buttons = new QHBoxLayout;
    for (MenuButton* button : {m_first, m_second}) {
        button->setProperty("compact", true);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_note);
    column->addLayout(buttons);
    refresh();
    if (consent() != Consent::NotGiven && !wouldSettingsBlur())
        hide();
    connect(&settings, &Settings::changed, this, [this] {
        refresh();
        if (wouldSettingsBlur())
            show();
    });
}

Consent PictureQuestion::consent() const
{
    Consent least = Consent::Unblurred;
    for (const QString& key : m_keys)
        least = std::min(least, m_scorekeeper->consentTo(key));
    return least;
}

bool PictureQuestion::wouldSettingsBlur() const
{
    const PicturePolicy policy = m_settings.pictures();
    return !m_keys.isEmpty() &&
           (policy.numbersOnly || (m_hasTiles && policy.showingOf(9) != Showing::Sharp));
}

void PictureQuestion::give(Consent consent)
{
    m_asksAboutSettings = this->consent() == Consent::NotGiven && wouldSettingsBlur();
    m_scorekeeper->setConsent(m_keys, consent);
    if (wouldSettingsBlur())
        m_first->setFocus();
    else
        emit finished();
    refresh();
    emit answered();
    announce(*this, m_note->text());
}

void PictureQuestion::refresh()
{
    m_second->setVisible(m_asksAboutSettings);
    m_first->setVisible(consent() == Consent::NotGiven || wouldSettingsBlur());
    if (consent() == Consent::NotGiven) {
        m_note->setLiveText(LIVE_TR("This has pictures of its own, which may show anything. They "
                                    "stay blurred until you agree to them."));
        m_first->setLiveText(LIVE_TR("Show its pictures"));
    } else if (m_asksAboutSettings) {
        m_note->setLiveText(
            LIVE_TR("Your settings blur or hide some pictures. Should that hold for these too?"));
        m_first->setLiveText(LIVE_TR("Yes, keep my setting"));
    } else if (consent() == Consent::UnderSettings && wouldSettingsBlur()) {
        m_note->setLiveText(LIVE_TR("Its pictures show as far as your picture settings allow."));
        m_first->setLiveText(LIVE_TR("Show all sharp"));
    } else {
        m_note->setLiveText(LIVE_TR("All of its pictures show sharp."));
        m_first->setLiveText(LIVE_TR("Follow my settings"));
    }
}

} // namespace raymaze
