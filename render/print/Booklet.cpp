#include "render/print/Booklet.h"

#include "render/print/PdfPages.h"

#include <QPainter>

#include <cmath>

namespace raymaze {

namespace {

constexpr const char* webStyle =
    "body { font-family: sans-serif; max-width: 56em; margin: auto; padding: 1em; } "
    "section { break-inside: avoid; } .page { break-before: page; margin-top: 3em; } "
    ".figures { display: flex; flex-wrap: wrap; } figure { margin: 6px 0; text-align: center; } "
    "figcaption { font-size: 85%; overflow-wrap: anywhere; }";

QString figuresHtml(const Booklet::Figures& figures)
{
    QString html = "<div class='figures'>";
    for (const auto& [diagram, caption] : figures.all)
        html +=
            QString("<figure style='width: %1%'><div style='width: %2%; margin: "
                    "auto'>%3</div><figcaption>%4</figcaption></figure>")
                .arg(QString::number(100 / figures.perRow),
                     QString::number(int(100 * figures.side * figures.perRow / PdfPages::a4Width)),
                     diagram.svg(), caption.toHtmlEscaped());
    return html + "</div>";
}

/// This and layOutBlocks() work as a PdfPages::Element does.
double layOutFigures(const Booklet::Figures& figures, double width, QPainter* painter)
{
    const double rowHeight = figures.side + PdfPages::lineHeight;
    const double pitch = width / figures.perRow;
    const int count = int(figures.all.size());
    for (int index = 0; painter && index < count; ++index) {
        const int row = index / figures.perRow;
        const QPointF corner(index % figures.perRow * pitch, row * rowHeight);
        figures.all[index].diagram.paint(*painter, {corner + QPointF((pitch - figures.side) / 2, 0),
                                                    QSizeF(figures.side, figures.side)});
        painter->drawText(
            QRectF(corner + QPointF(0, figures.side + 1), QSizeF(pitch, PdfPages::lineHeight)),
            Qt::AlignHCenter | Qt::TextDontClip, figures.all[index].caption);
    }
    return std::ceil(double(count) / figures.perRow) * rowHeight;
}

double layOutBlocks(const std::vector<Booklet::Block>& blocks, double width, QPainter* painter)
{
    constexpr double gap = 8;

    double height = 0;
    for (const Booklet::Block& block : blocks) {
        if (const auto* html = std::get_if<QString>(&block); html && html->isEmpty())
            continue;
        if (painter) {
            painter->save();

            painter->translate(0, height);
        }
        const auto* figures = std::get_if<Booklet::Figures>(&block);
        height += gap + (figures ? layOutFigures(*figures, width, painter)
                                 : PdfPages::layOutText(std::get<QString>(block), width, painter));
        if (painter)
            painter->restore();
    }
    return height;
}

} // namespace

void Booklet::add(std::vector<Block> blocks)
{
    m_sections.push_back({std::move(blocks), m_startsPage});
    m_startsPage = false;
}

QString Booklet::html() const
{
    QString html = "<!DOCTYPE html>\n<html><head><meta charset='utf-8'><title>" +
                   m_title.toHtmlEscaped() + "</title><style>" + PdfPages::styleSheet() + webStyle +
                   "</style></head><body>\n";
    for (const Section& section : m_sections) {
        html += section.startsPage ? "<section class='page'>" : "<section>";
        for (const Block& block : section.blocks) {
            const auto* figures = std::get_if<Figures>(&block);
            html += figures ? figuresHtml(*figures) : std::get<QString>(block);
        }
        html += "</section>\n";
    }
    return html + "</body></html>\n";
}

QByteArray Booklet::pdf() const
{
    PdfPages pages(m_title, Paper::A4);
    printOn(pages);
    return pages.finish();
}

void Booklet::printOn(PdfPages& pages) const
{
    for (const Section& section : m_sections) {
        if (section.startsPage)
            pages.startPage();
        pages.add([&](double width, QPainter* painter) {
            return layOutBlocks(section.blocks, width, painter);
        });
    }
}

} // namespace raymaze
