#pragma once

#include "editor/page/Page.h"
#include "render/view/SceneView.h"

#include <memory>
#include <optional>

namespace raymaze {

class PackDocument;

/// An item or a shared ruleset of a pack, open in its usual page. Its edits are the pack's, and it
/// follows the pack's Undo.
class PackPart : public QObject {
    Q_OBJECT

public:
    /// An item's id, or a ruleset's key.
    using Name = std::variant<int, QString>;

    /// The part must be in the pack, and readable.
    PackPart(PackDocument& pack, Name name, RendererKind renderer);

    const Name& name() const { return m_name; }
    Page& page() const { return *m_page; }
    /// It neither edits nor follows the pack any more.
    void detach();

signals:
    /// Undo or Redo has removed the part, or has changed something else in the pack.
    void closeRequested();

private:
    std::optional<AnyFile> contentInPack() const;
    void forwardEdit(const LiveText& undoText, Document::Gesture gesture);
    void followPack();

    PackDocument& m_pack;
    Name m_name;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<Page> m_page;
    bool m_isForwarding = false;
};

} // namespace raymaze
