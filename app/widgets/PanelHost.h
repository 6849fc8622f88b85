#pragma once

#include <QWidget>

#include <functional>

namespace raymaze {

class Panel;

/// A game's screen: layers that fill it, and at times one panel over them that has the focus.
class PanelHost : public QWidget {
public:
    PanelHost();

protected:
    void addLayer(QWidget* layer);
    /// Takes ownership. Null removes the panel, and gives the focus to `focusWithout`.
    void setPanel(Panel* panel, QWidget* focusWithout = nullptr);

    bool eventFilter(QObject* replacedPanel, QEvent* event) override;

private:
    Panel* m_panel = nullptr;
};

} // namespace raymaze
