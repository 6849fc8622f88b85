#pragma once

#include "editor/document/ValueDocument.h"
#include "editor/pack/PackWork.h"

#include <QList>

namespace raymaze {

/// A pack in the editor. Its items are checked in the background, each only when it has changed.
class PackDocument : public ValueDocument<Pack> {
    Q_OBJECT

public:
    explicit PackDocument(Pack pack);

    QString suffix() const override;
    QByteArray bytes() const override;
    AnyFile content() const override { return value(); }
    Playtest playtest() const override;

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
    void repaired(int boardsMended, int boardsTried);
    void picturesAgreed();

private:
    bool replaceContent(const LiveText& undoText, const AnyFile& file) override;
    bool accepts(const Pack& next) override;
    void followChange();
    void check();
    void listProblems();

    std::shared_ptr<const Pack> m_beforeChange;
    int m_current = -1;
    int m_lastItemId;
    ItemReports m_reports;
    std::vector<FileError> m_pictureFaults;
    bool m_arePicturesAgreed;
    bool m_isRepairing = false;
};

} // namespace raymaze
