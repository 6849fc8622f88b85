#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/Definitions.h"
#include "render/art/TilePictures.h"
#include "render/print/Booklet.h"

#include <QCoreApplication>

namespace raymaze {

class TextSection;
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

    /// Returns the page that is enough to play from.
    static std::vector<Booklet::Block> reference(const Ruleset& rules, const QString& title,
                                                 const QString& author);

private:
    static QString titleOf(const RulesDefinition& definition);
    static QString picturesHtml(PicturePolicy policy);
    static Booklet::Figures orderFigures(const Ruleset& rules);
    static Booklet::Figures routeFigures(const Puzzle& puzzle);
    static TextSection formulas(const Ruleset& rules);

    void addExample(const Ruleset& rules, int size);

    Booklet m_booklet;
};

} // namespace raymaze
