#include "editor/pack/AboutTab.h"

#include "editor/pack/PackDocument.h"
#include "editor/page/TextFields.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Speech.h"

#include <QFormLayout>

namespace raymaze {

AboutTab::AboutTab(PackDocument& document)
{
    auto* text = new TextField(
        document, [&document] { return document.value().text; },
        [&document](const QString& typed, Document::Gesture gesture) {
            document.edit(
                LIVE_TR("Change the text"), [&](Pack& pack) { pack.text = typed; }, gesture);
        });

    auto* order = new ComboBox;
    setLiveAccessibleName(order, LIVE_TR("Order of play"));
    addLiveItems(order,
                 {LIVE_TR("Every item is open"), LIVE_TR("Finishing an item opens the next")});
    const auto showOrder = [&document, order] {
        order->setCurrentIndex(document.value().inOrder ? 1 : 0);
    };
    showOrder();
    connect(&document, &Document::changed, this, showOrder);
    connect(order, &QComboBox::activated, this, [&document](int index) {
        document.edit(LIVE_TR("Change the order of play"),
                      [index](Pack& pack) { pack.inOrder = index == 1; });
    });

    auto* form = new QFormLayout(this);
    addLiveRow(*form, LIVE_TR("Name"), new NameField(document, &Pack::name, LIVE_TR("Rename")));
    addLiveRow(*form, LIVE_TR("Author"),
               new NameField(document, &Pack::author, LIVE_TR("Change the author")));
    addLiveRow(*form, LIVE_TR("Text"), text);
    addLiveRow(*form, LIVE_TR("Order of play"), order);
}

} // namespace raymaze
