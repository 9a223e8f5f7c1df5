// What keeps a replay open in other releases. See "Changing the game" in docs/replays.md.
#include "game/replay/carried.h"
#include "game/replay/state_dump.h"
#include "game/replay/timeline.h"
#include "game/replay/wire.h"
#include "support/lists.h"
#include "tests/game/replay/replay_file.h"

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>

namespace riposte::game {
namespace {

constexpr const char* format_one_file = "tests/game/replay/format-1.replay";

using BytesEdit = std::function<std::string(std::string)>;

std::string with_edited_world(std::string_view file, const BytesEdit& edit) {
    return with_edited_chunks(file, ChunkKind::start, [&](const std::string& body) {
        std::string_view in = body;
        std::string edited;
        put_text(edited, compress(edit(decompress(take_text(in), mebibyte))));
        return edited.append(in);
    });
}

void expect_plays_as_recorded(const std::string& file, const std::vector<Match>& history,
                              const std::string& cause) {
    Timeline timeline(parse_replay(file, "x"));
    EXPECT_FALSE(timeline.can_simulate());
    EXPECT_TRUE(mentions(timeline.notice(), "not re-simulated or checked: " + cause));
    ASSERT_EQ(timeline.last_tick(), history.back().choreography.tick);
    for (int step = 0; step <= 400; ++step) {
        const int tick = step * 3 % 401;
        ASSERT_EQ(timeline.hash_at({tick}), history[tick].hash);
        ASSERT_TRUE(fields_of(timeline.choreography_at({tick})) ==
                    fields_of(history[tick].choreography))
            << tick;
    }
}

TEST_F(ReplayFile, OneFromOtherRulesPlaysWholeWhateverItsWorldHolds) {
    const std::string file = with_edited_world(bytes, [](auto) { return "another layout"; });
    expect_plays_as_recorded(from_other_rules(file), history, "it is from rules_version");
}

TEST_F(ReplayFile, OneWhoseWorldIsLaidOutOtherwisePlaysWholeThoughItsRulesVersionIsTheSame) {
    const BytesEdit field_added = [](std::string world) { return world.insert(12, 4, '\0'); };
    const BytesEdit list_removed = [](const std::string& world) {
        return world.substr(0, world.size() - 8);
    };
    const BytesEdit same_size = [](std::string world) { return world.replace(0, 1, "\7"); };
    for (const BytesEdit& edit : {field_added, list_removed, same_size}) {
        expect_plays_as_recorded(with_edited_world(bytes, edit), history, "its start state");
    }
}

TEST_F(ReplayFile, AChunkFromALaterVersionIsSkipped) {
    bytes.insert(replay_signature.size(), chunk_bytes(static_cast<ChunkKind>('Z'), "news"));
    EXPECT_EQ(last_tick(parse_replay(bytes, "x")), sim::Ticks{400});
}

TEST_F(ReplayFile, AWordFromALaterVersionCostsACueButNeverAFighterOrAPanel) {
    Match match = history.back();
    sim::Choreography& later = match.choreography;
    later.figures[0].intent = static_cast<sim::Intent>(sim::count_of<sim::Intent>);
    later.players[0].maneuvers[1].refusal = static_cast<sim::Refusal>(sim::count_of<sim::Refusal>);
    later.cues = {{.kind = static_cast<sim::CueKind>(sim::count_of<sim::CueKind>)},
                  {.detail = sim::count_of<sim::EffectKind>, .kind = sim::CueKind::effect},
                  {.kind = sim::CueKind::healed}};
    Recorder(path, match).finish();

    later.figures[0].intent = {};
    later.players[0].maneuvers[1].refusal = {};
    later.cues = {later.cues.back()};
    EXPECT_EQ(dump_choreography(recorded_choreography(read_replay(path), {400})),
              dump_choreography(later));
}

TEST(ReplayFormat, EveryReleasedColumnStillHasAFieldOfItsName) {
    const std::string file = read_replay_bytes(format_one_file);
    std::string_view chunks = std::string_view(file).substr(replay_signature.size());
    const HeaderChunk released = header_from_json(take_chunk(chunks)->body);
    int columns = 0;
    for (const auto& [then, now] :
         {std::pair{released.commands, layout_of(tables_of<TickCommands>())},
          std::pair{released.choreography, layout_of(tables_of<sim::Choreography>())}}) {
        for (const TableNames& table : then) {
            const auto kept = std::ranges::find(now, table.name, &TableNames::name);
            ASSERT_NE(kept, now.end()) << table.name;
            for (const std::string& column : table.columns) {
                EXPECT_EQ(std::ranges::count(kept->columns, column), 1)
                    << "older replays would lose " << table.name << '.' << column;
                ++columns;
            }
        }
    }
    EXPECT_EQ(columns, 193);
}

TEST(ReplayFormat, EveryReleasedEnumValueKeepsItsNumber) {
    using namespace sim;
#define NAMED(Enum)                                                                                \
    { #Enum, enum_names(Enum{}) }
    const std::map<std::string, std::string_view> stored{
        NAMED(Side),        NAMED(Outcome),    NAMED(Action),        NAMED(Intent),
        NAMED(State),       NAMED(Engagement), NAMED(Participation), NAMED(Status),
        NAMED(Autoattack),  NAMED(Activity),   NAMED(Terrain),       NAMED(HitStyle),
        NAMED(RollKind),    NAMED(Reaction),   NAMED(ObjectiveKind), NAMED(Feat),
        NAMED(Bend),        NAMED(EffectKind), NAMED(Refusal),       NAMED(Assist),
        NAMED(CommandKind), NAMED(CueKind),    NAMED(Mark),          NAMED(TellKind),
        NAMED(Prompt),      NAMED(FixtureKind)};
#undef NAMED
    std::ifstream released("tests/game/replay/enums-format-1.txt");
    std::size_t enums = 0;
    std::string line;
    for (std::getline(released, line); std::getline(released, line); ++enums) {
        std::istringstream words(line);
        std::string name;
        words >> name;
        std::size_t number = 0;
        for (std::string value; words >> value; ++number) {
            EXPECT_EQ(name_in_list(stored.at(name), number), value) << name << ' ' << number;
        }
    }
    EXPECT_EQ(enums, stored.size());
    EXPECT_EQ((std::array{Shape::none, Shape::wedge, Shape::line, Shape::circle}),
              (std::array{Shape{0}, Shape{1}, Shape{2}, Shape{3}}));
}

template <class Row> std::string listed(const std::vector<Row>& rows) {
    return joined(rows, " ", &Row::id);
}

// The choreography names rows by number, and the reader compiles the pack afresh.
TEST(ReplayFormat, APacksRowsKeepTheirReleasedNumbers) {
    const SharedPack pack = pack_from_bytes(pack_to_bytes(*compile_pack_text(R"(
format: 1
id: rows
weapons: [{id: sword}, {id: Bow}, {id: axe}]
resources: [{id: rage}, {id: focus}]
hazards: [{id: tar, damage: 1}, {id: fire, damage: 1}]
maneuvers: [{id: shove, effects: [{kind: push}]}, {id: drag, effects: [{kind: pull}]}]
entities: [{id: wolf}, {id: Hero}, {id: bat}]
rooms: [{id: vault}, {id: hall}]
encounters:
  - {id: swarm, party: [Hero], enemies: [{entity: bat, count: 100}]}
  - {id: pair, party: [Hero], enemies: [wolf, wolf]}
  - {id: indoors, rooms: [vault], party: [Hero], enemies: [wolf]}
  - {id: duel, party: [Hero], enemies: [wolf]}
)")));
    const sim::Rules& rules = pack->rules;
    EXPECT_EQ(listed(rules.weapons), "default unarmed axe Bow sword");
    EXPECT_EQ(listed(rules.resources), "focus rage");
    EXPECT_EQ(listed(rules.hazards), "fire tar");
    EXPECT_EQ(listed(rules.maneuvers), "drag shove");
    EXPECT_EQ(listed(rules.entities), "bat Hero wolf");
    EXPECT_EQ(listed(rules.encounters), "swarm pair indoors duel");
    ASSERT_EQ(listed(rules.rooms), "hall vault plain plain");
    EXPECT_EQ(rules.rooms[2].size, (sim::Vec2{{20'000}, {12'000}}));
    EXPECT_EQ(rules.rooms[3].size, (sim::Vec2{{30'000}, {18'000}}));
}

// Never record this file again. Its rules_version is 0, so every build plays it as recorded.
TEST(ReplayFormat, AFileOfFormatOnePlaysWhole) {
    Timeline timeline(read_replay(format_one_file));
    ASSERT_EQ(timeline.last_tick(), sim::Ticks{491});
    EXPECT_EQ(timeline.hash_at({491}), 0x1b5ecb2dbde3d13eU);
    int cues = 0;
    int damage = 0;
    for (int tick = 1; tick <= 491; ++tick) {
        for (const sim::Cue& cue : timeline.choreography_at({tick}).cues) {
            ++cues;
            damage += cue.kind == sim::CueKind::hit ? cue.amount : 0;
        }
    }
    EXPECT_EQ(cues, 118);
    EXPECT_EQ(damage, 68);
    EXPECT_EQ(timeline.choreography_at({491}).outcome, sim::Outcome::victory);
    const sim::Choreography& start = timeline.choreography_at({0});
    const sim::Figure& hero = *sim::find_figure(start, start.players.at(0).fighter);
    EXPECT_EQ(timeline.pack()->stage.actors[hero.entity.index()].name, "Ysolde");
    EXPECT_EQ(hero.hp, 60);
}

struct OldRow {
    int kept = 0;
    int dropped = 0;
    RIPOSTE_FIELDS(kept, dropped)
};
struct OldTick {
    std::vector<OldRow> gone;
    std::vector<OldRow> rows;
    RIPOSTE_FIELDS(gone, rows)
};
struct NewRow {
    int added = 7;
    std::int64_t kept = 0;
    RIPOSTE_FIELDS(added, kept)
};
struct NewTick {
    std::vector<NewRow> rows;
    std::vector<NewRow> fresh;
    RIPOSTE_FIELDS(rows, fresh)
};

TEST(Tables, FieldsAndListsMayBeAddedRemovedAndReorderedBetweenVersions) {
    std::string bytes;
    TableCells cells;
    const OldTick old{{{1, 2}}, {{-3, 4}}};
    put_tables(bytes, tables_of<OldTick>(), &old, cells);
    // Byte for byte: the root's one empty row, then each list's count and (gap, change) pairs.
    EXPECT_EQ(bytes, std::string("\1\0\1\1\2\1\4\0\1\1\5\1\10\0", 14));

    std::string_view in = bytes;
    NewTick now;
    TableReader(tables_of<NewTick>(), layout_of(tables_of<OldTick>())).take(in, &now);
    ASSERT_EQ(now.rows.size(), 1U);
    EXPECT_EQ(now.rows[0].kept, -3);
    EXPECT_EQ(now.rows[0].added, 7);
    EXPECT_TRUE(now.fresh.empty());
}

} // namespace
} // namespace riposte::game
