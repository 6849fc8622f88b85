#pragma once

#include "core/wording/Translations.h"

#include <QDeadlineTimer>
#include <QPushButton>

namespace raymaze {

/// A button of a game's menu: Enter presses it, and the arrow keys go to the button that lies
/// that way on the screen.
class MenuButton : public QPushButton {
public:
    enum class Weight { Plain, Primary };

    explicit MenuButton(LiveText text = {}, Weight weight = Weight::Plain);

    /// Creates a button, and connects its clicks to the slot.
    template <typename Receiver, typename Slot>
    static MenuButton* create(const LiveText& text, Receiver* receiver, Slot slot,
                              Weight weight = Weight::Plain)
    {
        auto* button = new MenuButton(text, weight);
        connect(button, &QPushButton::clicked, receiver, std::move(slot));
        return button;
    }

    void setLiveText(LiveText text);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    LiveText m_text;
    QDeadlineTimer m_spaceIgnored;
};

} // namespace raymaze
