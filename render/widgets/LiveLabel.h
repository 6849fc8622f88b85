#pragma once

#include "core/wording/LiveText.h"

#include <QLabel>

namespace raymaze {

/// A label whose text follows the language. It shows the text as it is, never as markup.
class LiveLabel : public QLabel {
public:
    explicit LiveLabel(LiveText text = {});

    void setLiveText(LiveText text);

protected:
    void changeEvent(QEvent* event) override;

private:
    LiveText m_text;
};

} // namespace raymaze
