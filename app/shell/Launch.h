#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/system/console/Console.h"
#include "render/view/SceneView.h"

#include <QCoreApplication>
#include <QFuture>

namespace raymaze {

/// What the application's command line asks for.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    std::optional<OpenRequest> request;
    std::optional<ImportSource> imported;
    /// The editor, with this file if it is not empty.
    std::optional<QString> edit;
    /// A file for the window to open, and to report on.
    std::optional<QString> unreadFile;
    std::optional<RendererChoice> renderer;

    /// A file whose check is taking a while. The window shows its progress meanwhile.
    struct SlowFile {
        /// Waits for the check. Gives a status if the program should end, and has then said why.
        Result<CheckedFile, ExitStatus> conclude(Console& console) const;

        QString path;
        QFuture<Loaded<CheckedFile>> check;
    };
    std::optional<SlowFile> slowFile;

    /// Gives a status instead when the program should end, and has then said why. A file's check
    /// is waited for only so long, or to its end if the time is negative.
    static Result<Launch, ExitStatus>
    parse(const QStringList& words, Console& console,
          std::chrono::milliseconds patience = std::chrono::milliseconds(-1));
};

} // namespace raymaze
