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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPages();
    void fitToText();
    void scrollToFocus();
    QWidget* createButtons();
    void showPage(int index);
    /// Puts the preview above or beside the pages, as the dialog's shape and the page require.
    void arrange();

    Settings& m_settings;
    QTabBar* m_tabs;
    QBoxLayout* m_body;
    QStackedWidget* m_previews;
    QStackedWidget* m_pages;
};

} // namespace raymaze
