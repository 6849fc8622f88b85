#pragma once

#include "app/profile/settings/Bindings.h"
#include "app/profile/settings/SettingTable.h"
#include "app/profile/storage/StoredFile.h"
#include "render/art/TilePictures.h"

#include <QObject>

namespace raymaze {

enum class Difficulty;

/// The desktop's text size, and whether its theme is light.
struct SystemLook {
    int fontPixels = 0;
    bool isLight = false;

    bool operator==(const SystemLook&) const = default;
};

/// The settings in force. A change shows at once, and is stored by save() or undone by restore().
class Settings : public QObject {
    Q_OBJECT

public:
    /// The values and the keys at one moment, whether they are saved or not.
    struct Snapshot {
        std::vector<int> values;
        Bindings bindings;
    };

    explicit Settings(Storage& storage);

    int value(Setting setting) const { return m_values[int(setting)]; }
    bool isOn(Setting setting) const { return value(setting) != 0; }
    /// Returns a setting in per cent as a factor.
    double factor(Setting setting) const { return value(setting) / 100.0; }
    template <typename Enum>
    Enum choice(Setting setting) const
    {
        return Enum(value(setting));
    }

    int highest(Setting setting) const;
    Difficulty difficulty() const { return choice<Difficulty>(Setting::Difficulty); }
    const Bindings& bindings() const { return m_bindings; }

    void setBindings(const Bindings& bindings);
    /// Clamps the value to the setting's range.
    void set(Setting setting, int value);
    void restoreDefaults(SettingsPage page);
    void save();
    /// Writes a file even if nothing has changed, after which exist() holds.
    void saveFirstTime();
    /// Whether settings have ever been stored.
    bool exist() const { return !stored().isEmpty(); }
    /// Returns every line of the file, including those that are not settings.
    const QVariantMap& stored() const { return m_file.value(); }
    /// Removes lines from the file, in whatever letter case it has them.
    void removeKeys(const QStringList& keys);
    Snapshot snapshot() const { return {m_values, m_bindings}; }
    void restore(const Snapshot& snapshot);
    /// Undoes the unsaved changes on one page.
    void revert(SettingsPage page);
    /// Sets a value and saves it. Any other change, such as one of the pictures, stays unsaved.
    void store(Setting setting, int value);

    /// Returns the choice of pictures even if it is not saved yet. Only a preview may use it, so
    /// that a stray click in the settings reveals no picture in a game.
    PicturePolicy pictures() const;
    PicturePolicy savedPictures() const;

    void setSystemReducesMotion(bool reduces);
    bool reducesMotion() const;
    void setSystemLook(SystemLook look);
    SystemLook systemLook() const { return m_systemLook; }
    bool usesLightTheme() const;

signals:
    /// A setting or a key has changed.
    void changed();
    void bindingsChanged();

private:
    /// Reads the stored values. Returns the lines that make no sense, whose settings take their
    /// defaults.
    QStringList load();
    void limitFieldOfView();

    StoredFile<QVariantMap> m_file;
    std::vector<int> m_values;
    std::vector<int> m_saved;
    Bindings m_bindings;
    Bindings m_savedBindings;
    bool m_systemReducesMotion = false;
    SystemLook m_systemLook;
};

} // namespace raymaze
