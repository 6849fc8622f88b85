#include "app/menus/screens/RecordsScreen.h"
#include "app/widgets/Look.h"
#include "core/formats/ProgressFiles.h"
#include "tests/bench/Bench.h"
#include "tests/support/DailyRecords.h"
#include "tests/support/Scratch.h"

namespace raymaze::bench {
namespace {

constexpr int recordRounds = 7;

/// Opens the screen and paints it. Each round has a profile of its own, with no medal cached.
class RecordsOpening {
public:
    explicit RecordsOpening(int years)
    {
        m_scratch.write("records.json", recordsFile(test::dailyRecords(365 * years)));
        for (int round = 0; round < recordRounds; ++round)
            m_profiles.push_back(std::make_unique<Profile>(m_scratch.folders()));
    }

    void operator()()
    {
        RecordsScreen screen(*m_profiles.at(m_round++));
        screen.resize(1280, 720);
        screen.setGame(Game::Explore);
        screen.grab();
    }

private:
    test::Scratch m_scratch;
    std::vector<std::unique_ptr<Profile>> m_profiles;
    int m_round = 0;
};

} // namespace

void benchRecords(Figures& figures)
{
    look::apply();
    RecordsOpening oneYear(1);
    RecordsOpening tenYears(10);
    auto ms = race(figures,
                   {{"records_1_year_ms", "The records screen after a year of daily games", 1,
                     std::ref(oneYear)},
                    {"records_10_years_ms", "The same after ten years", 1, std::ref(tenYears)}},
                   recordRounds);
    figures.push_back({"records_scaling", "Ten years / one year",
                       ms["records_10_years_ms"] / ms["records_1_year_ms"], "at most 2"});
}

} // namespace raymaze::bench
