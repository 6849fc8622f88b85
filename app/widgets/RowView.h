#pragma once

#include "core/wording/LiveText.h"

class QTreeView;

namespace raymaze {

/// Makes a tree view, which has its columns, a plain list of rows to choose from. The first column
/// takes the spare width.
void setUpRowView(QTreeView& view, const LiveText& name);

} // namespace raymaze
