#include "core/wording/FileErrorWords.h"

#include "core/formats/TextFile.h"
#include "core/wording/UserText.h"

namespace raymaze {

QString FileErrorWords::describe(const QString& fileName, const FileError& error)
{
    QStringList parts{isolated(fileName), place(error.place), cause(error)};
    parts.removeAll(QString());
    return parts.join(": ");
}

QString FileErrorWords::excerpt(const QString& text)
{
    constexpr int longest = 60;
    QString shown;
    for (const char32_t symbol : text.left(longest).toUcs4()) {
        shown += QChar::isPrint(symbol)
                     ? QString::fromUcs4(&symbol, 1)
                     : "U+" + QString::number(symbol, 16).toUpper().rightJustified(4, u'0');
    }
    return isolated(text.size() > longest ? shown + "..." : shown);
}

QString FileErrorWords::place(const Place& where)
{
    QStringList parts;
    if (!where.field.isEmpty())
        parts << tr("field \"%1\"").arg(excerpt(where.field));
    if (where.digit)
        parts << tr("digit %1").arg(*where.digit);
    if (where.line > 0)
        parts << tr("line %1").arg(where.line);
    if (where.row > 0)
        parts << tr("row %1").arg(where.row);
    if (where.column > 0)
        parts << tr("column %1").arg(where.column);
    return parts.join(", ");
}

QString FileErrorWords::cause(const FileError& error)
{
    using enum FileError::Cause;
    const QString found = excerpt(error.found);
    const QString& expected = error.expected;
    switch (error.cause) {
    case CannotRead: return tr("cannot be read: %1").arg(error.found);
    case CannotWrite: return tr("cannot be written: %1").arg(error.found);
    case ReadOnlyFolder:
        return tr("cannot be written: the folder %1 is read-only").arg(error.found);
    case CutShort: return tr("cannot be written whole; the disk may be full");
    case IsFolder: return tr("this is a folder, not a file");
    case UnreadableFolder: return tr("this is no folder, or you may not look into it");
    case TooManyBytes:
        return tr("the file is larger than the limit of %1 MiB, or %2 MiB for a pack, a run or a "
                  "file with pictures")
            .arg(maxFileMebibytes)
            .arg(maxPackMebibytes);
    case BadIniLine: return tr("this is neither [section] nor name=value");
    case Empty: return tr("it is empty");
    case NotText: return tr("this is not UTF-8 text; if it is text, save it as UTF-8");
    case BadJson:
        return tr("this is not valid JSON (%1); check the commas, quotes and brackets up to here")
            .arg(found);
    case JsonCutOff: return tr("the file ends before its closing }, so it may have been cut off");
    case MissingField: return tr("it is missing");
    case RepeatedField: return tr("it is given twice");
    case MisspeltField: return tr("there is no such field; did you mean \"%1\"?").arg(expected);
    case OneFormulaNeeded:
        return tr("an own type needs either \"target\" or \"opens\", and not both");
    case NotAnObject: return tr("expected fields between { and }");
    case NotAList: return tr("expected a list between [ and ]");
    case NotAString: return tr("expected text in quotes");
    case NotANumber: return tr("expected a number, but found %1").arg(found);
    case NotAWholeNumber: return tr("expected a whole number, but found %1").arg(found);
    case OutOfRange: return tr("%1 is outside the range %2").arg(found, expected);
    case UnknownValue: return tr("found \"%1\", but expected: %2").arg(found, expected);
    case NewerVersion:
        return tr("version %1 needs a newer Raymaze; this one reads up to version %2")
            .arg(found, expected);
    case UnknownSymbol:
        return tr("\"%1\" is not a maze symbol; use one of %2").arg(found, expected);
    case UnevenRow:
        return tr("this row's length is %1, but the others' is %2").arg(found, expected);
    case TooManySquares:
        return tr("the maze is larger than the limit of %1 x %1 squares").arg(expected);
    case WrongCount: return tr("the number of entries is %1, but must be %2").arg(found, expected);
    case NotADigit: return tr("\"%1\" is not a digit").arg(found);
    case NotABoardSize:
        return tr("a board has 3 to 8 rows of digits, but this one has %1").arg(found);
    case BoardNotSquare:
        return tr("a board of %2 rows needs %2 digits in each, but this row has %1")
            .arg(found, expected);
    case HeadersOrTiles:
        return tr("the first row and column could be a spreadsheet's headers, or tiles; if they "
                  "are headers, empty the corner cell, and if they are tiles, write the digits "
                  "without separators");
    case LogLacksLine:
        return tr("the log has no line \"%1\" for this Uncanny Maze; it may have been cut off")
            .arg(expected);
    case LogContradictsItself:
        return tr("the log gives %1 another digit than its layout, which has %2 there")
            .arg(found, expected);
    case NotEditable: return tr("only mazes, rulesets, boards and packs can be edited");
    case TooManyItems: return tr("a pack holds at most %1 items").arg(expected);
    case NotAnItemKey:
        return tr("\"%1\" is not the key of an item, which has 24 of the characters 0 to 9 and a "
                  "to f")
            .arg(found);
    case MazeOrBoardNeeded: return tr("an item needs either \"maze\" or \"board\", and not both");
    case ReservedRulesetName: return tr("a built-in ruleset has this name; choose another");
    case UnreadableRuleset: return tr("the ruleset \"%1\" cannot be read").arg(found);
    case NotAPicture: return tr("this is not a whole PNG or JPEG picture");
    case PictureTooLarge:
        return tr("the picture has %1 pixels, and the limit is %2 a side").arg(found, expected);
    case TooManyPixels:
        return tr("the picture has %1 pixels, which are too many in this format; make it smaller, "
                  "or save it as a JPEG")
            .arg(found);
    case NotPackable: return tr("this is not a maze, a board or a pack");
    case NoKnownForm:
        return tr("this is none of Raymaze's files, and no maze in a form that it reads: rows of "
                  "#, a line drawing, a grid of symbols or numbers, a map of Tiled, MovingAI or "
                  "cub3D, or a picture");
    case NoMazeInPicture:
        return tr("no maze was found in this picture; it needs clear walls, and passages at least "
                  "four pixels wide");
    case NoWallsInLayer:
        return tr("the layer \"%1\" does not show which tiles are walls; give the walls a layer "
                  "named \"walls\"")
            .arg(found);
    case OffTheGrid:
        return tr("\"%1\" is out of line with the posts and walls of the other rows").arg(found);
    case NoFloor: return tr("the maze has no room for a start and an exit");
    case Unplayable: return tr("it cannot be played");
    case DamagedRecording: return tr("the recording is damaged here");
    case WrongTickCount:
        return tr("the recording holds %1 ticks, but the file says %2; it may have been cut off")
            .arg(found, expected);
    case TooLong: return tr("the run is longer than the limit of %1 hours").arg(expected);
    case TooManyThings: return tr("the maze has more than the limit of %1 things").arg(expected);
    case TooManyPictures:
        return tr("the maze has more than the limit of %1 pictures").arg(expected);
    case TextTooLong:
        return tr("the text has %1 characters, and the limit is %2").arg(found, expected);
    case NotASquare:
        return tr("expected the column and the row of a square of the maze, counted from 0 as in "
                  "[3, 0], but found %1")
            .arg(found);
    case SquareTaken:
        return tr("an earlier thing stands on the square %1, which can hold only one").arg(found);
    case NoSuchPicture:
        return tr("there is no picture %1: they are counted from 0, and the maze's \"pictures\" "
                  "has %2")
            .arg(found, expected);
    case TooManyRobots: return tr("the maze has more than the limit of %1 robots").arg(expected);
    }
    return {};
}

} // namespace raymaze
