#include "app/widgets/Look.h"

#include "app/widgets/Logo.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPainter>

namespace raymaze::look {
namespace {

QPalette darkPalette()
{
    QPalette palette(text, slate.control, hover, night, slate.control, text, text, night,
                     slate.card);
    palette.setColor(QPalette::AlternateBase, slate.card);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, night);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, muted);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, muted.darker(150));
    return palette;
}

QString styleSheet(const Scheme& scheme)
{
    QFile file(":/look.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@night", scheme.night},   {"@card", scheme.card}, {"@control", scheme.control},
        {"@hover", scheme.hover},   {"@text", text},        {"@muted", scheme.muted},
        {"@accent", scheme.accent}, {"@gold", gold}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void apply()
{
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QApplication::setFont(font(Text::Body));
    QApplication::setWindowIcon(Logo::icon());
    qApp->setStyleSheet(styleSheet(slate));
}

void dress(QWidget& screen, const Scheme& scheme)
{
    screen.setStyleSheet(styleSheet(scheme));
}

QFont font(Text role)
{
    constexpr std::array pixelSizes{28, 19, 22, 15, 13, 11};
    QFont result = QApplication::font();
    result.setPixelSize(pixelSizes[int(role)]);
    result.setBold(role != Text::Body && role != Text::Note);
    if (role == Text::Caption) {
        result.setCapitalization(QFont::AllUppercase);
        result.setLetterSpacing(QFont::AbsoluteSpacing, 1);
    }
    return result;
}

QLabel* label(Text role, const QString& content)
{
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setText(content);
    result->setFont(font(role));
    result->setWordWrap(true);
    result->setProperty("muted", role == Text::Note || role == Text::Caption);
    return result;
}

void paintPlate(QPainter& painter, const QRectF& bounds)
{
    QColor plate = night;
    plate.setAlpha(205);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(bounds, 10, 10);
    painter.restore();
}

} // namespace raymaze::look
