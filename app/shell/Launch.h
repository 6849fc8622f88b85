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
    /// Set if the editor should open. It holds the file to edit, or is empty.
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

    /// Reads the command line. If the program should end, it prints why and returns the status. It
    /// waits for a file's check only for `patience`, or to its end if that is negative.
    static Result<Launch, ExitStatus>
    parse(const QStringList& words, Console& console,
          std::chrono::milliseconds patience = std::chrono::milliseconds(-1));
};

} // namespace raymaze
