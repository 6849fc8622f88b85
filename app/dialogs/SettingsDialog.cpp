#include "app/dialogs/SettingsDialog.h"

#include "app/dialogs/KeysEditor.h"
#include "app/dialogs/SettingEditor.h"
#include "app/dialogs/ViewPreview.h"
#include "app/settings/Settings.h"
#include "app/widgets/Focus.h"
#include "app/widgets/Look.h"
#include "app/widgets/PicturesPreview.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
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
    form->setVerticalSpacing(look::scaled(6));
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (const SettingSpec& spec : settingTable()) {
        if (spec.page == page)
            addSettingRow(*form, settings, spec);
    }
    if (page == SettingsPage::Controls)
        KeysEditor::addRows(*form, settings);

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
    : QDialog(parent), m_settings(settings)
{
    (new QVBoxLayout(this))->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(380, 340);
    connect(this, &QDialog::accepted, &settings, &Settings::save);
    connect(this, &QDialog::rejected, &settings, qOverload<>(&Settings::revert));
    for (const auto& [keys, step] :
         {std::pair(QKeySequence::NextChild, 1), {QKeySequence::PreviousChild, -1}})
        new QShortcut(keys, this, [this, by = step] { turnTab(*m_tabs, by); });
    build();
}

void SettingsDialog::build()
{
    setWindowTitle(tr("Settings"));
    m_content = new QWidget;
    m_tabs = new QTabBar;
    m_tabs->setAccessibleName(tr("Settings pages"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_pages = new QStackedWidget;
    for (const QString& title :
         {tr("&View"), tr("&Controls"), tr("Co&mfort"), tr("&Pictures"), tr("&Sound, language")})
        m_pages->addWidget(settingsPage(m_settings, SettingsPage(m_tabs->addTab(title))));
    connect(m_tabs, &QTabBar::currentChanged, this, &SettingsDialog::showPage);
    m_previews = new QStackedWidget;
    m_previews->addWidget(new ViewPreview(m_settings));

    m_body = new QVBoxLayout;
    m_body->addWidget(m_previews);
    m_body->addWidget(m_pages);
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->addWidget(m_tabs);
    column->addLayout(m_body, 1);
    column->addWidget(createButtons());
    layout()->addWidget(m_content);
    m_content->show();

    const QSize room = parentWidget() ? parentWidget()->size() : screen()->availableSize();
    resize(QSize(look::scaled(660), look::scaled(640)).boundedTo(room - QSize(16, 40)));
    arrange();
}

QWidget* SettingsDialog::createButtons()
{
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("OK"), QDialogButtonBox::AcceptRole)->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons->addButton(tr("Restore Defaults"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this,
            [this] { m_settings.restoreDefaults(SettingsPage(m_tabs->currentIndex())); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void SettingsDialog::rebuild()
{
    const int page = m_tabs->currentIndex();
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    delete m_content;
    build();
    m_tabs->setCurrentIndex(page);
    QWidget* control = focused.isEmpty() ? nullptr : m_pages->findChild<QWidget*>(focused);
    (control ? control : m_tabs)->setFocus();
    // Once the new widgets have their sizes.
    if (control)
        QMetaObject::invokeMethod(
            control,
            [control, scroller = static_cast<QScrollArea*>(m_pages->currentWidget())] {
                scroller->ensureWidgetVisible(control, 0, control->height());
            },
            Qt::QueuedConnection);
}

void SettingsDialog::showPage(int index)
{
    // Made on demand, because painting the ten pictures takes a moment.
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
    // A stack is as large as its largest page, unless the hidden one gives way.
    if (QWidget* pictures = m_previews->widget(1)) {
        const auto policy =
            page == SettingsPage::Pictures ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        pictures->setSizePolicy(policy, policy);
    }
    m_body->setDirection(isLow ? QBoxLayout::RightToLeft : QBoxLayout::TopToBottom);
    m_body->setStretch(0, page == SettingsPage::Pictures         ? 3
                          : page == SettingsPage::View && !isLow ? 2
                                                                 : 1);
    m_body->setStretch(1, 3);
}

void SettingsDialog::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

} // namespace raymaze
