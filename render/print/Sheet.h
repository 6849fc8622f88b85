#pragma once

#include "core/pack/ItemReport.h"
#include "render/art/TilePictures.h"
#include "render/print/PdfPages.h"
#include "render/print/SheetRules.h"

#include <QCoreApplication>

namespace raymaze {

/// How a Sheet is to be printed.
struct SheetOptions {
    Paper paper = Paper::A4;
    bool withAnswers = false;
    PicturePolicy pictures{.numbersOnly = true};
    /// What was said to the pack's own pictures.
    Consent consent = Consent::UnderSettings;
};

/// A pack on paper: its title, the rules, its items, its ending, and the answers.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    /// Prints a pack. One without a name and with one item is printed as that item. The file is
    /// incomplete if `reportProgress` says to stop. It needs a QGuiApplication.
    static QByteArray pdf(const Pack& pack, const SheetOptions& options,
                          const ProgressCallback& reportProgress = {});
    /// Prints one maze under its title and legend, on a page that is turned to suit it.
    static QByteArray planPdf(const Maze& maze, bool withRoute,
                              const ProgressCallback& reportProgress);

private:
    enum class Part { Puzzles, Answers };

    Sheet(const Pack& pack, const SheetOptions& options, QPageLayout::Orientation orientation,
          ProgressCallback reportProgress);

    bool isSingleItem() const;
    QString title() const;
    void addHeading();
    void addItems(Part part);
    /// Adds the texts of a maze's signs and the boards of its locks, or else the answers to those.
    void addThings(const Maze& maze, Part part);

    /// Returns how many items like this one stand side by side.
    int perRow(int index, Part part) const;
    /// Returns the item's text if that is too long for its caption, and else nothing.
    QString textAfter(int index, Part part) const;
    QString captionHtml(int index, Part part) const;
    QString factsOf(const BoardDefinition& definition) const;
    static QString answerHtml(const BoardDefinition& definition);
    /// These work as a PdfPages::Element does, and fit into `room` if their text allows.
    double layOutItem(int index, Part part, QSizeF room, QPainter* painter) const;
    double layOutMaze(const Maze& maze, bool withRoute, QSizeF room, QPainter* painter) const;
    double layOutBoard(const BoardDefinition& definition, bool fillsPage, double width,
                       QPainter* painter) const;
    static double layOutAnswer(const BoardDefinition& definition, double width, QPainter* painter);

    const Pack& m_pack;
    SheetOptions m_options;
    ProgressCallback m_reportProgress;
    PdfPages m_pages;
    std::shared_ptr<const TilePictures> m_pictures;
    std::vector<ItemReport> m_reports;
    SheetRules m_rules;
};

} // namespace raymaze
