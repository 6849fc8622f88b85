#pragma once

#include "render/print/Diagram.h"

namespace raymaze {

class PdfPages;

/// Text and diagrams that become a web page or the pages of a PDF.
class Booklet {
public:
    struct Figure {
        /// It must be square.
        Diagram diagram;
        QString caption;
    };
    /// Figures that stand side by side, in as many rows as they need.
    struct Figures {
        std::vector<Figure> all;
        int perRow = 1;
        /// The side of each diagram, in the pixels of a page that is 700 wide.
        int side = 0;
    };
    /// A piece of HTML, or some figures.
    using Block = std::variant<QString, Figures>;

    explicit Booklet(QString title) : m_title(std::move(title)) {}

    /// Adds blocks that stay together on one page, and shrink if they are too long for a whole one.
    void add(std::vector<Block> blocks);
    void startPage() { m_startsPage = true; }

    /// Returns a web page that needs no other file.
    QString html() const;
    /// Returns a PDF on A4 paper. It needs a QGuiApplication.
    QByteArray pdf() const;
    void printOn(PdfPages& pages) const;

private:
    struct Section {
        std::vector<Block> blocks;
        bool startsPage = false;
    };

    QString m_title;
    std::vector<Section> m_sections;
    bool m_startsPage = false;
};

} // namespace raymaze
