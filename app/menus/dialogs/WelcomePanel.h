#pragma once

#include "app/widgets/Panel.h"

namespace raymaze {

class Settings;

/// The motionless screen of the very first start. It offers the settings that some players need
/// before anything moves.
class WelcomePanel : public Panel {
    Q_OBJECT

public:
    explicit WelcomePanel(Settings& settings);

signals:
    void accepted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QRect pictureFrame() const;

    Settings& m_settings;
    QImage m_picture;
};

} // namespace raymaze
