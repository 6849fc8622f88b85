#pragma once

#include "app/widgets/Look.h"

#include <QObject>
#include <QSize>

#include <limits>
#include <optional>

namespace raymaze {

class Settings;
enum class Language;

/// Keeps the application's language and theme as the settings say.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(const Settings& settings);

    /// The least window, lying or upright as this one is, in which the chosen text size fits.
    QSize roomWanted(QSize room) const;
    /// A smaller window than that gets the largest text that fits it.
    void setRoom(QSize room);

private:
    int wantedTextSize() const;
    int textSize() const;
    void follow();

    const Settings& m_settings;
    std::optional<Language> m_language;

    int m_largestText = std::numeric_limits<int>::max();
};

} // namespace raymaze
