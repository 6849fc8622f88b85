#pragma once

#include "render/widgets/LiveWidgets.h"

#include <QColor>
#include <QFont>

class QPainter;
class QWidget;

/// The one theme of every window and screen.
namespace raymaze::look {

struct Style {
    int textPercent = 100;
    bool isHighContrast = false;
    bool isLight = false;

    bool operator==(const Style&) const = default;
};

/// The colours that the style sheet is filled in with.
struct Scheme {
    QColor base; ///< the ground of fields and bars, and the text on what is filled with a strong
                 ///< colour
    QColor card;
    QColor control;
    QColor hover;
    QColor text;
    QColor muted;
    QColor accent;
    QColor gold;
    QColor plate; ///< keeps a part of the HUD readable over any wall
};

// For what is drawn over a picture, and so is the same in the dark theme and in the light one.
inline constexpr QColor text(0xf0, 0xf4, 0xfa);
inline constexpr QColor gold(0xff, 0xd2, 0x6b);
inline constexpr QColor night(0x0b, 0x10, 0x19);
inline constexpr QColor accent(0x3d, 0xf0, 0x8c);

/// The size of Text::Body at 100%.
inline constexpr int bodyPixels = 15;

enum class Text { Title, Heading, Figure, Body, Note, Caption };

/// Sets the application's style, palette, font and icon. Qt tells each widget by its change events.
void apply(Style style = {});
Style style();

/// The colours of all screens but Uncanny's, in the style that is in force.
const Scheme& slate();
/// slate() as it is in the dark theme. What lies over the 3D view always uses it.
const Scheme& hud();
/// Uncanny's.
const Scheme& crimson();
/// Gives all that is inside a screen that scheme, in place of slate().
void useCrimsonIn(QWidget& screen);

/// A length that has to grow with the text. Ask for it when painting or arranging, or in
/// followLook().
int scaled(int pixels);
QFont font(Text role);
/// A wrapping label that shows its text as it is, never as markup.
LiveLabel* label(Text role, const LiveText& content = {});
/// Keeps room for so many lines, so that nothing moves when a message appears.
void reserveLines(QLabel& label, int lines);
void paintPlate(QPainter& painter, const QRectF& bounds);

} // namespace raymaze::look
