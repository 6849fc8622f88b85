#pragma once

#include "core/base/Result.h"

#include <QString>

#include <optional>

namespace raymaze {

/// Where in a file something is wrong. Numbers count from 1; 0 means that one does not apply.
struct Place {
    QString field;
    int line = 0;
    int row = 0;
    int column = 0;
    /// The digit whose picture in a pack is at fault.
    std::optional<int> digit;
};

/// Why a file could not be read or written.
struct FileError {
    /// The notes say which of the fields `found` and `expected` a cause fills in, and with what.
    enum class Cause {
        CannotRead,     ///< found: the system's reason
        CannotWrite,    ///< found: the system's reason
        ReadOnlyFolder, ///< found: the folder
        CutShort,
        IsFolder,
        UnreadableFolder,
        TooManyBytes,
        Empty,
        NotText,
        BadIniLine,
        BadJson, ///< found: the parser's reason
        JsonCutOff,
        MissingField,
        RepeatedField,
        MisspeltField, ///< expected: the name
        OneFormulaNeeded,
        NotAnObject,
        NotAList,
        NotAString,
        NotANumber,      ///< found
        NotAWholeNumber, ///< found
        OutOfRange,      ///< found; expected: the range
        UnknownValue,    ///< found; expected: the choices
        NewerVersion,    ///< found; expected: the newest known
        UnknownSymbol,   ///< found; expected: the symbols
        UnevenRow,       ///< found, expected: the two lengths
        TooManySquares,  ///< expected: the limit a side
        TooManyRobots,   ///< expected: the limit
        TooManyThings,   ///< expected: the limit
        TooManyPictures, ///< expected: the limit
        TextTooLong,     ///< found, expected: its length and the limit
        NotASquare,      ///< found
        SquareTaken,     ///< found: the square
        NoSuchPicture,   ///< found; expected: how many there are
        WrongCount,      ///< found, expected: the two numbers of entries
        NotADigit,       ///< found
        NotABoardSize,   ///< found: the number of rows
        BoardNotSquare,  ///< found: the digits in a row; expected: the number of rows
        HeadersOrTiles,
        LogLacksLine,         ///< expected: how the line begins
        LogContradictsItself, ///< found: the tile; expected: its digit in the layout
        Unplayable,
        NotEditable,
        DamagedRecording,
        WrongTickCount, ///< found, expected: the two counts
        TooLong,        ///< expected: the limit in hours
        TooManyItems,   ///< expected: the limit
        MazeOrBoardNeeded,
        NotAnItemKey, ///< found
        ReservedRulesetName,
        UnreadableRuleset, ///< found: its key
        NotAPicture,
        PictureTooLarge, ///< found: its size; expected: the limit a side
        TooManyPixels,   ///< found: the size
        NotPackable,
        NoKnownForm,
        NoMazeInPicture,
        NoWallsInLayer, ///< found: its name
        OffTheGrid,     ///< found: the symbol
        NoFloor,
    };

    Cause cause;
    Place place;
    QString found;
    QString expected;
};

/// Makes an error whose `found` and `expected` are two counts that should have been equal.
inline FileError countMismatch(FileError::Cause cause, Place place, qint64 found, qint64 expected)
{
    return {cause, std::move(place), QString::number(found), QString::number(expected)};
}

template <typename Value>
using Loaded = Result<Value, FileError>;

} // namespace raymaze
