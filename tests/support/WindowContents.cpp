#include "tests/support/WindowContents.h"

#include "render/view/SceneView.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTabBar>
#include <QTextEdit>

namespace raymaze::test {
namespace {

QStringList textsOf(const QAbstractItemModel& model)
{
    QStringList texts;
    for (int column = 0; column < model.columnCount(); ++column) {
        texts << model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(); ++row)
            texts << model.index(row, column).data().toString();
    }
    return texts;
}

QStringList textsOf(const QWidget& widget)
{
    QStringList texts{widget.windowTitle(), widget.accessibleName(), widget.toolTip()};
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        texts << label->text();
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        texts << button->text();
    if (const auto* line = qobject_cast<const QLineEdit*>(&widget))
        texts << line->text() << line->placeholderText();
    if (const auto* notes = qobject_cast<const QPlainTextEdit*>(&widget))
        texts << notes->toPlainText() << notes->placeholderText();
    if (const auto* page = qobject_cast<const QTextEdit*>(&widget))
        texts << page->toPlainText().left(300) << QString::number(qHash(page->toHtml()), 36);
    if (const auto* choice = qobject_cast<const QComboBox*>(&widget))
        texts << choice->currentText() << textsOf(*choice->model());
    if (const auto* list = qobject_cast<const QAbstractItemView*>(&widget))
        texts << textsOf(*list->model());
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int index = 0; index < tabs->count(); ++index)
            texts << tabs->tabText(index);
    }
    texts.removeAll(QString());
    return texts;
}

QString describe(const QWidget& widget)
{
    static const QRegularExpression digit(R"(\d)");
    return QString("%1, %2px, %3 on %4: %5")
        .arg(widget.metaObject()->className())
        .arg(widget.font().pixelSize())
        .arg(widget.palette().color(widget.foregroundRole()).name(),
             widget.palette().color(widget.backgroundRole()).name(),
             textsOf(widget).join(u'|').replace(digit, "0"));
}

QString placeOf(const QWidget& widget)
{
    const QPoint corner = widget.mapTo(widget.window(), QPoint());
    return QString("%1x%2 at %3,%4: ")
        .arg(widget.width())
        .arg(widget.height())
        .arg(corner.x())
        .arg(corner.y());
}

} // namespace

QStringList contentsOf(const QWidget& window)
{
    // Docks keep the size that they were last given, as they should.
    const bool hasDocks = window.findChild<QDockWidget*>() != nullptr;
    QStringList lines{describe(window)};
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        // Qt's own containers show nothing, and the 3D view moves only with the next frame.
        const bool isContainer = widget->objectName().startsWith("qt_scrollarea") ||
                                 widget->objectName() == "qt_tabwidget_stackedwidget";
        const bool dependsOnDocks = hasDocks && qobject_cast<const QScrollBar*>(widget);
        if (widget->isVisible() && !isContainer && !dependsOnDocks &&
            !dynamic_cast<const SceneView*>(widget))
            lines << (hasDocks ? QString() : placeOf(*widget)) + describe(*widget);
    }
    for (const QAction* action : window.findChildren<QAction*>())
        lines << QString("QAction: %1|%2").arg(action->text(), action->toolTip());
    return lines;
}

} // namespace raymaze::test
