#pragma once

#include "render/art/TilePictures.h"

#include <QWidget>

#include <vector>

class QPushButton;

namespace raymaze {

class LiveLabel;
class PackDocument;

/// A pack's own pictures, shown as far as the player's settings allow.
class PicturesTab : public QWidget {
    Q_OBJECT

public:
    explicit PicturesTab(PackDocument& document);

    void setPolicy(PicturePolicy policy);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Asks for pictures for the digits from `digit` on. They are taken in order of their names.
    void chooseFrom(int digit);
    void refresh();
    QString explanation() const;

    PackDocument& m_document;
    PicturePolicy m_policy{.numbersOnly = true};
    std::vector<QPushButton*> m_tiles;
    LiveLabel* m_explanation;
    QPushButton* m_agree;
    QPushButton* m_remove;
};

} // namespace raymaze
