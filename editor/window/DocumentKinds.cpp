#include "editor/window/DocumentKinds.h"

#include "core/base/Overloaded.h"
#include "editor/board/BoardDocument.h"
#include "editor/board/BoardPage.h"
#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazePage.h"
#include "editor/pack/PackDocument.h"
#include "editor/pack/PackPage.h"
#include "editor/rules/RulesDocument.h"
#include "editor/rules/RulesPage.h"

namespace raymaze {

std::unique_ptr<Document> createDocument(const AnyFile& file)
{
    using Pointer = std::unique_ptr<Document>;
    return std::visit(
        Overloaded{[](const Maze& maze) -> Pointer { return std::make_unique<MazeDocument>(maze); },
                   [](const RulesDefinition& rules) -> Pointer {
                       return std::make_unique<RulesDocument>(rules);
                   },
                   [](const BoardDefinition& board) -> Pointer {
                       return std::make_unique<BoardDocument>(board);
                   },
                   [](const Pack& pack) -> Pointer { return std::make_unique<PackDocument>(pack); },
                   [](const Run&) { return Pointer(); }},
        file);
}

std::unique_ptr<Page> createPage(Document& document, RendererKind renderer)
{
    if (auto* maze = qobject_cast<MazeDocument*>(&document))
        return std::make_unique<MazePage>(*maze, renderer);
    if (auto* rules = qobject_cast<RulesDocument*>(&document))
        return std::make_unique<RulesPage>(*rules);
    if (auto* pack = qobject_cast<PackDocument*>(&document))
        return std::make_unique<PackPage>(*pack, renderer);
    return std::make_unique<BoardPage>(dynamic_cast<BoardDocument&>(document));
}

} // namespace raymaze
