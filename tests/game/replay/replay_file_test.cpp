#include "game/replay/difference.h"
#include "game/replay/state_dump.h"
#include "game/replay/summary.h"
#include "game/replay/timeline.h"
#include "game/replay/wire.h"
#include "tests/game/replay/fights.h"
#include "tests/game/support/scratch.h"

#include <set>

namespace riposte::game {
namespace {

struct ReplayFile : testing::Test {
    ScratchFolder folder;
    std::string path = folder / "fight.replay";
    std::vector<Match> history = record_ticks(path, proving_fight("marathon"), 400);
    std::string bytes = read_replay_bytes(path);

    static std::string refusal(const std::string& file) {
        return refusal_of([&] { parse_replay(file, "x"); });
    }
};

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

TEST_F(ReplayFile, OneFromOtherRulesPlaysWholeFromItsChoreography) {
    Timeline timeline(parse_replay(from_other_rules(bytes), "x"));
    EXPECT_FALSE(timeline.can_simulate());
    EXPECT_TRUE(mentions(timeline.notice(), "rules_version"));
    for (const int tick : {400, 361, 360, 0, 1, 60, 61, 250}) {
        EXPECT_EQ(dump_choreography(timeline.choreography_at({tick})),
                  dump_choreography(history[tick].choreography));
    }
}

TEST_F(ReplayFile, EveryShippedEncounterComesBackFromItsChoreographyUnchanged) {
    for (const std::string& id : shipped_packs()) {
        const SharedPack pack = load_pack(id);
        for (std::size_t row = 0; row < pack->rules.encounters.size(); ++row) {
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
}

TEST_F(ReplayFile, AKillLosesLessThanASecond) {
    Match match = proving_fight("marathon");
    Recorder recorder(path, match);
    play_ticks(match, 179,
               [&](auto commands, const Match& after) { recorder.record(commands, after); });
    const Replay on_disk = read_replay(path);
    EXPECT_FALSE(on_disk.complete);
    EXPECT_EQ(last_tick(on_disk), sim::Ticks{120});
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
    EXPECT_TRUE(mentions(
        refusal(with_edited_chunks(bytes, ChunkKind::header,
                                   [](auto) { return R"({"format": 2, "game_version": "9.0"})"; })),
        "format 2, from Riposte 9.0"));
    std::string first;
    EXPECT_TRUE(mentions(refusal(with_edited_chunks(
                             bytes, ChunkKind::play,
                             [&](auto body) { return first = first.empty() ? body : first; })),
                         "out of order"));
}

TEST_F(ReplayFile, ADecompressionBombIsRefusedByItsStatedSize) {
    std::string bomb = compress(std::string(17 * mebibyte, '\0'));
    EXPECT_TRUE(
        mentions(refusal(with_edited_chunks(bytes, ChunkKind::pack, [&](auto) { return bomb; })),
                 "over the limit of 16777216"));
}

TEST_F(ReplayFile, AChunkFromALaterVersionIsSkipped) {
    bytes.insert(replay_signature.size(), chunk_bytes(static_cast<ChunkKind>('Z'), "news"));
    EXPECT_EQ(last_tick(parse_replay(bytes, "x")), sim::Ticks{400});
}

TEST_F(ReplayFile, RowsThatWouldCrashAViewAreLeftOut) {
    Match match = history.back();
    match.choreography.figures[0].entity = {999};
    match.choreography.figures[1].activity = static_cast<sim::Activity>(200);
    match.choreography.figures[2].max_hp = 0;
    match.choreography.cues = {{.detail = -1, .kind = sim::CueKind::state_gained}};
    Recorder(path, match).finish();
    const sim::Choreography safe = recorded_choreography(read_replay(path), {400});
    EXPECT_EQ(safe.figures.size(), 5U);
    EXPECT_TRUE(safe.cues.empty());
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

// Never record this file again. Its rules_version is 0, so every build plays it as recorded.
TEST(ReplayFormat, AFileOfFormatOnePlaysWhole) {
    Timeline timeline(read_replay("tests/game/replay/format-1.replay"));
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
