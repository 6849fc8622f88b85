#pragma once

#include "core/maze/Mode.h"
#include "core/wording/Translations.h"

#include <QCoreApplication>
#include <QList>
#include <QStringList>

#include <memory>

namespace raymaze {

struct Maze;

struct Pack;
struct RulesChoice;
struct RulesDefinition;
enum class LogicRules;

/// A file that comes with the program.
struct Sample {
    LiveText title;
    QString path;
};

class Samples {
    Q_DECLARE_TR_FUNCTIONS(Samples)

public:
    static QList<Sample> all();
    static bool isSample(const QString& path) { return path.startsWith(u':'); }
};

/// The packs that come with the program. `.ci/translations` takes their texts from their files.
class BuiltInPacks {
public:
    static constexpr const char* house = ":/samples/the-house.raypack";
    static constexpr const char* lessons = ":/samples/lessons.raypack";
    static constexpr const char* logicMazes = ":/samples/logic-mazes.raypack";
    static constexpr const char* twentyBoards = ":/samples/twenty-boards.raypack";

    static QString campaignOf(Mode mode)
    {
        return ":/samples/" + modeNames.of(mode) + "-campaign.raypack";
    }

    static QStringList paths();
    /// Returns one of the packs, which are read only once.
    static std::shared_ptr<const Pack> at(const QString& path);

    /// Checks whether a picture is one of these packs', which need no consent.
    static bool hasPicture(const QString& key);
    /// Checks whether a maze's things are those of one of these packs' mazes, and so have
    /// translations.
    static bool hasThingsOf(const Maze& maze);
    /// Translates a name or a text of these packs.
    static QString translated(const QString& text);
    /// Translates the names and texts in a ruleset of these packs.
    static RulesChoice translated(RulesChoice rules);
    /// Returns a built-in ruleset for logic mazes, in the current language.
    static RulesDefinition translated(LogicRules which);
};

} // namespace raymaze
