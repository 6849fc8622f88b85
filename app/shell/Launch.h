#pragma once

#include "app/console/Console.h"
#include "app/play/OpenRequest.h"
#include "render/view/SceneView.h"

#include <QCoreApplication>

namespace raymaze {

/// What the application's command line asks for.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    std::optional<OpenRequest> request;
    /// The editor, with this file if it is not empty.
    std::optional<QString> edit;
    /// A file for the window to open, and to report on.
    std::optional<QString> unreadFile;
    std::optional<RendererChoice> renderer;

    /// Gives a status instead when the program should end, and has then said why.
    static Result<Launch, ExitStatus> parse(const QStringList& words, Console& console);
};

} // namespace raymaze
