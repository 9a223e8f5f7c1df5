#include "game/replay/difference.h"
#include "game/replay/summary.h"
#include "game/replay/timeline.h"
#include "game/replay/wire.h"
#include "tests/game/replay/replay_file.h"

#include <set>

namespace riposte::game {
namespace {

TEST_F(ReplayFile, ReSimulatesToTheSameHashOnEveryTick) {
    const Replay replay = read_replay(path);
    EXPECT_TRUE(replay.complete);
    std::size_t tick = 0;
    const Resimulation again = resimulate(
        replay, [&](const Match& match) { EXPECT_EQ(match.hash, history[++tick].hash); });
    EXPECT_EQ(tick, 400U);
    EXPECT_FALSE(again.differs_at);
}

TEST_F(ReplayFile, ATamperedHashIsFoundOnItsTick) {
    Replay replay = read_replay(path);
    replay.hashes[199] ^= 1U;
    EXPECT_EQ(resimulate(replay).differs_at, sim::Ticks{200});
    EXPECT_TRUE(mentions(Timeline(replay).notice(), "differs on tick 200"));
}

TEST_F(ReplayFile, EveryShippedEncounterComesBackFromItsChoreographyUnchanged) {
    std::size_t encounters = 0;
    for (const std::string& id : shipped_packs()) {
        const SharedPack pack = load_pack(id);
        for (std::size_t row = 0; row < pack->rules.encounters.size(); ++row, ++encounters) {
            history = record_ticks(path, start_match(pack, {sim::EncounterId::at(row)}), 300);
            Replay replay = read_replay(path);
            replay.start.reset();
            Timeline timeline(std::move(replay));
            for (const Match& live : history) {
                const sim::Choreography& stored = timeline.choreography_at(live.choreography.tick);
                ASSERT_TRUE(fields_of(stored) == fields_of(live.choreography))
                    << id << ' ' << row << ": "
                    << describe_difference(
                           differences(pack->stage, live.choreography, stored).at(0));
            }
        }
    }
    EXPECT_GE(encounters, 35U);
}

TEST_F(ReplayFile, CutAnywhereItIsIncompleteAndWhatRemainsIsSound) {
    std::set<int> lengths;
    for (std::size_t size = bytes.size() - 1; size > 0; size -= std::min<std::size_t>(size, 97)) {
        try {
            const Replay replay = parse_replay(bytes.substr(0, size), "x");
            EXPECT_FALSE(replay.complete);
            EXPECT_EQ(recorded_hash(replay, last_tick(replay)), history[replay.hashes.size()].hash);
            lengths.insert(last_tick(replay).value);
        } catch (const CutBeforeStart&) {
            lengths.insert(-1);
        }
    }
    EXPECT_EQ(lengths, (std::set{-1, 0, 60, 120, 180, 240, 300, 360, 400}));
}

TEST_F(ReplayFile, ZerosLeftByAPowerCutCountAsACutWhereverTheyBegin) {
    for (std::size_t written = bytes.size() / 2; written < bytes.size() - 20; written += 61) {
        std::string file = bytes.substr(0, written);
        const sim::Ticks sound = last_tick(parse_replay(file, "x"));
        file.resize(bytes.size());
        const Replay replay = parse_replay(file, "x");
        EXPECT_FALSE(replay.complete);
        EXPECT_EQ(last_tick(replay), sound) << written;
    }
}

TEST_F(ReplayFile, AFlippedBitAnywhereIsCalledDamage) {
    for (std::size_t at = 14; at < bytes.size(); at += at < 60 || at + 60 > bytes.size() ? 1 : 89) {
        std::string damaged = bytes;
        damaged[at] = static_cast<char>(damaged[at] ^ (1 << (at % 8)));
        EXPECT_TRUE(mentions(refusal(damaged), "is damaged")) << at;
    }
}

TEST_F(ReplayFile, EachKindOfBadFileGetsItsOwnMessage) {
    EXPECT_TRUE(mentions(refusal(""), "is empty"));
    EXPECT_TRUE(mentions(refusal("format: 1\n"), "is not a Riposte replay"));
    EXPECT_TRUE(mentions(refusal(bytes + bytes), "more after its end"));
    EXPECT_TRUE(
        mentions(refusal(with_edited_chunks(
                     bytes, ChunkKind::header,
                     [](const auto&) { return R"({"format": 3, "game_version": "9.0"})"; })),
                 "format 3, from Riposte 9.0"));
    std::string first;
    EXPECT_TRUE(mentions(refusal(with_edited_chunks(bytes, ChunkKind::play,
                                                    [&](const auto& body) {
                                                        return first = first.empty() ? body : first;
                                                    })),
                         "out of order"));
}

TEST_F(ReplayFile, ADecompressionBombIsRefusedByItsStatedSize) {
    std::string bomb = compress(std::string(17 * mebibyte, '\0'));
    EXPECT_TRUE(mentions(
        refusal(with_edited_opening(bytes, [&](auto& /*json*/, auto& pack) { pack = bomb; })),
        "over the limit of 16777216"));
}

TEST_F(ReplayFile, RowsThatWouldCrashAViewAreLeftOut) {
    Match match = history.back();
    match.choreography.figures[0].entity = {999};
    match.choreography.figures[1].position.x = {INT32_MAX};
    match.choreography.figures[2].max_hp = 0;
    match.choreography.cues = {{.what = sim::cue::ResourceChanged{{99}}}};
    Recorder recorder(path, history[399]);
    recorder.record({}, match);
    recorder.finish();
    const sim::Choreography safe = read_replay(path).choreography.at({400});
    EXPECT_EQ(safe.figures.size(), 5U);
    EXPECT_TRUE(safe.cues.empty());
}

TEST_F(ReplayFile, APacksOwnArtIsFoundAtHomeThoughTheFileHoldsNoPath) {
    folder.write("alice-home/props/props.yaml", "");
    folder.write("alice-home/pack.yaml", read_file("tests/packs/proving.yaml", mebibyte));
    record_ticks(path, start_match(load_pack(folder / "alice-home"), {sim::EncounterId{0}}), 1);
    std::string unpacked = read_replay_bytes(path);
    with_edited_opening(read_replay_bytes(path), [&](std::string& json, std::string& pack) {
        unpacked += json + decompress(pack, SIZE_MAX);
    });
    EXPECT_TRUE(mentions(unpacked, "Proving Ground"));
    EXPECT_FALSE(mentions(unpacked, "alice-home"));

    folder.write("namesake/props/props.yaml", "");
    folder.write("namesake/pack.yaml", folder.read("alice-home/pack.yaml"));
    record_ticks(folder / "other",
                 start_match(load_pack(folder / "namesake"), {sim::EncounterId{0}}), 1);

    const Timeline at_home(read_replay(path));
    EXPECT_EQ(at_home.notice(), "");
    EXPECT_EQ(at_home.pack()->stage.art_folder, folder / "alice-home");
    const ScratchFolder another_profile;
    EXPECT_TRUE(mentions(Timeline(read_replay(path)).notice(), "art is not on this computer"));
}

TEST_F(ReplayFile, AFightFromUsedPacksChecksWithoutThemAndFindsTheirArtAtHome) {
    folder.write("bob-home/props/props.yaml", "");
    folder.write("bob-home/pack.yaml", "id: base\nentities: [{id: thug}]");
    folder.write("top/pack.yaml", "id: top\nuses: [../bob-home, ronin]\n"
                                  "encounters: [{id: a, enemies: [base/thug]}]");
    record_ticks(path, start_match(load_pack(folder / "top"), {sim::EncounterId{0}}), 120);
    folder.write("bob-home/pack.yaml", "{");
    with_edited_opening(read_replay_bytes(path), [&](std::string& json, std::string& pack) {
        EXPECT_FALSE(mentions(json + decompress(pack, SIZE_MAX), "bob-home"));
    });

    const Replay replay = read_replay(path);
    ASSERT_EQ(replay.why_no_start, "");
    EXPECT_FALSE(resimulate(replay).differs_at);
    EXPECT_TRUE(same_file(replay.pack->stage.uses.at(0).art_folder, folder / "bob-home"));
    const ScratchFolder another_profile;
    const Replay abroad = read_replay(path);
    EXPECT_TRUE(abroad.lacks_art);
    EXPECT_TRUE(same_file(abroad.pack->stage.uses.at(1).art_folder, "packs/ronin"));
}

TEST_F(ReplayFile, TheSetupIsKeptEvenByARecordingThatBeginsMidFight) {
    const SharedPack pack = load_pack("gatehouse");
    const sim::EncounterId bridge = encounter_named(*pack, "bridge");
    const sim::Setup setup{
        .encounter = bridge,
        .seed = 9,
        .party = {{.entity = pack->rules.encounters[bridge.index()].party[0].entity,
                   .weapon = {1},
                   .maneuvers = std::vector<sim::ManeuverId>{{2}},
                   .level = 3}},
        .standing = {.factions = {{-40, 90}}, .safety = {15}}};
    const std::vector<Match> played = record_ticks(path, start_match(pack, setup), 100);
    Recorder(path, played.back()).finish();
    const Match start = Timeline(read_replay(path)).match_at({100});
    EXPECT_EQ(start_match(start.pack, *start.setup).hash, played.front().hash);
    EXPECT_NE(start_match(pack, {bridge, 9}).hash, played.front().hash);
}

TEST_F(ReplayFile, ASummaryNamesTheFightAndItsLength) {
    const std::optional<ReplaySummary> summary = summarise_replay(path);
    ASSERT_TRUE(summary);
    EXPECT_EQ(summary->header.pack_name, "Proving Ground");
    EXPECT_EQ(summary->length, sim::Ticks{400});
    EXPECT_TRUE(summary->complete);
    EXPECT_FALSE(summarise_replay("LICENSE"));
}

TEST_F(ReplayFile, AMinuteOfFourAgainstFourIsUnderAMebibyte) {
    Match match = proving_fight("marathon");
    Recorder recorder(path, match);
    play_ticks(match, 3600,
               [&](auto commands, const Match& after) { recorder.record(commands, after); });
    recorder.finish();
    EXPECT_LT(read_replay_bytes(path).size(), mebibyte);
}

} // namespace
} // namespace riposte::game
