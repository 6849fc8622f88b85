#pragma once

#include "render/art/TilePictures.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace raymaze {

class Settings;

/// The ten pictures as the settings would show them, with the effect in words. It shows none
/// sharper than the saved settings do until asked to.
class PicturesPreview : public QWidget {
    Q_OBJECT

public:
    explicit PicturesPreview(const Settings& settings);

    /// Without them it is only the words, for a small window.
    void setPicturesShown(bool areShown);

private:
    Showing showingOf(int digit) const;
    void refresh();
    static QString effectOf(PicturePolicy policy);

    const Settings& m_settings;
    /// What the player has saved, or has asked to see since.
    PicturePolicy m_allowed;
    std::vector<QLabel*> m_pictures;
    QLabel* m_effect;
    QPushButton* m_reveal;
};

} // namespace raymaze
