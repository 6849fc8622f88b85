#pragma once

#include "app/widgets/MenuButton.h"

#include <QCoreApplication>

namespace raymaze {

struct Course;
struct Run;

/// The buttons that hand something to a friend. Each says on itself when it has done so.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    static MenuButton* copyButton(const QString& code);
    /// The run must outlive the button.
    static MenuButton* saveButton(const Run& run, const Course& course);

private:
    static bool save(QWidget* parent, const Run& run, const QString& title);
};

} // namespace raymaze
