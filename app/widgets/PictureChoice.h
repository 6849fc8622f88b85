#pragma once

#include "render/art/TilePictures.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace raymaze {

class ChoiceRow;
class Settings;

/// All pictures, blurred from a digit, or numbers only. Only a press of the first of these makes
/// every picture sharp: no slider or arrow key leads there.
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
