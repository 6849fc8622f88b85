#pragma once

#include "render/art/TilePictures.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace raymaze {

class ChoiceRow;
class Settings;

/// The choice between all pictures, blurring from a digit up, and numbers only. Only a press of the
/// first button makes every picture sharp: no slider or arrow key leads there.
class PictureChoice : public QWidget {
    Q_OBJECT

public:
    explicit PictureChoice(Settings& settings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSettings();
    void choose(int index);

    Settings& m_settings;
    ChoiceRow* m_choices;
    QWidget* m_blurRow;
    QSlider* m_blurFrom;
};

/// Previews the ten pictures under the current settings, and describes the effect. Until the player
/// asks, it shows no picture sharper than the saved settings do.
class PicturesPreview : public QWidget {
    Q_OBJECT

public:
    explicit PicturesPreview(const Settings& settings);

    /// Shows or hides the pictures. A small window has room only for the description.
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
