#pragma once

#include "editor/pack/PackPart.h"
#include "editor/page/Page.h"

#include <memory>
#include <vector>

class QStackedWidget;
class QTabWidget;

namespace raymaze {

class ItemsTab;
class LiveLabel;
class PicturesTab;

/// The tab of a pack. It shows the items, rulesets and pictures, or else the part that is open.
class PackPage : public Page {
    Q_OBJECT

public:
    PackPage(PackDocument& document, RendererKind renderer);
    ~PackPage() override;

    void showPlace(Square place) override;
    QString help() const override;
    Page& innermost() override { return m_part ? m_part->page().innermost() : *this; }
    void setPicturePolicy(PicturePolicy policy) override;

private:
    QWidget* createAboutTab();
    void addItemCommands();
    void addAddMenu();
    void addPartCommands();
    void refreshCommands();
    void moveCurrent(int step);
    void exportSheet();

    void openItem(int index);
    void open(const PackPart::Name& name);
    void closePart();
    void retirePart();
    void showInStack(QWidget* page, QWidget* focusTarget);
    /// Returns the key of the ruleset that is open, or an empty one if none is.
    QString openRuleset() const;
    QString partCaption() const;

    PackDocument& m_document;
    RendererKind m_renderer;
    QStackedWidget* m_stack;
    QTabWidget* m_tabs;
    ItemsTab* m_items;
    PicturesTab* m_pictures;
    LiveLabel* m_partCaption;
    std::unique_ptr<PackPart> m_part;
    /// A closed part is kept until the next one opens, because one of its dialogs may still be up.
    std::unique_ptr<PackPart> m_retiredPart;
    /// A command with the conditions under which it is shown and enabled.
    struct Command {
        QAction* action;
        std::function<bool()> isShown;
        std::function<bool()> isEnabled = [] { return true; };
    };
    std::vector<Command> m_commands;
};

} // namespace raymaze
