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
    /// Stops the part from editing or following the pack.
    void detach();

signals:
    /// Asks to be closed, since Undo or Redo has removed the part or changed something else.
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
