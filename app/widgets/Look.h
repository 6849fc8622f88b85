#pragma once

#include <QColor>
#include <QFont>

class QLabel;
class QPainter;
class QWidget;

/// The one theme of every window and screen.
namespace raymaze::look {

/// The colours that the style sheet is filled in with.
struct Scheme {
    QColor night;
    QColor card;
    QColor control;
    QColor hover;
    QColor muted;
    QColor accent;
};

inline constexpr QColor text(0xf0, 0xf4, 0xfa);
inline constexpr QColor gold(0xff, 0xd2, 0x6b);
inline constexpr QColor night(0x0b, 0x10, 0x19);
inline constexpr QColor hover(0x32, 0x41, 0x5d);
inline constexpr QColor muted(0xb2, 0xbd, 0xcf);
inline constexpr QColor accent(0x3d, 0xf0, 0x8c);

inline constexpr Scheme slate{night, {0x13, 0x1a, 0x28}, {0x24, 0x2f, 0x44}, hover, muted, accent};
/// Uncanny's.
inline constexpr Scheme crimson{{0x14, 0x02, 0x04}, {0x22, 0x06, 0x0a}, {0x5a, 0x1a, 0x22},
                                {0x7a, 0x28, 0x32}, {0xd8, 0xbc, 0xbe}, gold};

enum class Text { Title, Heading, Figure, Body, Note, Caption };

/// Sets the application's style, palette, font and icon.
void apply();

/// Gives one screen other colours.
void dress(QWidget& screen, const Scheme& scheme);

QFont font(Text role);
/// A wrapping label that shows its text as it is, never as markup.
QLabel* label(Text role, const QString& content = {});

/// The dark rounded plate that keeps a part of the HUD readable over any wall.
void paintPlate(QPainter& painter, const QRectF& bounds);

} // namespace raymaze::look
