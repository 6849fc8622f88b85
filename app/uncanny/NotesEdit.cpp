#include "app/uncanny/NotesEdit.h"

#include "app/widgets/Look.h"
#include "core/uncanny/Calculator.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

namespace raymaze {
namespace {

/// The numbers and signs that a line ends in, after any words. A lone number is no sum.
QString sumEnding(const QString& line)
{
    static const QRegularExpression sum(
        R"((?<![\w.,])(?:\(\s*)*\d+(?:[\s)]*(?:[-+*/^%x×]|mod)[\s(]*\d+)+[\s)]*$)",
        QRegularExpression::CaseInsensitiveOption);
    return sum.match(line).captured();
}

} // namespace

NotesEdit::NotesEdit(const QString& notes) : QPlainTextEdit(notes)
{
    setLiveAccessibleName(this, LIVE_TR("Notes"));
    followLanguage(this, [this] {
        setPlaceholderText(
            tr("Notes. Type = after a sum, such as 5*2^48 + 7 or 133 mod 36, to work it out."));
    });
    followLook(this, [this] { setFont(look::font(look::Text::Note)); });
    setTabChangesFocus(true);

    setMinimumHeight(44);
}

void NotesEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        emit finished();
        return;
    }
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    QPlainTextEdit::keyPressEvent(event);
    if (event->text() != "=")
        return;
    if (const auto result = calculate(sumEnding(line)))
        insertPlainText(u' ' + QString::number(*result));
}

// The notes are stored with the board, in a file that has to stay under the size limit.
void NotesEdit::insertFromMimeData(const QMimeData* source)
{
    constexpr int longest = 200'000;
    insertPlainText(source->text().left(std::max(longest - document()->characterCount(), 0)));
}

} // namespace raymaze
