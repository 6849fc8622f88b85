#pragma once

#include <QWidget>

namespace raymaze {

class PackDocument;

/// A pack's name, author and text, and the order of play.
class AboutTab : public QWidget {
    Q_OBJECT

public:
    explicit AboutTab(PackDocument& document);
};

} // namespace raymaze
