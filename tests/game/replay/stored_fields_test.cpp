// Replays store every member of what they hold, under names and words of their own.
#include "game/replay/record_json.h"
#include "game/replay/tables.h"
#include "tests/members.h"

#include <gtest/gtest.h>

#include <set>

namespace riposte::game {
namespace {

// Adds each type, at any depth, that has a member with no key or two members with one key.
template <class T> void find_gaps(const T& value, std::set<std::string>& gaps) {
    if constexpr (Stored<T>) {
        std::set<std::string> keys;
        std::set<std::string> members; // an array that is stored by words is one member
        std::set<const void*> fields;
        const auto note = [&](const std::string& key, const auto& field) {
            keys.insert(key);
            members.insert(key.substr(0, key.find('.')));
            fields.insert(&field);
            find_gaps(field, gaps);
        };
        stored_fields(note, value);
        // A folder of art is this computer's own, and a room's index follows from its obstacles.
        const std::size_t stay_at_home =
            Is<T, sim::Stage> || Is<T, sim::UsedPack> || Is<T, sim::Room> ? 1 : 0;
        if (members.size() + stay_at_home != member_count<T>() || fields.size() != keys.size()) {
            gaps.insert(typeid(T).name());
        }
    } else if constexpr (requires { typename T::value_type; }) {
        find_gaps(typename T::value_type{}, gaps);
    }
}

struct Forgetful {
    int kept = 0;
    int forgotten = 0;
};
void stored_fields(auto& key, Is<Forgetful> auto& r) {
    key("kept", r.kept);
}

TEST(StoredFields, CoverEveryMember) {
    std::set<std::string> gaps;
    find_gaps(sim::Choreography{}, gaps);
    find_gaps(TickCommands{}, gaps);
    find_gaps(sim::Stage{}, gaps);
    find_gaps(sim::Setup{}, gaps);
    EXPECT_EQ(gaps, std::set<std::string>{});
    find_gaps(std::vector<Forgetful>{}, gaps);
    EXPECT_EQ(gaps.size(), 1U);
}

Layout layout_of(const Tables& tables) {
    Layout layout;
    for (const Table& table : tables) {
        StoredTable& stored = layout.emplace_back(StoredTable{table.name});
        for (const Column& column : table.columns) {
            stored.columns.push_back({static_cast<const ColumnName&>(column), stored.width++});
        }
    }
    return layout;
}

sim::Choreography read_as(const Layout& layout, const sim::Choreography& written) {
    std::string bytes;
    TableCells cells;
    put_tables(bytes, choreography_tables(), &written, cells);
    std::string_view in = bytes;
    sim::Choreography read;
    TableReader(choreography_tables(), layout).read(in, &read);
    return read;
}

StoredColumn& column_in(Layout& layout, const std::string& table, const std::string& name) {
    return *std::ranges::find(std::ranges::find(layout, table, &StoredTable::name)->columns, name,
                              &StoredColumn::name);
}

TEST(Tables, AnotherVersionMayHaveOtherTablesColumnsAndNumbersForItsWords) {
    sim::Choreography written;
    written.figures = {
        {.hp = 5, .max_hp = 9, .states = sim::Flags<sim::State>::of(sim::State::guarded)}};
    written.missiles.emplace_back();
    Layout layout = layout_of(choreography_tables());
    column_in(layout, "figures", "hp").name = "something else";
    std::ranges::reverse(column_in(layout, "figures", "side").words);
    std::vector<std::string>& states = column_in(layout, "figures", "states").words;
    std::swap(states[0], states[1]);
    std::ranges::find(layout, "missiles", &StoredTable::name)->name = "comets";

    const sim::Choreography read = read_as(layout, written);
    ASSERT_EQ(read.figures.size(), 1U);
    EXPECT_EQ(std::pair(read.figures[0].hp, read.figures[0].max_hp), std::pair(0, 9));
    EXPECT_EQ(read.figures[0].side, sim::Side::enemies);
    EXPECT_EQ(read.figures[0].states, sim::Flags<sim::State>::of(sim::State::off_balance));
    EXPECT_TRUE(read.missiles.empty());
}

TEST(Tables, AWordFromALaterVersionCostsACueButNeverAFighterOrAPanel) {
    sim::Choreography written;
    written.figures = {{.intent = sim::Intent::finish}};
    written.players = {{.prompt = sim::Prompt::lever}};
    written.cues = {{.what = sim::cue::Miss{}},
                    {.what = sim::cue::EffectApplied{sim::EffectKind::taunt}},
                    {.what = sim::cue::Healed{3}}};
    Layout layout = layout_of(choreography_tables());
    for (StoredTable& table : layout) {
        for (StoredColumn& column : table.columns) {
            for (const char* word : {"finish", "lever", "combat.miss", "taunt"}) {
                std::ranges::replace(column.words, std::string(word), std::string("news"));
            }
        }
    }
    const sim::Choreography read = read_as(layout, written);
    EXPECT_EQ(read.figures.at(0).intent, sim::Figure{}.intent);
    EXPECT_EQ(read.players.at(0).prompt, sim::Prompt::none);
    ASSERT_EQ(read.cues.size(), 1U);
    EXPECT_EQ(read.cues[0].as<sim::cue::Healed>().health, 3);
}

TEST(Tables, ARowIsItsChangesAsPairsOfGapAndDifference) {
    const TickCommands step{{{{1}, sim::command::Release{sim::Action::guard}}}};
    const std::vector<Column>& columns = command_tables().back().columns;
    const auto gap = static_cast<char>(std::ranges::find(columns, "release.action", &Column::name) -
                                       columns.begin() - 1);
    std::string bytes;
    TableCells cells;
    put_tables(bytes, command_tables(), &step, cells);
    put_tables(bytes, command_tables(), &step, cells);
    // The record's one empty row, then the list's count and its row: changed, and then not.
    EXPECT_EQ(bytes, std::string({1, 0, 1, 1, 2, 1, 4, gap, 4, 0, 1, 0, 1, 0}));
}

} // namespace
} // namespace riposte::game
