// What each answer is worth: many bots play each fight on the same seeds, and their results are
// held against what a good fight should give.
#pragma once

#include "game/lab/measure.h"
#include "game/lab/parallel.h"

namespace riposte::game {

// Each row is one bot. The five `no_` rows are `average` with that technique withheld.
RIPOSTE_ENUM(DepthRow, novice, average, expert, no_guard, no_brace, no_outflank, no_strike_brace,
             no_maneuvers, one_trick, hold_guard, circle, back_away, camp_corner, camp_doorway,
             mash_attack, mash_all)
using DepthRows = sim::Flags<DepthRow>;

inline constexpr auto people_rows =
    DepthRows::of(DepthRow::novice, DepthRow::average, DepthRow::expert);
inline constexpr auto answer_rows = DepthRows::of(DepthRow::no_guard, DepthRow::no_brace,
                                                  DepthRow::no_outflank, DepthRow::no_strike_brace);
inline constexpr auto withheld_rows = answer_rows | DepthRows::of(DepthRow::no_maneuvers);
inline constexpr auto cheap_rows = DepthRows::of(
    DepthRow::one_trick, DepthRow::hold_guard, DepthRow::circle, DepthRow::back_away,
    DepthRow::camp_corner, DepthRow::camp_doorway, DepthRow::mash_attack, DepthRow::mash_all);

std::vector<DepthRow> each_of(DepthRows rows);

// What `--only` takes: a row, or the group `people`, `without` or `cheap`.
std::vector<std::string> row_choices();
// All of them, if none is named. A `no_` row brings `average`, which it is measured against.
DepthRows rows_named(const std::vector<std::string>& names);

inline constexpr std::size_t read_kinds = 4; // the first of sim::Feat

// Whole numbers summed over bouts, so that any order gives the same.
struct DepthTally {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t unfinished = 0;
    std::int64_t ticks = 0;
    std::int64_t health_lost_permille = 0;
    std::array<std::int64_t, read_kinds> reads{};
    std::int64_t watched_ticks = 0; // with a foe in the room, and the hero not in a dash
    std::int64_t overlap_ticks = 0; // of those
    std::int64_t surrounded_runs = 0;
    std::int64_t foe_damage = 0;
    std::int64_t ground_damage = 0; // of that, by the ground or the foes' own side
};

void add_tally(DepthTally& sum, const DepthTally& more);
DepthTally tally_bout(const Bout& bout);

// An `opening` is one of the first three fights of a campaign that begins with lessons.
RIPOSTE_ENUM(FightClass, opening, fight, horde, boss)

struct DepthFight {
    SharedPack pack;
    sim::EncounterId encounter;
    std::string name; // "gatehouse/bridge"
    FightClass kind = FightClass::fight;
    std::array<DepthTally, sim::count_of<DepthRow>> tallies{};

    [[nodiscard]] const DepthTally& operator[](DepthRow row) const {
        return tallies.at(sim::index_of(row));
    }
};

struct Depth {
    int runs = 0;
    std::uint64_t seed = 1;
    DepthRows rows;
    bool whole_packs = true; // otherwise what is asked of a pack as a whole is not judged
    std::vector<DepthFight> fights;
};

// Its encounters but the lessons, which are the drills and those that cannot be won.
std::vector<DepthFight> fights_of(const SharedPack& pack);

// Fills in the tallies.
void measure_depth(Depth& depth, const Workers& workers);

} // namespace riposte::game
