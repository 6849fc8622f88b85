#pragma once

#include <QColor>
#include <QFont>

class QLabel;
class QPainter;
class QWidget;

/// The one theme of every window and screen.
namespace raymaze::look {

struct Style {
    int textPercent = 100;
    bool isHighContrast = false;

    bool operator==(const Style&) const = default;
};

/// The colours that the style sheet is filled in with.
struct Scheme {
    QColor night;
    QColor card;
    QColor control;
    QColor hover;
    QColor muted;
    QColor accent;
    QColor plate; ///< keeps a part of the HUD readable over any wall
};

inline constexpr QColor text(0xf0, 0xf4, 0xfa);
inline constexpr QColor gold(0xff, 0xd2, 0x6b);
inline constexpr QColor night(0x0b, 0x10, 0x19);
inline constexpr QColor accent(0x3d, 0xf0, 0x8c);

enum class Text { Title, Heading, Figure, Body, Note, Caption };

/// Sets the application's style, palette, font and icon. Widgets take their sizes when they are
/// made, so those that exist have to be made again.
void apply(Style style = {});
Style style();

const Scheme& slate();
/// Uncanny's.
const Scheme& crimson();
/// Gives one screen other colours.
void dress(QWidget& screen, const Scheme& scheme);

/// A length that has to grow with the text.
int scaled(int pixels);
QFont font(Text role);
/// A wrapping label that shows its text as it is, never as markup.
QLabel* label(Text role, const QString& content = {});
void paintPlate(QPainter& painter, const QRectF& bounds);

} // namespace raymaze::look
