#include "tests/support/ScreenChecks.h"

#include "app/devices/input/TouchControls.h"
#include "app/games/maze/Hud.h"
#include "app/widgets/Readout.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QTest>
#include <QTextEdit>

namespace raymaze::test {
namespace {

bool isControl(const QWidget& widget)
{
    // The parts of a compound control go by its name.
    const bool isPart = qobject_cast<QAbstractSpinBox*>(widget.parent()) ||
                        qobject_cast<QTabWidget*>(widget.parent()) || widget.focusProxy();
    return widget.isVisible() && !isPart &&
           ((widget.focusPolicy() & Qt::TabFocus) != 0 ||
            qobject_cast<const QAbstractButton*>(&widget));
}

QString nameOf(QWidget& widget)
{
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

QString describe(QWidget& widget, const QString& fault)
{
    return QString("%1 '%2' in %3 %4")
        .arg(widget.metaObject()->className(), nameOf(widget),
             widget.parent()->metaObject()->className(), fault);
}

bool liesOnTheHud(const QWidget& button)
{
    return std::ranges::any_of(button.window()->findChildren<QWidget*>(), [&](const QWidget* part) {
        const auto* hud = dynamic_cast<const Hud*>(part->parent());
        return hud && part->isVisible() && part->size() != hud->size() &&
               part->geometry().intersects(button.geometry());
    });
}

bool isCutOff(const QLabel& label)
{
    if (label.text().isEmpty())
        return false;
    if (label.wordWrap())
        return label.heightForWidth(label.width()) > label.height();
    return label.sizeHint().width() > label.width() || label.sizeHint().height() > label.height();
}

bool isCutOff(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return isCutOff(*label);
    if (const auto* button = qobject_cast<const QPushButton*>(&widget))
        return button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() >
               button->width() - 4;
    // A readout may lose its padding, but no more.
    if (const auto* readout = qobject_cast<const Readout*>(&widget))
        return readout->minimumSizeHint().width() - 20 > readout->width();
    if (const auto* text = qobject_cast<const QTextEdit*>(&widget))
        return text->verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff && text->isReadOnly() &&
               text->verticalScrollBar()->maximum() > 0;
    if (const auto* scroller = qobject_cast<const QScrollArea*>(&widget))
        return scroller->widget()->width() > scroller->viewport()->width();
    return false;
}

} // namespace

QStringList namelessOrSmallControls(const QWidget& window)
{
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!isControl(*widget))
            continue;
        // A combo box would give its current text for a name.
        const bool isComboBox = qobject_cast<QComboBox*>(widget) != nullptr;
        if (isComboBox ? widget->accessibleName().isEmpty() : nameOf(*widget).isEmpty())
            faults << describe(*widget, "has no name");
        if (std::min(widget->width(), widget->height()) < 24)
            faults << describe(*widget, "is small");
    }
    return faults;
}

QStringList controlsOutOfTabsReach(const QWidget& window)
{
    QWidget* const before = QApplication::focusWidget();
    if (!before || before->window() != &window)
        return {"nothing has the focus"};

    QStringList faults;
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        QSet<QWidget*> reached;
        while (!reached.contains(QApplication::focusWidget())) {
            reached << QApplication::focusWidget();
            QTest::keyClick(QApplication::focusWidget(), key);
        }
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool wantsTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
            if (isControl(*widget) && wantsTab && widget->isEnabled() && !reached.contains(widget))
                faults << describe(*widget, "is out of Tab's reach");
        }
    }
    before->setFocus();
    return faults;
}

QStringList cutOffParts(const QWidget& window)
{
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        if (isCutOff(*widget))
            faults << describe(*widget, "is cut off");
        if (dynamic_cast<TouchButton*>(widget) && liesOnTheHud(*widget))
            faults << describe(*widget, "lies on the HUD");
    }
    return faults;
}

} // namespace raymaze::test
