#pragma once

#include <QWidget>

class QLabel;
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

} // namespace raymaze
