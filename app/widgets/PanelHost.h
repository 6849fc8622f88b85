#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

namespace raymaze {

class Panel;

/// A game's screen: layers that fill it, and at times one panel over them that has the focus.
class PanelHost : public QWidget {
public:
    PanelHost();

protected:
    using PanelMaker = std::function<Panel*()>;

    void addLayer(QWidget* layer);
    /// Null removes the panel, and gives the focus to `focusWithout`.
    void setPanel(PanelMaker makePanel, QWidget* focusWithout = nullptr);
    /// Makes the same panel again, under new settings.
    void renewPanel() { setPanel(m_makePanel); }
    void focusInEvent(QFocusEvent* event) override;

private:
    PanelMaker m_makePanel;
    QPointer<QWidget> m_focusWithout;
    Panel* m_panel = nullptr;
};

} // namespace raymaze
