#pragma once

#include "app/widgets/Panel.h"
#include "render/art/TilePictures.h"

#include <optional>

namespace raymaze {

class PicturesPreview;
class Settings;

/// Asks, before any board is shown, how much of the pictures the player wants to see.
class PictureNotice : public Panel {
    Q_OBJECT

public:
    explicit PictureNotice(Settings& settings);

signals:
    /// The choice has been saved.
    void answered();

protected:
    void arrange() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Settings& m_settings;
    PicturesPreview* m_preview;
    std::optional<PicturePolicy> m_unconfirmed;
};

} // namespace raymaze
