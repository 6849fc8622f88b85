#pragma once

#include "app/cli/Commands.h"
#include "render/art/TilePictures.h"

// The options of the commands that write a pack, a sheet or a manual.
namespace raymaze {

inline QCommandLineOption fileToWrite()
{
    return {{"o", "output"}, Cli::tr("The file to write."), "OUT"};
}

inline QCommandLineOption blurOption()
{
    return {"blur", Cli::tr("Adds the pictures, blurred from digit T up. 0 blurs none."), "T"};
}

/// Numbers only, unless that option is given.
inline PicturePolicy chosenPictures(Arguments& arguments)
{
    if (!arguments.has("blur"))
        return {.numbersOnly = true};
    return {.blurThreshold = int(arguments.wholeNumber("blur", -1000, 1000))};
}

} // namespace raymaze
