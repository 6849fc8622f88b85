#pragma once

#include <QDialog>

class QBoxLayout;
class QStackedWidget;
class QTabBar;

namespace raymaze {

class Settings;

/// Pages of settings with a live preview. OK stores the changes, and Cancel undoes them.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Settings& settings, QWidget* parent);

    /// After a change of language or theme. The page and the focus stay.
    void rebuild();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void build();
    QWidget* createButtons();
    void showPage(int index);
    void arrange();

    Settings& m_settings;
    QWidget* m_content = nullptr;
    QTabBar* m_tabs = nullptr;
    QBoxLayout* m_body = nullptr;
    QStackedWidget* m_previews = nullptr;
    QStackedWidget* m_pages = nullptr;
};

} // namespace raymaze
