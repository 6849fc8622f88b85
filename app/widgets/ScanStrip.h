#pragma once

#include <QWidget>

#include <optional>

namespace raymaze {

/// The row of a game's actions, for a player who scans.
class ScanStrip : public QWidget {
public:
    ScanStrip();

    /// Without a current one, the names show as a plain line of text.
    void setChoices(const QStringList& names, std::optional<int> current);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_names;
    std::optional<int> m_current;
};

} // namespace raymaze
