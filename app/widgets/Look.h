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
    QColor base; ///< the background of fields and bars, and the text on a strong colour
    QColor card;
    QColor control;
    QColor hover;
    QColor text;
    QColor muted;
    QColor accent;
    QColor gold;
    QColor plate; ///< keeps a part of the HUD readable over any wall
};

// These colours are drawn over pictures, and so are the same in the dark and the light theme.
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

/// Returns the current colours of all screens but Uncanny's.
const Scheme& slate();
/// Returns the colours of what lies over the 3D view, which are those of slate() in the dark theme.
const Scheme& hud();
/// Returns the current colours of Uncanny's screens.
const Scheme& crimson();
/// Makes all widgets inside a screen use crimson() in place of slate().
void useCrimsonIn(QWidget& screen);

/// Scales a length by the text size. Call it when painting or arranging, or in followLook().
int scaled(int pixels);
QFont font(Text role);
/// Creates a wrapping label that shows its text as it is, never as markup.
LiveLabel* label(Text role, const LiveText& content = {});
/// Keeps room for so many lines, so that nothing moves when a message appears.
void reserveLines(QLabel& label, int lines);
/// Paints the rounded backing that keeps a part of the HUD readable.
void paintPlate(QPainter& painter, const QRectF& bounds);

} // namespace raymaze::look
