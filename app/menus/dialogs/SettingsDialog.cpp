#include "app/menus/dialogs/SettingsDialog.h"

#include "app/menus/dialogs/BindingEditors.h"
#include "app/menus/dialogs/SettingEditor.h"
#include "app/menus/dialogs/ViewPreview.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "app/widgets/PictureChoice.h"
#include "render/widgets/Keys.h"
#include "render/widgets/Restyle.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace raymaze {
namespace {

QWidget* settingsPage(Settings& settings, SettingsPage page)
{
    auto* widget = new QWidget;
    widget->setObjectName("panelContent");
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(16, 14, 16, 12);
    form->setHorizontalSpacing(18);
    followLook(widget, [form] { form->setVerticalSpacing(look::scaled(6)); });
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (const SettingSpec& spec : settingTable()) {
        if (spec.page == page && spec.label) {
            addSettingRow(*form, settings, spec);
            addSettingNote(*form, spec);
        }
    }
    if (page == SettingsPage::Controls)
        addBindingRows(*form, settings);
    else if (page == SettingsPage::Pictures)
        form->addRow(new PictureChoice(settings));

    auto* scroller = new QScrollArea;
    scroller->setObjectName("page");
    scroller->setWidget(widget);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->viewport()->setAutoFillBackground(false);
    return scroller;
}

} // namespace

SettingsDialog::SettingsDialog(Settings& settings, QWidget* parent)
    : QDialog(parent)
    , m_settings(settings)
    , m_tabs(new QTabBar)
    , m_body(new QVBoxLayout)
    , m_previews(new QStackedWidget)
    , m_pages(new QStackedWidget)
{
    // Without a description, a screen reader would read out every note on the page.
    followLanguage(this, [this] {
        setAccessibleDescription(tr("A change shows at once, and Cancel undoes it."));
    });
    setLiveWindowTitle(this, LIVE_TR("Settings"));
    setMinimumSize(380, 340);
    addPages();
    m_previews->addWidget(new ViewPreview(m_settings));
    m_body->addWidget(m_previews);
    m_body->addWidget(m_pages);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_tabs);
    column->addLayout(m_body, 1);
    column->addWidget(createButtons());

    connect(this, &QDialog::accepted, &settings, &Settings::save);
    // Cancel restores a snapshot rather than the saved values, because the screen behind the dialog
    // may have unsaved choices of its own.
    connect(this, &QDialog::rejected, &settings,
            [&settings, before = settings.snapshot()] { settings.restore(before); });
    addShortcutsToCycle(*m_tabs);
    fitToText();
    afterRestyle(this, [this] { fitToText(); });
}

void SettingsDialog::addPages()
{
    setLiveAccessibleName(m_tabs, LIVE_TR("Settings pages"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    // The titles are in the order of SettingsPage.
    for (const LiveText& title : {LIVE_TR("&View"), LIVE_TR("&Controls"), LIVE_TR("Co&mfort"),
                                  LIVE_TR("&Pictures"), LIVE_TR("&Sound, language")}) {
        const int index = m_tabs->addTab(title());
        onLanguageChange(m_tabs, [this, index, title] { m_tabs->setTabText(index, title()); });
        m_pages->addWidget(settingsPage(m_settings, SettingsPage(index)));
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &SettingsDialog::showPage);
}

QWidget* SettingsDialog::createButtons()
{
    auto* buttons = new QDialogButtonBox;
    const auto add = [buttons](const LiveText& text, QDialogButtonBox::ButtonRole role) {
        QPushButton* button = buttons->addButton(text(), role);
        onLanguageChange(button, [button, text] { button->setText(text()); });
        return button;
    };
    add(LIVE_TR("OK"), QDialogButtonBox::AcceptRole)->setDefault(true);
    add(LIVE_TR("Cancel"), QDialogButtonBox::RejectRole);
    connect(add(LIVE_TR("Restore Defaults"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            this, [this] { m_settings.restoreDefaults(SettingsPage(m_tabs->currentIndex())); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void SettingsDialog::fitToText()
{
    const QSize room = parentWidget() ? parentWidget()->size() : screen()->availableSize();
    resize(QSize(look::scaled(660), look::scaled(640)).boundedTo(room - QSize(16, 40)));
    arrange();
    // The call is queued, so that the layouts have adapted by then.
    QMetaObject::invokeMethod(this, &SettingsDialog::scrollToFocus, Qt::QueuedConnection);
}

void SettingsDialog::scrollToFocus()
{
    auto* page = static_cast<QScrollArea*>(m_pages->currentWidget());
    if (QWidget* control = focusWidget(); page->isAncestorOf(control))
        page->ensureWidgetVisible(control, 0, control->height());
}

void SettingsDialog::showPage(int index)
{
    // The preview is made on demand, because painting the ten pictures takes a moment.
    const bool showsPictures = SettingsPage(index) == SettingsPage::Pictures;
    if (showsPictures && m_previews->count() == 1)
        m_previews->addWidget(new PicturesPreview(m_settings));
    m_previews->setCurrentIndex(showsPictures ? 1 : 0);
    m_pages->setCurrentIndex(index);
    arrange();
}

void SettingsDialog::arrange()
{
    const auto page = SettingsPage(m_tabs->currentIndex());
    const bool isLow = height() < look::scaled(480) && width() > height();
    m_previews->setVisible(page != SettingsPage::Controls && page != SettingsPage::Sound);
    m_previews->widget(0)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // A stack is as large as its largest page, unless the hidden page's size is ignored.
    if (QWidget* pictures = m_previews->widget(1)) {
        const auto policy =
            page == SettingsPage::Pictures ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        pictures->setSizePolicy(policy, policy);
    }
    m_body->setDirection(isLow ? QBoxLayout::RightToLeft : QBoxLayout::TopToBottom);
    int previewShare = 1;
    if (page == SettingsPage::Pictures)
        previewShare = 3;
    else if (page == SettingsPage::View && !isLow)
        previewShare = 2;
    m_body->setStretch(0, previewShare);
    m_body->setStretch(1, 3);
}

void SettingsDialog::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

} // namespace raymaze
