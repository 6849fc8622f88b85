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

    /// Returns the smallest window, landscape or portrait as `room` is, in which the chosen text
    /// size fits.
    QSize roomWanted(QSize room) const;
    /// Tells the window's size. The text shrinks if the chosen size does not fit.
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
