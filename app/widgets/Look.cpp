#include "app/widgets/Look.h"

#include "app/widgets/Logo.h"
#include "render/widgets/Restyle.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPointer>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleOptionComplex>

namespace raymaze::look {
namespace {

constexpr QColor black(0, 0, 0);
constexpr QColor white(0xff, 0xff, 0xff);
constexpr const char* crimsonScreenName = "crimsonScreen";

std::optional<Style> appliedStyle;

/// Qt's Fusion style, with a clear ring round a combo box that has the focus. A border from the
/// style sheet would cost the box its arrow.
class FocusRingStyle : public QProxyStyle {
public:
    FocusRingStyle() : QProxyStyle("Fusion") {}

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override
    {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control != CC_ComboBox || !option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(option->palette.text(), 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(option->rect.adjusted(1, 1, -1, -1), 3, 3);
        painter->restore();
    }
};

QPalette paletteOf(const Scheme& scheme)
{
    QPalette palette(scheme.text, scheme.control, scheme.hover, scheme.base, scheme.control,
                     scheme.text, scheme.text, scheme.base, scheme.card);
    palette.setColor(QPalette::AlternateBase, scheme.card);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::HighlightedText, scheme.base);
    palette.setColor(QPalette::Link, scheme.accent);
    palette.setColor(QPalette::PlaceholderText, scheme.muted);
    const QColor faint = style().isLight ? QColor(0x78, 0x80, 0x8e) : scheme.muted.darker(150);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faint);
    return palette;
}

QString styleSheet(const Scheme& scheme)
{
    QFile file(":/look.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const bool hasEdges = style().isHighContrast;
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@base", scheme.base},
        {"@card", scheme.card},
        {"@control", scheme.control},
        {"@hover", scheme.hover},
        {"@text", scheme.text},
        {"@muted", scheme.muted},
        {"@accent", scheme.accent},
        {"@gold", scheme.gold},
        {"@plate", hud().plate},
        {"@hudText", hud().text},
        {"@edge", hasEdges ? QColor(0x8c, 0x8c, 0x8c) : scheme.control},
        {"@track", hasEdges ? QColor(0x8c, 0x8c, 0x8c) : scheme.hover}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name(QColor::HexArgb));
    static const QRegularExpression growing(R"(@(\d+)px)");
    for (auto match = growing.match(sheet); match.hasMatch(); match = growing.match(sheet))
        sheet.replace(match.captured(), QString::number(scaled(match.captured(1).toInt())) + "px");
    return sheet;
}

/// Restricts a style sheet to the widgets inside the one of that name. A sheet set on that widget
/// itself would have to be replaced in the middle of the application's own restyling.
QString limitedTo(const QString& objectName, QString sheet)
{
    static const QRegularExpression comment(R"(/\*.*?\*/)",
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression selector(R"(([^\s{},][^{},]*)(?=[^{}]*\{))");
    return sheet.remove(comment).replace(selector, u'#' + objectName + " \\1");
}

} // namespace

void apply(Style style)
{
    if (appliedStyle == style)
        return;
    const bool isFirstTime = !appliedStyle;
    appliedStyle = style;
    if (isFirstTime) {
        QApplication::setStyle(new FocusRingStyle);
        QApplication::setWindowIcon(Logo::icon());
    }
    // The focus has to be restored, because a QDialogButtonBox hides its buttons while it restyles.
    const QPointer<QWidget> focused = QApplication::focusWidget();
    // Qt 6.4 can crash on deleted widgets if one style sheet directly replaces another.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(slate()));
    QApplication::setFont(font(Text::Body));
    qApp->setStyleSheet(styleSheet(slate()) + limitedTo(crimsonScreenName, styleSheet(crimson())));
    if (focused && focused->isVisible())
        focused->setFocus();
}

Style style()
{
    return appliedStyle.value_or(Style());
}

// clang-format off
const Scheme& hud()
{
    static constexpr Scheme usual{
        night, {0x13, 0x1a, 0x28}, {0x24, 0x2f, 0x44}, {0x32, 0x41, 0x5d},
        text, {0xb2, 0xbd, 0xcf}, accent, gold, {0x0b, 0x10, 0x19, 210}};
    static constexpr Scheme stark{
        black, black, {0x10, 0x14, 0x1c}, {0x2a, 0x34, 0x48},
        text, {0xe0, 0xe6, 0xf0}, accent, gold, black};
    return style().isHighContrast ? stark : usual;
}

const Scheme& slate()
{
    static constexpr Scheme light{
        white, {0xf2, 0xf5, 0xf9}, {0xd9, 0xe0, 0xeb}, {0xc4, 0xcf, 0xe0},
        night, {0x3f, 0x4b, 0x60}, {0x09, 0x60, 0x2f}, {0x6b, 0x45, 0x00}, white};
    static constexpr Scheme starkLight{
        white, white, {0xec, 0xef, 0xf4}, {0xdd, 0xe3, 0xec},
        black, {0x1c, 0x24, 0x33}, {0x05, 0x4d, 0x25}, {0x55, 0x36, 0x00}, white};
    if (!style().isLight)
        return hud();
    return style().isHighContrast ? starkLight : light;
}

const Scheme& crimson()
{
    static constexpr Scheme dark{
        {0x14, 0x02, 0x04}, {0x22, 0x06, 0x0a}, {0x5a, 0x1a, 0x22}, {0x7a, 0x28, 0x32},
        text, {0xd8, 0xbc, 0xbe}, gold, gold, {0x14, 0x02, 0x04, 210}};
    static constexpr Scheme starkDark{
        black, black, {0x26, 0x08, 0x0c}, {0x52, 0x16, 0x1e},
        text, {0xf0, 0xe4, 0xe4}, gold, gold, black};
    static constexpr Scheme light{
        white, {0xfb, 0xf4, 0xf2}, {0xe9, 0xcd, 0xca}, {0xe0, 0xbc, 0xb9},
        night, {0x5c, 0x38, 0x3c}, {0x8a, 0x12, 0x22}, {0x66, 0x40, 0x00}, white};
    static constexpr Scheme starkLight{
        white, white, {0xf7, 0xec, 0xea}, {0xef, 0xdc, 0xda},
        black, {0x38, 0x18, 0x1c}, {0x74, 0x0a, 0x18}, {0x55, 0x36, 0x00}, white};
    if (style().isLight)
        return style().isHighContrast ? starkLight : light;
    return style().isHighContrast ? starkDark : dark;
}
// clang-format on

void useCrimsonIn(QWidget& screen)
{
    screen.setObjectName(crimsonScreenName);
}

int scaled(int pixels)
{
    return pixels * style().textPercent / 100;
}

QFont font(Text role)
{
    constexpr std::array pixelSizes{28, 19, 22, bodyPixels, 13, 11};
    QFont result = QApplication::font();
    result.setPixelSize(scaled(pixelSizes[int(role)]));
    result.setBold(role != Text::Body && role != Text::Note);
    if (role == Text::Caption) {
        result.setCapitalization(QFont::AllUppercase);
        result.setLetterSpacing(QFont::AbsoluteSpacing, 1);
    }
    return result;
}

LiveLabel* label(Text role, const LiveText& content)
{
    auto* result = new LiveLabel(content);
    followLook(result, [result, role] { result->setFont(font(role)); });
    result->setWordWrap(true);
    result->setProperty("isTitle", role == Text::Title);
    result->setProperty("muted", role == Text::Note || role == Text::Caption);
    return result;
}

void reserveLines(QLabel& label, int lines)
{
    followLook(&label, [&label, lines] {
        label.setMinimumHeight(lines * label.fontMetrics().lineSpacing());
    });
}

void paintPlate(QPainter& painter, const QRectF& bounds)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hud().plate);
    painter.drawRoundedRect(bounds, 10, 10);
    painter.restore();
}

} // namespace raymaze::look
