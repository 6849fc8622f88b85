#include "app/settings/SettingsDialog.h"

#include "app/settings/PicturesPreview.h"
#include "app/settings/SettingEditor.h"
#include "app/settings/Settings.h"
#include "app/settings/ViewPreview.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>

namespace raymaze {
namespace {

QWidget* settingsPage(Settings& settings, SettingsPage page)
{
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(16, 16, 16, 12);
    form->setHorizontalSpacing(18);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const SettingSpec& spec : settingTable()) {
        if (spec.page == page)
            addSettingRow(*form, settings, spec);
    }
    return widget;
}

} // namespace

SettingsDialog::SettingsDialog(Settings& settings, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Settings"));

    auto* pages = new QTabWidget;
    pages->setAccessibleName(tr("Settings pages"));
    pages->addTab(settingsPage(settings, SettingsPage::View), tr("&View"));
    pages->addTab(settingsPage(settings, SettingsPage::Controls), tr("&Controls"));
    pages->addTab(settingsPage(settings, SettingsPage::Comfort), tr("Co&mfort"));
    pages->addTab(settingsPage(settings, SettingsPage::Pictures), tr("&Pictures"));

    auto* previews = new QStackedWidget;
    previews->addWidget(new ViewPreview(settings));
    // Made on demand, because painting the ten pictures takes a moment.
    connect(pages, &QTabWidget::currentChanged, previews, [previews, &settings](int page) {
        const bool showsPictures = SettingsPage(page) == SettingsPage::Pictures;
        if (showsPictures && previews->count() == 1)
            previews->addWidget(new PicturesPreview(settings));
        previews->setCurrentIndex(showsPictures ? 1 : 0);
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel |
                                         QDialogButtonBox::RestoreDefaults);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, &settings,
            [&settings, pages] { settings.restoreDefaults(SettingsPage(pages->currentIndex())); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &settings, &Settings::save);
    connect(this, &QDialog::rejected, &settings, &Settings::revert);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(previews, 1);
    layout->addWidget(pages);
    layout->addWidget(buttons);
    resize(560, 600);
}

} // namespace raymaze
