#pragma once

#include "core/maze/Mode.h"
#include "core/wording/Translations.h"

#include <QCoreApplication>
#include <QList>
#include <QStringList>

#include <memory>

namespace raymaze {

struct Pack;
struct RulesChoice;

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
    static constexpr const char* lessons = ":/samples/lessons.raypack";
    static constexpr const char* twentyBoards = ":/samples/twenty-boards.raypack";

    static QString campaignOf(Mode mode)
    {
        return ":/samples/" + modeNames.of(mode) + "-campaign.raypack";
    }

    static QStringList paths();
    /// Each is read once.
    static std::shared_ptr<const Pack> at(const QString& path);

    /// One of their names or texts, in the current language.
    static QString translated(const QString& text);
    /// One of their rulesets, with its names and texts in the current language.
    static RulesChoice translated(RulesChoice rules);
};

} // namespace raymaze
