#pragma once

#include "core/wording/Translations.h"

#include <QTextEdit>

namespace raymaze {

/// A read-only text. Under a screen reader the arrow keys move a caret through it, so that it can
/// be read line by line. Otherwise they scroll.
class ReadingView : public QTextEdit {
    Q_OBJECT

public:
    explicit ReadingView(const LiveText& name);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

/// A text that looks like a wrapping label, and scrolls if it is long. Unlike a label, it can be
/// read line by line with a screen reader.
class ReadableParagraph : public ReadingView {
    Q_OBJECT

public:
    ReadableParagraph(const LiveText& name, const LiveText& text, int mostLines = 7);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int wholeHeightAt(int width) const;
    void allowFocusIfNeeded();

    /// Without a limit, a long text would push the rest of its panel out of sight.
    int m_mostLines;
};

} // namespace raymaze
