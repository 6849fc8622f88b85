#pragma once

#include "core/pack/Pack.h"
#include "render/print/Sheet.h"

#include <QCoreApplication>

#include <optional>
#include <vector>

class QWidget;

namespace raymaze {

/// The questions that the pack's page asks. Each gives nothing if it is cancelled.
class PackDialogs {
    Q_DECLARE_TR_FUNCTIONS(PackDialogs)

public:
    /// From files of mazes, boards and packs. It says which of them cannot be used.
    static std::vector<PackItem> itemsFromFiles(QWidget* parent);
    static std::vector<PackItem> generateMazes(QWidget* parent, Mode mode);
    static std::vector<PackItem> generateBoards(QWidget* parent, const Pack& pack);
    static std::optional<SheetOptions> sheetOptions(QWidget* parent);
};

/// As its boards hold them.
std::vector<RulesChoice> sharedRulesOf(const Pack& pack);

} // namespace raymaze
