// replay and diff never pass what they have not compared.
#include "game/replay/hash_log.h"
#include "tests/game/cli/process.h"
#include "tests/game/replay/fights.h"

namespace riposte::game {
namespace {

struct FalsePass : CommandLine {
    std::string honest = folder / "honest.replay";
    std::string forged = folder / "forged.replay";
    std::vector<Match> history = record_ticks(honest, proving_fight("duel"), 200);

    // Records the same fight with the same hashes, but as `forge` leaves each tick.
    void record_forgery(const std::function<void(Match&)>& forge) {
        Match match = proving_fight("duel");
        Recorder recorder(forged, match);
        play_ticks(match, 200, [&](auto commands, Match after) {
            forge(after);
            recorder.record(commands, after);
        });
    }

    std::string write_log(const std::string& name, int first, int last, bool finishes) {
        HashLogWriter log(folder / name);
        for (int tick = first; tick <= last; ++tick) {
            log.add({tick}, history[tick].hash);
        }
        finishes ? log.finish() : log.flush();
        return folder / name;
    }
};

TEST_F(FalsePass, TheLogOfALatecomerWhoWasKilledIsIncompleteButNotOfOneWhoLeft) {
    const std::string host = write_log("host", 1, 200, true);
    EXPECT_TRUE(says(0, "equal", {"diff", host, write_log("left", 50, 120, true)}));
    EXPECT_TRUE(says(3, "cut short", {"diff", host, write_log("killed", 50, 120, false)}));
    EXPECT_TRUE(says(3, "cut short", {"diff", "--shared", host, write_log("early", 1, 9, false)}));
    EXPECT_TRUE(says(0, "every tick", {"diff", host, write_log("edited", 1, 200, false)}));
}

TEST_F(FalsePass, ARunThatIsKilledLeavesALogThatIsIncomplete) {
    const std::string log = folder / "killed.log";
    Process run(folder, {"run", pack, "marathon", "--ticks", "200000", "--view", "on", "--size",
                         "64x64", "--hashes", log});
    while (!path_exists(log) || read_file(log, 64 * mebibyte).empty()) {
        ASSERT_EQ(run.err(), "");
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    run.stop(SIGKILL);
    EXPECT_TRUE(says(3, "cut short", {"diff", log, log}));
}

TEST_F(FalsePass, AReplayOfNoTicksIsNotEqual) {
    Recorder(forged, history[0]).finish();
    EXPECT_TRUE(says(3, "nothing was compared", {"replay", forged}));
    EXPECT_EQ(reports(3, {"replay", honest, "--ticks", "0"})["status"], "incomplete");
}

TEST_F(FalsePass, ChoreographyThatTheCommandsDoNotGiveDiffers) {
    record_forgery([](Match& after) {
        after.choreography.figures[0].hp -= after.choreography.tick.value == 77 ? 1 : 0;
    });
    for (const std::vector<std::string>& words :
         {std::vector<std::string>{"replay", forged}, {"diff", honest, forged}}) {
        const nlohmann::json report = reports(1, words);
        EXPECT_EQ(report["tick"], 77);
        EXPECT_EQ(report["field"], "hp");
    }
}

TEST_F(FalsePass, AnOutcomeThatTheCommandsDoNotGiveDiffers) {
    record_forgery([](Match& after) { after.world.progress.outcome = sim::Outcome::escaped; });
    EXPECT_TRUE(says(1, "records the outcome escaped", {"replay", forged}));
}

TEST_F(FalsePass, AHeaderThatNamesAnotherFightDiffers) {
    using Edit = void (*)(ReplayHeader&);
    for (const Edit edit :
         std::initializer_list<Edit>{[](ReplayHeader& header) { header.encounter = "throne"; },
                                     [](ReplayHeader& header) { header.pack = "gatehouse"; },
                                     [](ReplayHeader& header) { ++header.seed; }}) {
        write_atomically(forged, with_edited_chunks(read_replay_bytes(honest), ChunkKind::header,
                                                    [&](const std::string& json) {
                                                        ReplayHeader header =
                                                            header_from_json(json);
                                                        edit(header);
                                                        return header_to_json(header);
                                                    }));
        EXPECT_TRUE(says(1, "but it holds proving duel", {"replay", forged}));
    }
}

} // namespace
} // namespace riposte::game
