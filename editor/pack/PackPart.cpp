#include "editor/pack/PackPart.h"

#include "editor/board/BoardDocument.h"
#include "editor/board/BoardPage.h"
#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazePage.h"
#include "editor/pack/PackDialogs.h"
#include "editor/pack/PackDocument.h"
#include "editor/rules/RulesDocument.h"
#include "editor/rules/RulesPage.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace raymaze {
namespace {

template <typename Content>
bool holdTheSame(const AnyFile& one, const AnyFile& other)
{
    const auto* first = std::get_if<Content>(&one);
    const auto* second = std::get_if<Content>(&other);
    return first && second && *first == *second;
}

bool isSamePart(const AnyFile& one, const AnyFile& other)
{
    return holdTheSame<Maze>(one, other) || holdTheSame<BoardDefinition>(one, other) ||
           holdTheSame<RulesDefinition>(one, other);
}

} // namespace

PackPart::PackPart(PackDocument& pack, Name name, RendererKind renderer)
    : m_pack(pack), m_name(std::move(name))
{
    const AnyFile content = contentInPack().value();
    if (const auto* maze = std::get_if<Maze>(&content)) {
        auto document = std::make_unique<MazeDocument>(*maze);
        m_page = std::make_unique<MazePage>(*document, renderer);
        m_document = std::move(document);
    } else if (const auto* board = std::get_if<BoardDefinition>(&content)) {
        auto document = std::make_unique<BoardDocument>(*board);
        m_page = std::make_unique<BoardPage>(*document, sharedRulesOf(pack.value()));
        m_document = std::move(document);
    } else {
        auto document = std::make_unique<RulesDocument>(std::get<RulesDefinition>(content));
        m_page = std::make_unique<RulesPage>(*document);
        m_document = std::move(document);
    }

    // The files that the page exports are named after the pack.
    m_document->setWorkingTitle(fixedText(QFileInfo(pack.displayName()).completeBaseName()));
    m_document->belongTo(pack, [this](const LiveText& undoText, Document::Gesture gesture) {
        forwardEdit(undoText, gesture);
    });
    connect(&pack, &Document::changed, this, &PackPart::followPack);
    connect(&pack, &Document::refused, this, [this](const LiveText& reason) {
        if (!m_isForwarding)
            return;
        m_document->followOwner(contentInPack().value());
        m_document->refuse(reason);
    });
}

void PackPart::detach()
{
    m_pack.disconnect(this);
    m_document->cancelWork();
    m_document->leaveOwner();
}

std::optional<AnyFile> PackPart::contentInPack() const
{
    const Pack& pack = m_pack.value();
    if (const auto* key = std::get_if<QString>(&m_name))
        return pack.rulesets.contains(*key) ? std::optional<AnyFile>(pack.rulesets.at(*key))
                                            : std::nullopt;

    const int index = m_pack.indexOf(std::get<int>(m_name));
    if (index < 0 || pack.items[index].unreadable())
        return std::nullopt;
    const ItemContent content = pack.items[index].namedContent();
    if (const auto* maze = std::get_if<Maze>(&content))
        return *maze;
    return std::get<BoardDefinition>(content);
}

void PackPart::forwardEdit(const LiveText& undoText, Document::Gesture gesture)
{
    const QScopedValueRollback forwarding(m_isForwarding, true);
    AnyFile content = m_document->content();
    if (const auto* rules = std::get_if<RulesDefinition>(&content)) {
        m_pack.edit(
            undoText, [&](Pack& pack) { pack.setRuleset(std::get<QString>(m_name), *rules); },
            gesture);
        return;
    }
    const int index = m_pack.indexOf(std::get<int>(m_name));
    if (auto* maze = std::get_if<Maze>(&content))
        m_pack.replaceItem(undoText, index, std::move(*maze), gesture);
    else
        m_pack.replaceItem(undoText, index, std::get<BoardDefinition>(content), gesture);
}

void PackPart::followPack()
{
    if (m_isForwarding)
        return;
    const std::optional<AnyFile> content = contentInPack();
    const AnyFile shown = m_document->content();
    if (content && content->index() == shown.index() && !isSamePart(*content, shown)) {
        m_document->followOwner(*content);
    } else if (!content || !m_pack.isRepairing()) {
        emit closeRequested();
        return;
    }
    // The item that stays open stays the current one, whichever others have changed.
    if (const int* id = std::get_if<int>(&m_name))
        m_pack.setCurrent(m_pack.indexOf(*id));
}

} // namespace raymaze
