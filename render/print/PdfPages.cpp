#include "render/print/PdfPages.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

#include <cmath>

namespace raymaze {
namespace {

QFont bodyFont()
{
    QFont font;
    font.setPixelSize(PdfPages::bodyFontSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

PdfPages::PdfPages(const QString& title, Paper paper, QPageLayout::Orientation orientation)
    : m_pdf(&m_file)
{
    std::ignore = m_file.open(QIODevice::WriteOnly);
    m_pdf.setTitle(title);
    m_pdf.setPageSize(QPageSize(QPageSize::A4));
    m_pdf.setPageMargins({15, 12, 15, 10}, QPageLayout::Millimeter);
    const double dotsPerPixel = m_pdf.width() / a4Width;
    if (paper == Paper::Letter)
        m_pdf.setPageSize(QPageSize(QPageSize::Letter));
    m_pdf.setPageOrientation(orientation);

    m_painter.begin(&m_pdf);
    m_painter.scale(dotsPerPixel, dotsPerPixel);
    m_painter.setFont(bodyFont());
    m_footer = {0, m_pdf.height() / dotsPerPixel - lineHeight, m_pdf.width() / dotsPerPixel,
                lineHeight};
}

void PdfPages::add(const Element& element)
{
    double scale = 1;
    double taken = element(width(), nullptr);
    while (taken > height()) {
        // Smaller text also gets longer lines.
        scale *= 0.99 * std::sqrt(height() / taken);
        taken = scale * element(width() / scale, nullptr);
    }

    if (m_startsPage || taken > roomLeft()) {
        if (m_pageCount > 0)
            m_pdf.newPage();
        m_painter.drawText(m_footer, Qt::AlignHCenter | Qt::AlignBottom,
                           QString::number(++m_pageCount));
        m_top = 0;
        m_startsPage = false;
    }
    m_painter.save();
    m_painter.translate(0, m_top);
    m_painter.scale(scale, scale);
    element(width() / scale, &m_painter);
    m_painter.restore();
    m_top += taken;
}

void PdfPages::addText(const QString& html, double gap)
{
    add([&](double textWidth, QPainter* painter) {
        return layOutText(html, textWidth, painter) + gap;
    });
}

QByteArray PdfPages::finish()
{
    m_painter.end();
    return m_file.data();
}

QString PdfPages::styleSheet()
{
    return "h1, h2, h3, h4 { color: #7a1018; margin-top: 10px; margin-bottom: 2px; } "
           "p { margin-top: 3px; margin-bottom: 3px; } table { border-collapse: collapse; } "
           "td, th { padding: 1px 4px; vertical-align: top; } "
           ".list td { border-top: 1px solid #c8c8c8; } .list th { background: #f3e6e6; } "
           ".board td { border: 1px solid #808080; padding: 2px 8px; } .board th { color: #666; } ";
}

double PdfPages::layOutText(const QString& html, double width, QPainter* painter)
{
    QTextDocument document;
    document.setDefaultFont(bodyFont());
    document.setDefaultStyleSheet(styleSheet());
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(0);
    document.setTextWidth(width);
    document.setHtml(html);
    if (painter) {
        // The desktop's palette will not do, because its text may be white.
        QAbstractTextDocumentLayout::PaintContext paper;
        paper.palette.setColor(QPalette::Text, Qt::black);
        document.documentLayout()->draw(painter, paper);
    }
    return document.size().height();
}

QString tagged(const QString& tag, const QString& text)
{
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

} // namespace raymaze
