#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/Ruleset.h"
#include "render/art/TilePictures.h"

#include <QCoreApplication>

namespace raymaze {

/// A ruleset written out, with a worked example for each size: enough to solve any board without
/// the program.
class Manual {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    /// The words must be valid. Pictures and PDF need a QGuiApplication. If `reportProgress` says
    /// to stop, the manual is incomplete.
    Manual(const QString& name, const Ruleset& rules, PicturePolicy pictures,
           const ProgressCallback& reportProgress = {});

    /// A PDF if the path ends in .pdf, and else a web page that needs no other file.
    QByteArray fileFor(const QString& path) const;

private:
    static QString picturesHtml(PicturePolicy policy);
    static QString sizeHtml(const Ruleset& rules, int size);

    QString m_title;
    QString m_html;
};

} // namespace raymaze
