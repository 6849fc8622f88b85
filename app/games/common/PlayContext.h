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

/// The pack that a game in play belongs to, and its position there.
struct PackPlace {
    Q_DECLARE_TR_FUNCTIONS(PackPlace)

public:
    /// Returns a text such as "Midnight Zoo · 2 of 12".
    QString caption() const;
    /// A lesson has no start panel, and shows its text beside the board.
    bool isLesson() const;
    /// Adds the author's text for the item, if there is any.
    void addTextTo(QBoxLayout& column) const;

    std::shared_ptr<const Pack> pack;
    int index = 0;

    /// The pack's source in the PackLibrary.
    QString source;
};

enum class Menu { Home, Levels, Packs, Dailies, CodeEntry, RecordList, UnderWay };

struct BackToEditor {};
/// From a lock's board to the maze that waits behind it.
struct BackToMaze {};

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
using Destination =
    std::variant<Menu, Game, BackToEditor, BackToMaze, PackDestination, ImportSource>;

/// What a game is being played for. Whatever the game leads to inherits it: Watch, Race, Retry and
/// Next.
struct PlayContext {
    Q_DECLARE_TR_FUNCTIONS(PlayContext)

public:
    static PlayContext ofPlayer(Profile& profile, Destination exit);
    static PlayContext ofPlaytest(Consents consents = {});

    /// False in a play-test, which was started from the editor, and at a lock.
    bool isFromMenus() const
    {
        return !std::holds_alternative<BackToEditor>(exit) && !isInterlude();
    }
    /// Whether the game interrupts another, and so has neither a start nor a result panel.
    bool isInterlude() const { return std::holds_alternative<BackToMaze>(exit); }
    /// Returns this context with Leave going to the given list. A play-test still returns to the
    /// editor.
    PlayContext chosenFrom(Destination list) const;
    /// Returns the text of the button that leaves the game.
    LiveText exitName() const;
    /// Returns the source of the pack that a saved game should name. A game that is resumed outside
    /// its pack keeps the pack that it had.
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
    /// The pictures on the tiles of its boards.
    std::shared_ptr<const TilePictures> pictures = TilePictures::builtIn();
    /// Its board's rules in English, if they come with the program and so have translations.
    std::optional<RulesChoice> builtInRules;
};

} // namespace raymaze
