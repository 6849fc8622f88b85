#pragma once

#include <functional>

class QObject;
class QWidget;

namespace raymaze {

// A change of language, text size or contrast reaches a widget as one of Qt's change events, and
// the widget updates itself in place. These functions let the update stand beside the code that
// makes the widget. Each update is called for as long as its object lives, and must be harmless to
// repeat.

/// Calls `update` at each LanguageChange. The object is a widget, or a child of one.
void onLanguageChange(QObject* object, std::function<void()> update);
/// Calls `update` now, and at each LanguageChange.
void followLanguage(QObject* object, const std::function<void()>& update);

/// Calls `update` now, and at each FontChange, PaletteChange and StyleChange.
void followLook(QWidget* widget, const std::function<void()>& update);

/// Calls `arrange` once after any of these changes, when it has reached all the widget's children.
/// It is for widgets that place their parts by hand.
void afterRestyle(QWidget* widget, std::function<void()> arrange);

} // namespace raymaze
