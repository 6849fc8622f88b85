#pragma once

#include "core/wording/Translations.h"
#include "render/widgets/Keys.h"

#include <QLabel>

#include <vector>

class QAction;
class QComboBox;
class QFormLayout;
class QMenu;
class QPushButton;
class QTextEdit;

namespace raymaze {

/// A label whose text follows the language. It shows the text as it is, never as markup.
class LiveLabel : public QLabel {
public:
    explicit LiveLabel(LiveText text = {});

    void setLiveText(LiveText text);

protected:
    void changeEvent(QEvent* event) override;

private:
    LiveText m_text;
};

// These functions give Qt's own widgets texts that follow the language.

void setLiveAccessibleName(QWidget* widget, const LiveText& name);
void setLiveWindowTitle(QWidget* widget, const LiveText& title);
void addLiveItems(QComboBox* box, const std::vector<LiveText>& items);
void addLiveRow(QFormLayout& form, const LiveText& label, QWidget* field);

QPushButton* createLiveButton(const LiveText& text, const std::function<void()>& run);
/// Adds a menu to a menu bar or to another menu.
QMenu* addLiveMenu(QWidget* parent, const LiveText& title);
QAction* addLiveAction(QMenu* menu, const LiveText& text, const Shortcuts& shortcuts,
                       const std::function<void()>& run);

/// Replaces a page by the same in other words or colours, and keeps the scroll position.
void setHtmlInPlace(QTextEdit& view, const QString& html);

} // namespace raymaze
