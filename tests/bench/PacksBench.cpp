#include "app/menus/packs/LibraryPanel.h"
#include "app/menus/packs/PackPanel.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/Look.h"
#include "core/base/Background.h"
#include "core/explore/Explore.h"
#include "core/formats/AnyFile.h"
#include "core/formats/PackFile.h"
#include "core/uncanny/BoardGenerator.h"
#include "editor/pack/PackDocument.h"
#include "editor/pack/PackPage.h"
#include "tests/bench/Bench.h"
#include "tests/support/Scratch.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace raymaze::bench {
namespace {

/// Half mazes and half boards, all different.
QString textOfPack(int itemCount)
{
    const RulesChoice rules{Ruleset::builtIn(BuiltInRules::Draft)};
    Pack pack{.name = "Benchmark"};
    for (Seed seed = 0; std::ssize(pack.items) < itemCount; ++seed) {
        pack.append(PackItem::of(generateExploreMaze({16, 16, seed}, 2).value()));
        pack.append(PackItem::of(generatedGame(5, seed, rules).value().definition));
    }
    return QString::fromUtf8(packFile(pack));
}

void listInGame(const QString& text, Profile& profile)
{
    const PackRequest request{std::make_shared<const Pack>(std::get<Pack>(*parseAnyFile(text)))};
    PackPanel panel(std::make_shared<PlayedPack>(request, PlayedPack::Checked::of(*request.pack),
                                                 profile,
                                                 PlayContext::ofPlayer(profile, Menu::Packs)),
                    {});
    panel.resize(1280, 720);
    panel.grab();
}

/// Until every item is checked, and the rows that show have their thumbnails.
void listInEditor(const QString& text)
{
    PackDocument document(std::get<Pack>(*parseAnyFile(text)));
    PackPage page(document, RendererKind::Cpu);
    page.resize(1280, 720);
    page.grab();
    QCoreApplication::sendPostedEvents();
    backgroundPool()->waitForDone();
    QCoreApplication::sendPostedEvents();
    page.grab();
}

/// The longest that the window is kept from its events while large mazes are checked and get their
/// thumbnails, as a share of the time that this takes.
double longestStallInEditor()
{
    Pack pack{.name = "Benchmark"};
    for (Seed seed = 0; seed < 8; ++seed)
        pack.append(PackItem::of(generateExploreMaze({400, 400, seed}, 3).value()));
    PackDocument document(pack);
    PackPage page(document, RendererKind::Cpu);
    page.resize(1280, 720);

    QElapsedTimer whole;
    whole.start();
    qint64 longest = 0;
    do {
        QElapsedTimer turn;
        turn.start();
        QCoreApplication::sendPostedEvents();
        page.grab();
        longest = std::max(longest, turn.nsecsElapsed());
    } while (!backgroundPool()->waitForDone(10));
    return double(longest) / double(whole.nsecsElapsed());
}

/// The list of a hundred added packs, which hold 78 MB in 50,000 items.
void benchLibrary(Figures& figures)
{
    const test::Scratch scratch;
    QDir(scratch.path()).mkdir("packs");
    Pack pack;
    for (Seed seed = 0; seed < Pack::mostItems; ++seed)
        pack.append(PackItem::of(generateExploreMaze({15, 15, seed}, 2).value()));
    for (int number = 0; number < 100; ++number) {
        pack.name = QString::number(number);
        scratch.write("packs/" + pack.name + ".raypack", packFile(pack));
    }
    Profile profile(scratch.folders());
    LibraryPanel panel(profile);
    panel.resize(1280, 720);
    const auto timeList = [&](const QString& key, const QString& what, int rounds) {
        race(figures, {{key, what, 1, [&panel] { panel.reload(); }}}, rounds);
        figures.back().goal = "under 16";
    };
    timeList("library_first_ms", "Listing 100 packs of 78 MB, before they are read", 1);
    profile.packs.refresh().waitForFinished();
    timeList("library_ms", "The same once they are", 7);
}

} // namespace

void benchPacks(Figures& figures)
{
    look::apply();
    const test::Scratch scratch;
    Profile profile(scratch.folders());
    const QString few = textOfPack(50);
    const QString many = textOfPack(500);
    auto ms =
        race(figures,
             {{"pack_50_ms", "Opening, checking and listing a pack of 50 items", 1,
               [&] { listInGame(few, profile); }},
              {"pack_500_ms", "The same with 500 items", 1, [&] { listInGame(many, profile); }},
              {"pack_editor_50_ms", "The same in the editor, with thumbnails: 50 items", 1,
               [&] { listInEditor(few); }},
              {"pack_editor_500_ms", "The same with 500 items", 1, [&] { listInEditor(many); }}});
    figures.push_back({"pack_scaling", "500 items / 50 items, in the game",
                       ms["pack_500_ms"] / ms["pack_50_ms"], "at most 12"});
    figures.push_back({"pack_editor_scaling", "500 items / 50 items, in the editor",
                       ms["pack_editor_500_ms"] / ms["pack_editor_50_ms"], "at most 12"});
    figures.push_back({"pack_stall_share", "Longest stall / all the work, with eight large mazes",
                       longestStallInEditor(), "at most 0.1"});
    benchLibrary(figures);
}

} // namespace raymaze::bench
