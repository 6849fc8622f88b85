#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/widgets/Panel.h"

class QLineEdit;

namespace raymaze {

/// The screen where the player types or pastes a share code.
class CodePanel : public Panel {
    Q_OBJECT

public:
    CodePanel();

    void clear();
    /// Plays the clipboard's code, or says what is wrong with it.
    void paste();

signals:
    void chosen(const raymaze::OpenRequest& request);
    /// The clipboard holds what could be a file: several lines, JSON or a picture.
    void filePasted(const QByteArray& bytes);
    void pathPasted(const QString& path);

private:
    void submit();

    QLineEdit* m_code;
    LiveLabel* m_error;
};

} // namespace raymaze
