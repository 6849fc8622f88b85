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
    /// The first save gives the pack its id, and each that changes it raises its edition.
    std::optional<FileError> saveAs(const QString& path, IdChoice id = IdChoice::Keep) override;
    Playtest playtest() const override;

    /// It is measured in the background, so it may be that of a moment ago.
    qsizetype fileBytes() const { return m_fileBytes; }
    int itemCount() const { return int(value().items.size()); }
    /// -1 if there is no such item.
    int indexOf(int itemId) const;
    /// The item that commands apply to, and that Play starts at. -1 if the pack is empty.
    int current() const { return m_current; }
    void setCurrent(int index);
    /// Null until the item has been checked.
    const ItemReport* reportOf(int index) const;

    /// After the current item, with the rulesets that they need. The last becomes the current one.
    void insert(const LiveText& undoText, const std::vector<PackItem>& items);
    void duplicate(int index);
    void move(int from, int to);
    void remove(int index);
    /// The content's name becomes the item's.
    void replaceItem(const LiveText& undoText, int index, ItemContent content, Gesture gesture);

    std::vector<int> boardsUsing(const QString& rulesetKey) const;
    /// Those of them that other digits could make solvable.
    std::vector<int> repairableBoardsUsing(const QString& rulesetKey) const;
    /// In the background, as one undo step. An edit in the meantime calls it off.
    void repair(const std::vector<int>& boards);

    /// Whether the change that is being made is the end of a repair.
    bool isRepairing() const { return m_isRepairing; }

    /// Pictures that came with the file are blurred until then.
    bool arePicturesAgreed() const { return m_arePicturesAgreed; }
    void agreeToPictures();
    /// From that digit on.
    void setPictures(int firstDigit, const QList<QByteArray>& files);

signals:
    void currentChanged();
    /// More items have been checked.
    void checked();
    void repaired(int boardsRepaired, int boardsTried);
    void picturesAgreed();

private:
    bool replaceContent(const LiveText& undoText, const AnyFile& file) override;
    bool accepts(const Pack& next) override;
    Pack packToSave() const;
    void followChange();
    void measureFile();
    void check();
    void listProblems();

    /// Apart from the value, so that Undo takes no edition back.
    PackIdentity m_identity;
    /// Of the file, as it was last measured.
    qsizetype m_fileBytes = 0;
    QFutureWatcher<qsizetype> m_measuring;
    /// The value that is being measured, if any is.
    std::shared_ptr<const Pack> m_beingMeasured;
    std::shared_ptr<const Pack> m_beforeChange;
    int m_current = -1;
    int m_lastItemId;
    ItemReports m_reports;
    std::vector<FileError> m_pictureFaults;
    bool m_arePicturesAgreed;
    bool m_isRepairing = false;
};

} // namespace raymaze
