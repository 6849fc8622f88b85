#pragma once

#include "app/widgets/RowList.h"
#include "app/widgets/TileList.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Packs.h"

namespace raymaze::test {

/// The window of a player who has answered Uncanny's notice, with the means to go through packs.
struct PackWindow : GameWindow {
    PackWindow() { profile.progress.add({.hasSeenPictureNotice = true}); }
    explicit PackWindow(const Storage::Folders& folders) : GameWindow(folders) {}

    void open(const Pack& pack)
    {
        window.files().open(scratch.write("pack.raypack", packFile(pack)));
    }

    RowList& list() const
    {
        const QList<RowList*> lists = window.findChildren<RowList*>();
        return **std::ranges::find_if(lists, &QWidget::isVisible);
    }

    QStringList column(int index) const
    {
        QStringList texts;
        for (int row = 0; row < list().topLevelItemCount(); ++row)
            texts << list().topLevelItem(row)->text(index);
        return texts;
    }

    /// Returns the tiles of a pack's items, or null if none are shown.
    TileList* items() const
    {
        const QList<TileList*> lists = window.findChildren<TileList*>();
        const auto shown = std::ranges::find_if(lists, &QWidget::isVisible);
        return shown != lists.end() ? *shown : nullptr;
    }

    /// Returns the states of a pack's items, or of the rows of a list.
    QStringList states() const
    {
        if (!items())
            return column(1);
        QStringList texts;
        for (const TileList::Tile& tile : items()->tiles())
            texts << tile.state;
        return texts;
    }

    /// From the start panel of a corridor.
    void finishMaze() const
    {
        tap(Qt::Key_Return);
        press(Qt::Key_W);
        pass(5);
        release(Qt::Key_W);
    }

    /// Goes home, and says what Continue offers there.
    QString continueOffer()
    {
        window.screens().show(Menu::Home);
        return button("Continue") ? button("Continue")->accessibleDescription() : QString();
    }
};

/// The packs that the player has added, once they have all been read.
inline std::vector<PackSummary> addedPacks(Profile& profile)
{
    profile.packs.refresh().waitForFinished();
    std::vector<PackSummary> added;
    for (const PackLibrary::Entry& entry : profile.packs.entries()) {
        if (!entry.isBuiltIn())
            added.push_back(entry.summary);
    }
    return added;
}

} // namespace raymaze::test
