#pragma once

#include "core/base/ProgressCallback.h"
#include "core/course/Course.h"
#include "core/course/Game.h"
#include "core/formats/AnyFile.h"
#include "core/import/Sketch.h"
#include "core/uncanny/UncannyGame.h"

#include <QStringList>

namespace raymaze {

struct PackRequest {
    /// If it is null, the pack is read from its source.
    std::shared_ptr<const Pack> pack;
    /// The file's text, if the player's library is to keep a copy.
    QString fileText;
    /// The pack's source in the PackLibrary, or empty if it cannot be found again.
    QString source;
    /// If it is set, play begins with this item and the list is skipped.
    std::optional<int> firstItem;

    /// The game whose screen has offered the pack. Leaving the pack returns there.
    std::optional<Game> offeredBy;
};

/// Takes up the saved game of that saveName().
struct ResumeRequest {
    QString name;
};

/// What the window can be asked to show: a maze game's start screen, a board's, the choice of a
/// board under some rules, a recorded run, the items of a pack, or a game that is under way.
using OpenRequest = std::variant<Course, UncannyGame, RulesChoice, Run, PackRequest, ResumeRequest>;

/// The file that something was read from. Content without a name is named after it.
struct FileOrigin {
    QString path;
    QString text;
};

OpenRequest requestToOpenPlayable(const AnyFile& file, const FileOrigin& origin = {});

/// A file that has been read and checked. That takes time, and any thread may do it.
struct CheckedFile {
    static Loaded<CheckedFile> of(const QByteArray& bytes, const QString& path,
                                  const ProgressCallback& reportProgress = {});

    /// The request that plays the file, or the reasons why it cannot be played.
    Result<OpenRequest, QStringList> request;
    bool isEditable = false;
    /// Set if the file is a maze from another program.
    std::optional<ImportSource> imported;
};

} // namespace raymaze
