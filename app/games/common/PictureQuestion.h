#pragma once

#include "core/pack/Consent.h"
#include "render/scenery/MazeScene.h"

#include <QWidget>

#include <memory>

namespace raymaze {

class LiveLabel;
class MenuButton;
class Scorekeeper;
class Settings;
struct PlayContext;

/// Checks whether a picture on a wall or a cover is shown sharp. It has no digit, so of the picture
/// settings only Numbers only blurs it.
bool isFramedPictureSharp(const QString& key, const Scorekeeper& scorekeeper,
                          const Settings& settings);

/// Returns that check for the pictures in a game's maze. The settings must outlive it.
PictureFilter pictureFilterOf(const PlayContext& context, const Settings& settings);

/// Asks whether the pictures of a pack or a maze may show, and then whether the player's picture
/// settings hold for them. The second answer can be changed later.
class PictureQuestion : public QWidget {
    Q_OBJECT

public:
    /// `hasTiles` says whether ten pictures for the digits are among the keys.
    PictureQuestion(QStringList keys, bool hasTiles, std::shared_ptr<Scorekeeper> scorekeeper,
                    const Settings& settings);

    /// Returns what was said to all of the pictures.
    Consent consent() const;

signals:
    void answered();
    /// Nothing is left to ask, so the focus has to go elsewhere.
    void finished();

private:
    bool wouldSettingsBlur() const;
    void give(Consent consent);
    void refresh();

    QStringList m_keys;
    bool m_hasTiles;
    std::shared_ptr<Scorekeeper> m_scorekeeper;
    const Settings& m_settings;
    /// The player has just agreed, and has yet to say whether their settings hold.
    bool m_asksAboutSettings = false;
    LiveLabel* m_note;
    MenuButton* m_first;
    MenuButton* m_second;
};

} // namespace raymaze
