#include "core/wording/BuiltInPacks.h"

#include <QCoreApplication>

#include <array>

namespace raymaze {
namespace {

// As the files have them, for the translation tools to find.
[[maybe_unused]] constexpr std::array textsOfBuiltInPacks{
    QT_TRANSLATE_NOOP("BuiltInPacks", "Sampler"),
    QT_TRANSLATE_NOOP("BuiltInPacks", "A little of all three games. Play it in any order, and open "
                                      "it in the editor to see how a pack is made."),
    QT_TRANSLATE_NOOP("BuiltInPacks", "The spiral"),
    QT_TRANSLATE_NOOP("BuiltInPacks", "The wall has two gaps, and one of them is the shorter way."),
    QT_TRANSLATE_NOOP("BuiltInPacks", "The detour"),
    QT_TRANSLATE_NOOP("BuiltInPacks", "You pass the door long before you find its key."),
    QT_TRANSLATE_NOOP("BuiltInPacks", "Foothills"),
    QT_TRANSLATE_NOOP(
        "BuiltInPacks",
        "This board has rules of its own. Read them beside the board, or ask the coach."),
    QT_TRANSLATE_NOOP("BuiltInPacks", "Two sentries"),
    QT_TRANSLATE_NOOP("BuiltInPacks", "Let them come round the pillars to you."),
    QT_TRANSLATE_NOOP("BuiltInPacks", "The ridge"),
    QT_TRANSLATE_NOOP("BuiltInPacks",
                      "This board has no code. Find the way to the goal, and append it."),
    QT_TRANSLATE_NOOP("BuiltInPacks", "Three courts"),
    QT_TRANSLATE_NOOP("BuiltInPacks", "Each court holds the key to the next."),
    QT_TRANSLATE_NOOP("BuiltInPacks", "The summit"),
    QT_TRANSLATE_NOOP("BuiltInPacks", "The largest board, under the same rules."),
    QT_TRANSLATE_NOOP("BuiltInPacks", "Pillar hall"),
    QT_TRANSLATE_NOOP("BuiltInPacks", "Keep moving, and keep a pillar at your back."),
};

} // namespace

QStringList BuiltInPacks::paths()
{
    return {":/samples/sampler.raypack"};
}

QString BuiltInPacks::translated(const QString& text)
{
    return QCoreApplication::translate("BuiltInPacks", text.toUtf8().constData());
}

} // namespace raymaze
