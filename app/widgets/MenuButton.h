#pragma once

#include <QDeadlineTimer>
#include <QPushButton>

namespace raymaze {

/// A button of a game's menu: Enter presses it, and the arrow keys go to the button that lies
/// that way on the screen.
class MenuButton : public QPushButton {
public:
    enum class Weight { Plain, Primary };

    explicit MenuButton(const QString& text = {}, Weight weight = Weight::Plain);

    /// A button that is connected already.
    template <typename Receiver, typename Slot>
    static MenuButton* create(const QString& text, Receiver* receiver, Slot slot,
                              Weight weight = Weight::Plain)
    {
        auto* button = new MenuButton(text, weight);
        connect(button, &QPushButton::clicked, receiver, slot);
        return button;
    }

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QDeadlineTimer m_spaceIgnored;
};

} // namespace raymaze
