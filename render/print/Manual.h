#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/Definitions.h"
#include "core/wording/RulesWords.h"
#include "core/wording/TextSection.h"
#include "render/art/TilePictures.h"
#include "render/print/Booklet.h"

#include <QCoreApplication>

#include <set>
#include <span>

namespace raymaze {

struct Puzzle;

/// A ruleset written out: one page that is enough to play from, and then a worked example for each
/// size.
class Manual {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    /// The rules must have no mistakes. Pictures and PDF need a QGuiApplication. If
    /// `reportProgress` says to stop, the manual is incomplete.
    Manual(const RulesDefinition& definition, PicturePolicy pictures,
           const ProgressCallback& reportProgress = {});

    /// Returns a PDF if the path ends in .pdf, and else a web page that needs no other file.
    QByteArray fileFor(const QString& path) const;

    /// Returns the page that is enough to play boards of these sizes from.
    static std::vector<Booklet::Block> reference(const Ruleset& rules, std::span<const int> sizes,
                                                 const QString& title, const QString& author,
                                                 Medium medium = Medium::Screen);

private:
    static QString titleOf(const RulesDefinition& definition);
    static QString picturesHtml(PicturePolicy policy);
    static Booklet::Figures orderFigures(const Ruleset& rules);
    static Booklet::Figures routeFigures(const Puzzle& puzzle);
    static TextSection::Table formulas(const Ruleset& rules);

    void addExample(const Ruleset& rules, int size);
    void addWorkings(const Puzzle& puzzle);

    Booklet m_booklet;
    /// The types whose exits an example has worked out.
    std::set<TileType> m_typesShown;
};

} // namespace raymaze
