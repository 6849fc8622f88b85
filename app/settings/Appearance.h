#pragma once

#include "app/input/Bindings.h"
#include "app/widgets/Look.h"

#include <QObject>

namespace raymaze {

class Settings;
enum class Language;

/// Keeps the application's language and theme as the settings say.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(const Settings& settings);

signals:
    /// The language or the theme is another, so every widget is out of date.
    void restyled();
    /// The same, or other keys are bound.
    void promptsChanged();

private:
    void follow();

    const Settings& m_settings;
    std::optional<Language> m_language;
    Bindings m_bindings;
};

} // namespace raymaze
