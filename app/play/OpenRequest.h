#pragma once

#include "core/course/Course.h"
#include "core/course/Game.h"
#include "core/formats/AnyFile.h"
#include "core/uncanny/UncannyGame.h"

#include <QStringList>

namespace raymaze {

struct PackRequest {
    std::shared_ptr<const Pack> pack;
    /// The file's text, if the player's library is to keep a copy.
    QString fileText;
    /// With one, play begins there, and not at the list.
    std::optional<int> firstItem;
    /// For a playtest.
    bool arePicturesAgreed = false;
    /// The game whose screen has offered the pack, and is the way back.
    std::optional<Game> offeredBy;
};

/// What the window can be asked to show: a maze game's start screen, a board's, the choice of a
/// board under some rules, a recorded run, or the items of a pack.
using OpenRequest = std::variant<Course, UncannyGame, RulesChoice, Run, PackRequest>;

/// Where the content came from. What has no name of its own is named after the file.
struct FileOrigin {
    QString path;
    QString text;
};

OpenRequest requestToOpenPlayable(const AnyFile& file, const FileOrigin& origin = {});
/// Or the reasons why the file cannot be played.
Result<OpenRequest, QStringList> requestToOpen(const AnyFile& file, const FileOrigin& origin = {});

} // namespace raymaze
