#pragma once

#include "core/pack/Pack.h"
#include "render/print/Sheet.h"

#include <QCoreApplication>

#include <optional>
#include <vector>

class QWidget;

namespace raymaze {

/// The dialogs of a pack's page. Each returns nothing if the author cancels.
class PackDialogs {
    Q_DECLARE_TR_FUNCTIONS(PackDialogs)

public:
    /// Asks for files of mazes, boards and packs, and reports those that cannot be used.
    static std::vector<PackItem> itemsFromFiles(QWidget* parent);
    static std::vector<PackItem> generateMazes(QWidget* parent, Mode mode);
    static std::vector<PackItem> generateBoards(QWidget* parent, const Pack& pack);
    static std::vector<PackItem> generateGradedSeries(QWidget* parent, const Pack& pack);
    static std::optional<SheetOptions> sheetOptions(QWidget* parent);
};

/// Returns a pack's shared rulesets in the form in which its boards hold them.
std::vector<RulesChoice> sharedRulesOf(const Pack& pack);

} // namespace raymaze
