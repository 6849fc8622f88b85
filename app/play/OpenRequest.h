#pragma once

#include "core/course/Course.h"
#include "core/formats/AnyFile.h"

#include <QStringList>

namespace raymaze {

struct PackRequest {
    std::shared_ptr<const Pack> pack;
    /// The file's text, if the player's library is to keep a copy.
    QString fileText;
    /// These two are for a playtest, which goes straight into an item.
    int firstItem = 0;
    bool arePicturesAgreed = false;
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
