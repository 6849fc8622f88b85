#include "render/print/Booklet.h"

#include "core/base/Overloaded.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

#include <cmath>
#include <utility>

namespace raymaze {

namespace {

constexpr double pageWidth = 700;
constexpr int bodyFontSize = 12;
constexpr double captionHeight = 1.9 * bodyFontSize;

constexpr const char* sharedStyle =
    "h1, h2, h3, h4 { color: #7a1018; margin-top: 10px; margin-bottom: 2px; } "
    "p { margin-top: 3px; margin-bottom: 3px; } table { border-collapse: collapse; } "
    "td, th { padding: 1px 4px; vertical-align: top; } "
    ".list td { border-top: 1px solid #c8c8c8; } .list th { background: #f3e6e6; } "
    ".board td { border: 1px solid #808080; padding: 2px 8px; } .board th { color: #666; } ";
constexpr const char* webStyle =
    "body { font-family: sans-serif; max-width: 56em; margin: auto; padding: 1em; } "
    "section { break-inside: avoid; } .page { break-before: page; margin-top: 3em; } "
    ".figures { display: flex; flex-wrap: wrap; } figure { margin: 6px 0; text-align: center; } "
    "figcaption { font-size: 85%; overflow-wrap: anywhere; }";

QString figuresHtml(const Booklet::Figures& figures)
{
    QString html = "<div class='figures'>";
    for (const auto& [diagram, caption] : figures.all)
        html += QString("<figure style='width: %1%'><div style='width: %2%; margin: "
                        "auto'>%3</div><figcaption>%4</figcaption></figure>")
                    .arg(QString::number(100 / figures.perRow),
                         QString::number(int(100 * figures.side * figures.perRow / pageWidth)),
                         diagram.svg(), caption.toHtmlEscaped());
    return html + "</div>";
}

QFont bodyFont()
{
    QFont font;
    font.setPixelSize(bodyFontSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Each of these returns the height that it takes. Without a painter they only measure.
double setText(const QString& html, double width, QPainter* painter)
{
    QTextDocument document;
    document.setDefaultFont(bodyFont());
    document.setDefaultStyleSheet(sharedStyle);
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(0);
    document.setTextWidth(width);
    document.setHtml(html);
    if (painter) {
        // Not the desktop's palette, whose text may be white.
        QAbstractTextDocumentLayout::PaintContext paper;
        paper.palette.setColor(QPalette::Text, Qt::black);
        document.documentLayout()->draw(painter, paper);
    }
    return document.size().height();
}

double setFigures(const Booklet::Figures& figures, double width, QPainter* painter)
{
    const double rowHeight = figures.side + captionHeight;
    const double pitch = width / figures.perRow;
    const int count = int(figures.all.size());
    for (int index = 0; painter && index < count; ++index) {
        const int row = index / figures.perRow;
        const QPointF corner(index % figures.perRow * pitch, row * rowHeight);
        figures.all[index].diagram.paint(*painter, {corner + QPointF((pitch - figures.side) / 2, 0),
                                                    QSizeF(figures.side, figures.side)});
        painter->drawText(
            QRectF(corner + QPointF(0, figures.side + 1), QSizeF(pitch, captionHeight)),
            Qt::AlignHCenter | Qt::TextDontClip, figures.all[index].caption);
    }
    return std::ceil(double(count) / figures.perRow) * rowHeight;
}

double setBlocks(const std::vector<Booklet::Block>& blocks, double scale, QPainter* painter)
{
    constexpr double gap = 8;
    const double width = pageWidth / scale;
    double height = 0;
    for (const Booklet::Block& block : blocks) {
        if (painter) {
            painter->save();
            painter->scale(scale, scale);
            painter->translate(0, height);
        }
        height += gap + std::visit(Overloaded{[&](const QString& html) {
                                                  return setText(html, width, painter);
                                              },
                                              [&](const Booklet::Figures& figures) {
                                                  return setFigures(figures, width, painter);
                                              }},
                                   block);
        if (painter)
            painter->restore();
    }
    return height * scale;
}

} // namespace

void Booklet::add(std::vector<Block> blocks)
{
    m_passages.push_back({std::move(blocks), m_startsPage});
    m_startsPage = false;
}

QString Booklet::html() const
{
    QString html = "<!DOCTYPE html>\n<html><head><meta charset='utf-8'><title>" +
                   m_title.toHtmlEscaped() + "</title><style>" + sharedStyle + webStyle +
                   "</style></head><body>\n";
    for (const Passage& passage : m_passages) {
        html += passage.startsPage ? "<section class='page'>" : "<section>";
        for (const Block& block : passage.blocks)
            html +=
                std::visit(Overloaded{[](const QString& text) { return text; },
                                      [](const Figures& figures) { return figuresHtml(figures); }},
                           block);
        html += "</section>\n";
    }
    return html + "</body></html>\n";
}

QByteArray Booklet::pdf() const
{
    QBuffer file;
    std::ignore = file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(m_title);
    pdf.setPageMargins({15, 12, 15, 10}, QPageLayout::Millimeter);
    QPainter painter(&pdf);
    const double dotsPerPixel = pdf.width() / pageWidth;
    painter.scale(dotsPerPixel, dotsPerPixel);
    painter.setFont(bodyFont());
    const QRectF footer(0, pdf.height() / dotsPerPixel - captionHeight, pageWidth, captionHeight);

    int page = 1;
    double top = 0;
    for (const Passage& passage : m_passages) {
        double scale = 1;
        double height = setBlocks(passage.blocks, scale, nullptr);
        while (height > footer.top()) {
            // Smaller text also gets longer lines.
            scale *= 0.99 * std::sqrt(footer.top() / height);
            height = setBlocks(passage.blocks, scale, nullptr);
        }
        if (top > 0 && (passage.startsPage || top + height > footer.top())) {
            pdf.newPage();
            ++page;
            top = 0;
        }
        if (top == 0)
            painter.drawText(footer, Qt::AlignHCenter | Qt::AlignBottom, QString::number(page));
        painter.translate(0, top);
        setBlocks(passage.blocks, scale, &painter);
        painter.translate(0, -top);
        top += height;
    }
    painter.end();
    return file.data();
}

} // namespace raymaze
