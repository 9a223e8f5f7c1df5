// What keeps a replay open in other releases. See "Changing the game" in docs/replays.md.
#include "game/replay/carried.h"
#include "game/replay/record_json.h"
#include "game/replay/timeline.h"
#include "game/replay/wire.h"
#include "support/lists.h"
#include "tests/game/replay/replay_file.h"

#include <map>

namespace riposte::game {
namespace {

using BytesEdit = std::function<std::string(std::string)>;

std::string with_edited_world(std::string_view file, const BytesEdit& edit) {
    return with_edited_chunks(file, ChunkKind::start, [&](const std::string& body) {
        std::string_view in = body;
        std::string edited;
        put_text(edited, compress(edit(decompress(read_text(in), mebibyte))));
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
    const std::string file = with_edited_world(bytes, [](const auto&) { return "another layout"; });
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

TEST_F(ReplayFile, OneWhosePackThisBuildRefusesPlaysWhole) {
    Pack refused = *history[0].pack;
    refused.source.overrides.push_back({"entities.hero.hp", "-5"});
    const std::string file = with_edited_opening(
        bytes, [&](std::string& /*json*/, std::string& pack) { pack = pack_to_bytes(refused); });
    expect_plays_as_recorded(file, history, "its pack, from Riposte");
}

TEST_F(ReplayFile, EveryShippedStageIsStoredWholeAndIsWithinTheLimits) {
    for (const std::string& id : shipped_packs()) {
        const SharedPack pack = load_pack(id);
        Recorder(path, start_match(pack, {sim::EncounterId{0}})).finish();
        const Replay replay = parse_replay(from_other_rules(read_replay_bytes(path)), id);
        EXPECT_TRUE(replay.pack->rules.entities.empty()) << "it was not compiled";
        EXPECT_EQ(record_json(replay.pack->stage), record_json(pack->stage));
        EXPECT_TRUE(same_file(replay.pack->stage.art_folder, pack->stage.art_folder));
    }
}

TEST_F(ReplayFile, AStageThatNoPackCouldGiveIsRefused) {
    const std::map<std::string, Json> edits{{"/stage/rooms/0/size/x", 900'000},
                                            {"/stage/rooms/0/size/y", 0},
                                            {"/stage/room_looks", Json::array()},
                                            {"/stage/actors/0/figure", "../../secret"},
                                            {"/stage/actors/0/scale_percent", 100'000},
                                            {"/stage/actors/0/name", std::string(20'000, 'x')},
                                            {"/stage/actors/0/tint/red", 256},
                                            {"/stage/actors", "nobody"},
                                            {"/stage/encounters/0/rooms/0", 99},
                                            {"/stage/feedback.hit/sparks", 1'000'000}};
    for (const auto& edit : edits) {
        const std::string file =
            with_edited_opening(bytes, [&](std::string& text, std::string& /*pack*/) {
                Json json = Json::parse(text);
                json.at(Json::json_pointer(edit.first)) = edit.second;
                text = json_line(json);
            });
        EXPECT_TRUE(mentions(refusal(file), "is damaged")) << edit.first;
    }
}

template <class Row> std::string listed(const std::vector<Row>& rows) {
    return joined(rows, " ", &Row::id);
}

// Format 1 names rows by number and has no stage of its own, so its pack is compiled afresh.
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

} // namespace
} // namespace riposte::game
