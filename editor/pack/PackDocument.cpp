#include "editor/pack/PackDocument.h"

#include "core/formats/BoardListFile.h"
#include "core/formats/PackFile.h"
#include "core/formats/TextFile.h"
#include "core/pack/PackProgress.h"
#include "core/uncanny/BoardSearch.h"
#include "editor/pack/PackProblems.h"
#include "render/art/PackPictures.h"

#include <QScopedValueRollback>
#include <QUuid>

#include <algorithm>

namespace raymaze {
namespace {

Pack withItemIds(Pack pack)
{
    int id = 0;
    for (PackItem& item : pack.items)
        item.id = ++id;
    return pack;
}

/// Leaves out what only saving changes, so that Undo never takes it back.
Pack valueToEdit(Pack pack)
{
    pack.identity = {};
    for (PackItem& item : pack.items)
        item.formerKeys.clear();
    return pack;
}

/// Returns a lower bound for the file's size, from its mazes and pictures. Writing the whole file
/// at each edit would be too slow.
qsizetype leastFileBytes(const Pack& pack)
{
    qsizetype bytes = 0;
    for (const PackItem& item : pack.items) {
        if (const Maze* maze = item.maze())
            bytes += qsizetype(maze->grid.width() + 3) * maze->grid.height();
    }
    for (const QByteArray& picture : pack.pictures + pack.framedPictures())
        bytes += picture.size() / 3 * 4;
    return bytes;
}

ItemReports checkContents(const std::vector<std::shared_ptr<const ItemContent>>& contents,
                          const ProgressCallback& reportProgress)
{
    ItemReports reports;
    const auto goesOn = [&](int /*percentOfItem*/) {
        return mayGoOn(reportProgress, reports.size(), contents.size());
    };
    for (auto content = contents.begin(); content != contents.end() && goesOn(0); ++content)
        reports.emplace(*content, ItemReport::of(**content, goesOn));
    return reports;
}

/// Finds solvable digits for the boards at those indices. Those that have none are left out.
std::map<int, Board> repairBoards(const Pack& pack, const std::vector<int>& indices,
                                  const ProgressCallback& reportProgress)
{
    std::map<int, Board> mended;
    std::size_t done = 0;
    const auto goesOn = [&](int percent) {
        return mayGoOn(reportProgress, 100 * done + percent, 100 * indices.size());
    };
    for (; done < indices.size() && goesOn(0); ++done) {
        const BoardDefinition& broken = *pack.items[indices[done]].board();
        if (const auto board =
                repairBoard(broken.board, broken.pinned, broken.rules.inForce(), goesOn))
            mended.emplace(indices[done], *board);
    }
    return mended;
}

} // namespace

PackDocument::PackDocument(const Pack& pack)
    : ValueDocument(valueToEdit(withItemIds(pack)))
    , m_identity(pack.identity)
    , m_editions{withItemIds(pack)}
    , m_beforeChange(snapshot())
    , m_current(std::min(itemCount() - 1, 0))
    , m_lastItemId(itemCount())
    , m_pictureFaults(faultsOfPictures(value()))

{
    // Each step keeps the list of all items, and perhaps a whole maze.
    undoStack().setUndoLimit(std::clamp(500'000 / std::max(itemCount(), 1), 20, 1000));
    connect(this, &Document::changed, this, &PackDocument::followChange);
    connect(&m_measuring, &QFutureWatcherBase::finished, this, [this] {
        const qsizetype before = std::exchange(m_fileBytes, m_measuring.result());
        if (PackProblems::isNearLimit(before) || PackProblems::isNearLimit(m_fileBytes))
            listProblems();
        const bool hasChanged = m_beingMeasured != snapshot();
        m_beingMeasured = nullptr;
        if (hasChanged)
            measureFile();
    });
    check();
    measureFile();
}

QString PackDocument::suffix() const
{
    return staysBoardList(value()) ? "uncanny" : "raypack";
}

Pack PackDocument::packToSave() const
{
    Pack pack = value();
    pack.identity = m_identity;
    inheritKeys(pack, m_editions);
    return pack;
}

QByteArray PackDocument::bytes() const
{
    return packFile(packToSave());
}

std::optional<FileError> PackDocument::saveAs(const QString& path, IdChoice id)
{
    const PackIdentity before = m_identity;
    if (staysBoardList(value()))
        m_identity = {};
    else if (!hasId() || id == IdChoice::Renew)
        m_identity = {QUuid::createUuid().toString(QUuid::WithoutBraces), 1};
    else if (isModified() && bytes() != fileContent())
        m_identity.edition = std::min(m_identity.edition + 1, PackIdentity::lastEdition);

    std::optional<FileError> error = Document::saveAs(path, id);
    if (error)
        m_identity = before;
    else
        m_editions.insert(m_editions.begin(), packToSave());
    return error;
}

// Only one measurement runs at a time, since that of a large pack outlasts many keystrokes.
void PackDocument::measureFile()
{
    if (m_beingMeasured)
        return;
    m_beingMeasured = snapshot();
    m_measuring.setFuture(
        QtConcurrent::run(backgroundPool(), [pack = value(), identity = m_identity]() mutable {
            pack.identity = identity;
            return packFile(pack).size();
        }));
}

Playtest PackDocument::playtest() const
{
    Playtest test{value(), m_current, consents()};
    test.consents[picturesKey(value())] = consentToTiles();
    return test;
}

bool PackDocument::replaceContent(const LiveText& undoText, const AnyFile& file)
{
    const auto* pack = std::get_if<Pack>(&file);
    if (!pack)
        return false;

    // Each position keeps its id, so that an open page goes on showing the item at its position.
    m_identity = pack->identity;
    Pack next = *pack;
    for (int index = 0; index < std::ssize(next.items); ++index)
        next.items[index].id = index < itemCount() ? value().items[index].id : ++m_lastItemId;
    m_editions.insert(m_editions.begin(), next);
    change(undoText, valueToEdit(std::move(next)));
    return true;
}

bool PackDocument::accepts(const Pack& next)
{
    if (leastFileBytes(next) > std::max(maxPackBytes, leastFileBytes(value()))) {
        refuse(
            [] { return tr("Not changed: a pack holds at most %1 MiB.").arg(maxPackMebibytes); });
        return false;
    }
    if (std::ssize(next.rulesets) + std::ssize(next.unreadableRulesets) <= Pack::mostItems &&
        (std::ssize(next.items) <= Pack::mostItems || staysBoardList(next)))
        return true;
    refuse([] { return tr("Not changed: a pack holds at most %1 items.").arg(Pack::mostItems); });
    return false;
}

int PackDocument::indexOf(int itemId) const
{
    const auto found = std::ranges::find(value().items, itemId, &PackItem::id);
    return found != value().items.end() ? int(found - value().items.begin()) : -1;
}

void PackDocument::setCurrent(int index)
{
    index = std::min(std::max(index, 0), itemCount() - 1);
    if (index == m_current)
        return;
    m_current = index;
    emit currentChanged();
}

const ItemReport* PackDocument::reportOf(int index) const
{
    const auto found = m_reports.find(value().items[index].content);
    return found != m_reports.end() ? &found->second : nullptr;
}

void PackDocument::insert(const LiveText& undoText, const std::vector<PackItem>& items)
{
    const int place = m_current + 1;
    const int countBefore = itemCount();
    // A list of boards has nowhere to keep shared rules.
    const bool isBoardList = staysBoardList(value());
    edit(undoText, [&](Pack& pack) {
        for (PackItem item : items) {
            item.id = ++m_lastItemId;
            item.sharedRules.clear();
            if (isBoardList)
                pack.items.push_back(std::move(item));
            else
                pack.append(std::move(item));
        }
        std::ranges::rotate(pack.items.begin() + place, pack.items.end() - std::ssize(items),
                            pack.items.end());
    });
    if (itemCount() > countBefore)
        setCurrent(place + int(items.size()) - 1);
}

void PackDocument::duplicate(int index)
{
    PackItem copy = value().items[index];
    copy.id = ++m_lastItemId;
    edit(LIVE_TR("Duplicate"),
         [&](Pack& pack) { pack.items.insert(pack.items.begin() + index + 1, copy); });
}

void PackDocument::move(int from, int to)
{
    if (to < 0 || to >= itemCount())
        return;
    setCurrent(from);
    edit(LIVE_TR("Move an item"), [=](Pack& pack) {
        const PackItem moved = pack.items[from];
        pack.items.erase(pack.items.begin() + from);
        pack.items.insert(pack.items.begin() + to, moved);
    });
}

void PackDocument::remove(int index)
{
    edit(LIVE_TR("Remove"), [index](Pack& pack) { pack.items.erase(pack.items.begin() + index); });
}

void PackDocument::replaceItem(const LiveText& undoText, int index, ItemContent content,
                               Gesture gesture)
{
    const PackItem replacement = PackItem::of(std::move(content));
    edit(
        undoText,
        [&](Pack& pack) {
            PackItem& item = pack.items[index];
            item.name = replacement.name;
            if (*item.content != *replacement.content)
                item.content = replacement.content;
            // Two rulesets may be equal, so the board keeps the one that it had.
            const BoardDefinition* board = item.board();
            if (board &&
                (item.sharedRules.isEmpty() ||
                 board->rules != pack.sharedChoice(item.sharedRules, board->rules.ruleseed)))
                item.sharedRules = pack.keyOfRules(board->rules);
        },
        gesture);
}

std::vector<int> PackDocument::boardsUsing(const QString& rulesetKey) const
{
    std::vector<int> boards;
    for (int index = 0; index < itemCount(); ++index) {
        const PackItem& item = value().items[index];
        if (value().usesRuleset(item, rulesetKey) ||
            (item.unreadable() && namesRuleset(*item.unreadable(), rulesetKey)))
            boards.push_back(index);
    }
    return boards;
}

std::vector<int> PackDocument::repairableBoardsUsing(const QString& rulesetKey) const
{
    std::vector<int> boards = boardsUsing(rulesetKey);
    std::erase_if(
        boards, [this](int index) { return !reportOf(index) || !reportOf(index)->isRepairable(); });
    return boards;
}

void PackDocument::repair(const std::vector<int>& boards)
{
    const auto work = [pack = snapshot(), boards](const ProgressCallback& reportProgress) {
        return repairBoards(*pack, boards, reportProgress);
    };
    runInBackground(work, [this, tried = int(boards.size())](const std::map<int, Board>& mended) {
        const QScopedValueRollback repairing(m_isRepairing, true);
        edit(LIVE_TR("Repair"), [&mended](Pack& pack) {
            for (const auto& [index, board] : mended) {
                BoardDefinition definition = *pack.items[index].board();
                definition.board = board;
                pack.items[index].content =
                    std::make_shared<const ItemContent>(std::move(definition));
            }
        });
        emit repaired(int(mended.size()), tried);
    });
}

Consent PackDocument::consentToTiles() const
{
    Consent least = Consent::Unblurred;
    for (const QByteArray& picture : value().pictures)
        least = picture.isEmpty() ? least : std::min(least, consentTo(picture));
    return value().pictures.isEmpty() ? Consent::UnderSettings : least;
}

void PackDocument::setPictures(int firstDigit, const QList<QByteArray>& files)
{
    giveConsent(files, Consent::Unblurred);
    edit(LIVE_TR("Change the pictures"), [&](Pack& pack) {
        pack.pictures.resize(digitCount);
        std::ranges::copy(files.mid(0, digitCount - firstDigit),
                          pack.pictures.begin() + firstDigit);
    });
}

// Makes the item that has changed the current one, so that the author sees what Undo did.
void PackDocument::followChange()
{
    const std::shared_ptr<const Pack> before = std::exchange(m_beforeChange, snapshot());
    const std::vector<PackItem>& items = value().items;
    const int firstChanged = int(std::ranges::mismatch(items, before->items).in1 - items.begin());
    const int followed = m_current >= 0 ? indexOf(before->items[m_current].id) : -1;
    const bool hasMoved =
        items.size() == before->items.size() && followed >= 0 && followed != m_current;
    if (hasMoved)
        m_current = followed;
    else if (items != before->items)
        m_current = std::min(firstChanged, itemCount() - 1);

    if (value().pictures != before->pictures || value().cover != before->cover)
        m_pictureFaults = faultsOfPictures(value());
    check();
    measureFile();
    emit currentChanged();
}

void PackDocument::check()
{
    cancelWork();
    ItemReports kept;
    std::vector<std::shared_ptr<const ItemContent>> unchecked;
    for (const PackItem& item : value().items) {
        if (const auto known = m_reports.find(item.content); known != m_reports.end())
            kept.insert(*known);
        else
            unchecked.push_back(item.content);
    }
    m_reports = std::move(kept);
    listProblems();
    if (unchecked.empty())
        return;

    runInBackground(std::bind_front(checkContents, std::move(unchecked)),
                    [this](ItemReports reports) {
                        m_reports.merge(reports);
                        listProblems();
                        emit checked();
                    });
}

void PackDocument::listProblems()
{
    std::vector<ProblemEntry> list = PackProblems::of(*this, m_pictureFaults);
    if (std::ranges::any_of(value().items, [this](const PackItem& item) {
            return !m_reports.contains(item.content);
        }))
        list.push_back(notCheckedYet([this] { check(); }));
    setProblems(std::move(list));
}

} // namespace raymaze
