#pragma once

#include <QBuffer>
#include <QPageLayout>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace raymaze {

enum class Paper { A4, Letter };

/// Numbered pages that are filled from top to bottom. Lengths are in pixels, of which an upright
/// A4 page has 700 between its margins. It needs a QGuiApplication.
class PdfPages {
public:
    static constexpr double a4Width = 700;
    static constexpr int bodyFontSize = 12;
    static constexpr double lineHeight = 1.9 * bodyFontSize;

    /// A piece of a page. It paints itself at a width, from the origin down, and returns the height
    /// that it takes. Without a painter it only measures.
    using Element = std::function<double(double width, QPainter* painter)>;

    PdfPages(const QString& title, Paper paper,
             QPageLayout::Orientation orientation = QPageLayout::Portrait);

    double width() const { return m_footer.width(); }
    double height() const { return m_footer.top(); }
    double roomLeft() const { return m_startsPage ? height() : height() - m_top; }

    /// Adds an element, which stays on one page and shrinks if it is too long for a whole one.
    void add(const Element& element);
    /// Adds HTML as one element, with a gap below it.
    void addText(const QString& html, double gap = 0);
    void startPage() { m_startsPage = true; }
    /// Returns the PDF. Nothing can be added afterwards.
    QByteArray finish();

    /// Lays out HTML as an Element does.
    static double layOutText(const QString& html, double width, QPainter* painter);
    /// Returns the style sheet that layOutText() uses.
    static QString styleSheet();

private:
    QBuffer m_file;
    QPdfWriter m_pdf;
    QPainter m_painter;
    QRectF m_footer;
    int m_pageCount = 0;
    double m_top = 0;
    bool m_startsPage = true;
};

/// Escapes plain text, and wraps it in an HTML tag.
QString tagged(const QString& tag, const QString& text);

} // namespace raymaze
