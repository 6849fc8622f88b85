#include "app/widgets/Look.h"

#include "app/widgets/Logo.h"
#include "render/widgets/LiveLabel.h"
#include "render/widgets/Restyle.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QRegularExpression>
#include <QWidget>

namespace raymaze::look {
namespace {

std::optional<Style> appliedStyle;
constexpr const char* crimsonScreenName = "crimsonScreen";

QPalette darkPalette()
{
    const Scheme& scheme = slate();
    QPalette palette(text, scheme.control, scheme.hover, scheme.night, scheme.control, text, text,
                     scheme.night, scheme.card);
    palette.setColor(QPalette::AlternateBase, scheme.card);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, night);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, scheme.muted);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, scheme.muted.darker(150));
    return palette;
}

QString styleSheet(const Scheme& scheme)
{
    QFile file(":/look.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const bool hasEdges = style().isHighContrast;
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@night", scheme.night},
        {"@card", scheme.card},
        {"@control", scheme.control},
        {"@hover", scheme.hover},
        {"@text", text},
        {"@muted", scheme.muted},
        {"@accent", scheme.accent},
        {"@gold", gold},
        {"@plate", scheme.plate},
        {"@edge", hasEdges ? QColor(0x8c, 0x8c, 0x8c) : scheme.control},
        {"@track", hasEdges ? QColor(0x8c, 0x8c, 0x8c) : scheme.hover}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name(QColor::HexArgb));
    static const QRegularExpression growing(R"(@(\d+)px)");
    for (auto match = growing.match(sheet); match.hasMatch(); match = growing.match(sheet))
        sheet.replace(match.captured(), QString::number(scaled(match.captured(1).toInt())) + "px");
    return sheet;
}

/// The same rules, for the widgets inside the one of that name. A sheet on that widget itself would
/// have to be replaced in the middle of the application's own restyling.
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
        QApplication::setStyle("Fusion");
        QApplication::setWindowIcon(Logo::icon());
    }
    // A QDialogButtonBox hides its buttons for a moment when its style changes.
    const QPointer<QWidget> focused = QApplication::focusWidget();
    // Qt 6.4 can crash on widgets that are gone, if one style sheet directly replaces another.
    qApp->setStyleSheet({});
    QApplication::setPalette(darkPalette());
    QApplication::setFont(font(Text::Body));
    qApp->setStyleSheet(styleSheet(slate()) + limitedTo(crimsonScreenName, styleSheet(crimson())));
    if (focused && focused->isVisible())
        focused->setFocus();
}

Style style()
{
    return appliedStyle.value_or(Style());
}

const Scheme& slate()
{
    static constexpr Scheme usual{
        night,  {0x13, 0x1a, 0x28},     {0x24, 0x2f, 0x44}, {0x32, 0x41, 0x5d}, {0xb2, 0xbd, 0xcf},
        accent, {0x0b, 0x10, 0x19, 210}};
    static constexpr Scheme stark{{0, 0, 0},          {0, 0, 0},          {0x10, 0x14, 0x1c},
                                  {0x2a, 0x34, 0x48}, {0xe0, 0xe6, 0xf0}, accent,
                                  {0, 0, 0}};
    return style().isHighContrast ? stark : usual;
}

const Scheme& crimson()
{
    static constexpr Scheme usual{{0x14, 0x02, 0x04},     {0x22, 0x06, 0x0a}, {0x5a, 0x1a, 0x22},
                                  {0x7a, 0x28, 0x32},     {0xd8, 0xbc, 0xbe}, gold,
                                  {0x14, 0x02, 0x04, 210}};
    static constexpr Scheme stark{{0, 0, 0},          {0, 0, 0},          {0x26, 0x08, 0x0c},
                                  {0x52, 0x16, 0x1e}, {0xf0, 0xe4, 0xe4}, gold,
                                  {0, 0, 0}};
    return style().isHighContrast ? stark : usual;
}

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
    constexpr std::array pixelSizes{28, 19, 22, 15, 13, 11};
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
    painter.setBrush(slate().plate);
    painter.drawRoundedRect(bounds, 10, 10);
    painter.restore();
}

} // namespace raymaze::look
