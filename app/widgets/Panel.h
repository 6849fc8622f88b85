#pragma once

#include "app/widgets/Look.h"

#include <QPointer>
#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace raymaze {

/// A card in the middle of a dimmed view. It scrolls where the window is too small for it.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// The card is at most `widest` wide. It takes the height that its content needs, and up to
    /// `tallest` if there is room.
    explicit Panel(int widest, int tallest = 0);

signals:
    /// Esc was pressed.
    void backRequested();

protected:
    QVBoxLayout& content() const { return *m_content; }
    /// Adds a wrapping label to the content.
    void addLabel(look::Text role, const LiveText& text) const;
    /// Adds a row of widgets to the content. The first one takes the spare width.
    void addRow(std::initializer_list<QWidget*> widgets) const;
    /// Adds a row to the content: the title, a further button if there is one, and Back.
    void addTitleRow(QLabel* title, QWidget* button = nullptr);
    /// Returns the Back button of the title row.
    QWidget* backButton() const { return m_back; }
    /// Adds a centred line of text to the content. An empty one takes no room.
    QLabel* addCentred(look::Text role, const LiveText& text) const;
    /// Adapts to the size of the window and of the text. An override has to call it too.
    virtual void arrange();
    /// Sets the card's greatest width, which takes effect at the next arrange().
    void setWidest(int widest) { m_widest = widest; }
    /// Returns whether a click lies outside the card.
    bool isBesideCard(const QMouseEvent& click) const;

    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void describeCard();

    // These sizes are in pixels at a text size of 100%.
    int m_widest;
    int m_tallest;
    QPointer<QWidget> m_described;
    QWidget* m_back = nullptr;
    QScrollArea* m_scroller;
    QWidget* m_card;
    QVBoxLayout* m_content;
};

/// A screen of layers that fill it. At times one panel lies over them and has the focus.
class PanelHost : public QWidget {
public:
    PanelHost();

protected:
    void addLayer(QWidget* layer);
    /// Shows a panel in place of the last, and takes ownership of it. Null removes the panel, and
    /// gives the focus to `focusWithout`.
    void setPanel(Panel* panel, QWidget* focusWithout = nullptr);

    bool eventFilter(QObject* replacedPanel, QEvent* event) override;

private:
    Panel* m_panel = nullptr;
};

} // namespace raymaze
