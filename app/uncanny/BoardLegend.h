#pragma once

#include "app/uncanny/SidebarText.h"

#include <QCoreApplication>

namespace raymaze {

class BoardSession;

/// Each digit's type, and what it does in a line. It points out that of the tile under the cursor.
class BoardLegend : public SidebarText {
    Q_DECLARE_TR_FUNCTIONS(BoardLegend)

public:
    explicit BoardLegend(const BoardSession& session);

    /// What it needs to show all its lines.
    int heightAt(int width) const;

private:
    QString html() const;

    const BoardSession& m_session;
};

} // namespace raymaze
