#pragma once

#include "core/course/Game.h"
#include "core/import/Sketch.h"
#include "core/pack/Pack.h"
#include "core/wording/Translations.h"
#include "render/art/TilePictures.h"

#include <QCoreApplication>

#include <memory>
#include <variant>

class QBoxLayout;

namespace raymaze {

class PlayedPack;
class Scorekeeper;
struct Profile;
struct SavedGame;

/// Where in a pack the maze or the board stands that is being played.
struct PackPlace {
    Q_DECLARE_TR_FUNCTIONS(PackPlace)

public:
    /// As in "Midnight Zoo · 2 of 12".
    QString caption() const;
    /// A lesson explains itself beside the board.
    bool isLesson() const;
    /// Adds the author's text for the item, if there is any.
    void addTextTo(QBoxLayout& column) const;

    std::shared_ptr<const Pack> pack;
    int index = 0;
    std::shared_ptr<const TilePictures> pictures;
    /// As PackLibrary names the pack.
    QString source;
};

enum class Menu { Home, Levels, Packs, Dailies, CodeEntry, RecordList, UnderWay };

struct BackToEditor {};

/// The list, an item or the ending of a pack that is open.
struct PackDestination {
    enum class Kind { List, Item, Ending };

    std::shared_ptr<PlayedPack> pack;
    Kind kind = Kind::List;
    /// The item to play, or the one at which the list opens.
    std::optional<int> index;
};

/// Where a screen can ask to go. A Game stands for its choice of a level or a board, and an
/// ImportSource for the editor with that file.
using Destination = std::variant<Menu, Game, BackToEditor, PackDestination, ImportSource>;

/// What a game is being played for. Whatever the game leads to inherits it: Watch, Race, Retry and
/// Next.
struct PlayContext {
    Q_DECLARE_TR_FUNCTIONS(PlayContext)

public:
    static PlayContext ofPlayer(Profile& profile, Destination exit);
    static PlayContext ofPlaytest();

    /// Whether the player is among the game's own menus, and not on a visit from elsewhere.
    bool isFromMenus() const { return !std::holds_alternative<BackToEditor>(exit); }
    /// For a game that is chosen from a list. Leave returns to that list, unless it ends a visit.
    PlayContext chosenFrom(Destination list) const;
    /// For the button that leaves.
    LiveText exitName() const;
    /// What a saved game notes as its pack. Taken up outside its pack, it still belongs there.
    QString packToSave(const SavedGame* resumed) const;

    /// What becomes of the game's result, and of the game while it is under way.
    std::shared_ptr<Scorekeeper> scorekeeper;
    /// Where Leave goes.
    Destination exit;
    /// Where Next goes. Without it a game leads on by itself, as a level does to the next.
    std::optional<Destination> next;
    /// Where the game stands in its pack, if it has come from one.
    std::optional<PackPlace> place;
    /// Set if the maze has just been imported.
    std::optional<ImportSource> imported;
};

} // namespace raymaze
