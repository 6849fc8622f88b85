#pragma once

#include "core/pack/ItemReport.h"
#include "editor/document/ValueDocument.h"

#include <map>

namespace raymaze {

using ItemReports = std::map<std::shared_ptr<const ItemContent>, ItemReport>;

/// A pack in the editor. Its items are checked in the background, each only when it has changed.
class PackDocument : public ValueDocument<Pack> {
    Q_OBJECT

public:
    explicit PackDocument(const Pack& pack);

    QString suffix() const override;
    QByteArray bytes() const override;
    AnyFile content() const override { return packToSave(); }
    bool hasId() const override { return !m_identity.id.isEmpty(); }
    /// Saves the pack. The first save gives it its id, and each later change raises its edition.
    std::optional<FileError> saveAs(const QString& path, IdChoice id = IdChoice::Keep) override;
    Playtest playtest() const override;

    /// Returns the size of the file. It is measured in the background, so it may lag behind.
    qsizetype fileBytes() const { return m_fileBytes; }
    int itemCount() const { return int(value().items.size()); }
    /// Returns -1 if there is no such item.
    int indexOf(int itemId) const;
    /// Returns the item that commands apply to and that Play starts at, or -1 if there is none.
    int current() const { return m_current; }
    void setCurrent(int index);
    /// Returns null until the item has been checked.
    const ItemReport* reportOf(int index) const;

    /// Inserts items after the current one, with the rulesets that they need. The last of them
    /// becomes the current one.
    void insert(const LiveText& undoText, const std::vector<PackItem>& items);
    void duplicate(int index);
    void move(int from, int to);
    void remove(int index);
    /// Replaces an item's content, and gives the item the content's name.
    void replaceItem(const LiveText& undoText, int index, ItemContent content, Gesture gesture);

    std::vector<int> boardsUsing(const QString& rulesetKey) const;
    /// Returns those of the boards that other digits could make solvable.
    std::vector<int> repairableBoardsUsing(const QString& rulesetKey) const;
    /// Makes boards solvable, as one undo step. It runs in the background, and an edit cancels it.
    void repair(const std::vector<int>& boards);

    /// Tells whether the change that is being announced is the result of repair().
    bool isRepairing() const { return m_isRepairing; }

    /// Returns what the author has said to all of the ten pictures.
    Consent consentToTiles() const;
    /// Sets the pictures of consecutive digits, starting at `firstDigit`, to ones that the author
    /// has chosen.
    void setPictures(int firstDigit, const QList<QByteArray>& files);

signals:
    void currentChanged();
    /// More items have been checked.
    void checked();
    void repaired(int boardsRepaired, int boardsTried);

private:
    bool replaceContent(const LiveText& undoText, const AnyFile& file) override;
    bool accepts(const Pack& next) override;
    Pack packToSave() const;
    void followChange();
    void measureFile();
    void check();
    void listProblems();

    /// This is kept outside the value, so that Undo never takes an edition back.
    PackIdentity m_identity;
    /// The pack as it was saved each time and opened, newest first, with the keys that its items
    /// had formerly. Undo can bring back an item that only an older one holds.
    std::vector<Pack> m_editions;
    qsizetype m_fileBytes = 0;
    QFutureWatcher<qsizetype> m_measuring;
    /// Null while no measurement is under way.
    std::shared_ptr<const Pack> m_beingMeasured;
    std::shared_ptr<const Pack> m_beforeChange;
    int m_current = -1;
    int m_lastItemId;
    ItemReports m_reports;
    std::vector<FileError> m_pictureFaults;

    bool m_isRepairing = false;
};

} // namespace raymaze
