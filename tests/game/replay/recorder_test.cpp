// What is left of a recording when the game is killed, or the disk fails it.
#include "game/replay/recordings.h"
#include "tests/game/replay/fights.h"
#include "tests/scratch.h"
#include "tests/support/full_disk.h"
#include "tests/support/messages.h"

#include <csignal>

namespace riposte::game {
namespace {

struct Recorders : testing::Test {
    ScratchFolder folder;
    std::string path = folder / "fight.replay";
    Match match = proving_fight("marathon");

    void play(Recorder& recorder, int ticks) {
        play_ticks(match, ticks,
                   [&](auto commands, const Match& after) { recorder.record(commands, after); });
    }

    void expect_sound_but_cut_after(sim::Ticks tick) const {
        const Replay replay = read_replay(path);
        EXPECT_FALSE(replay.complete);
        EXPECT_EQ(last_tick(replay).value, tick.value);
        EXPECT_FALSE(resimulate(replay).differs_at);
    }
};

TEST_F(Recorders, AKillLosesLessThanASecond) {
    for (const auto& [played, saved] : {std::pair{0, 0}, {59, 0}, {60, 60}, {179, 120}}) {
        const auto play_and_be_killed = [this, ticks = played] {
            Recorder recorder(path, match);
            play(recorder, ticks);
            std::raise(SIGKILL);
        };
        EXPECT_EXIT(play_and_be_killed(), testing::KilledBySignal(SIGKILL), "");
        expect_sound_but_cut_after({saved});
    }
}

TEST_F(Recorders, AFullDiskEndsTheRecordingButNotTheFightAndKeepsWhatWasWritten) {
    Recorder recorder(path, match);
    play(recorder, 120);
    {
        const FullDisk full(std::filesystem::file_size(path) + 100);
        play(recorder, 120);
    }
    play(recorder, 120); // room again, but a recording cannot have a gap
    EXPECT_TRUE(mentions(recorder.failure(), "cannot write '" + path));
    EXPECT_EQ(refusal_of([&] { recorder.finish(); }), recorder.failure());
    expect_sound_but_cut_after({120});
}

TEST_F(Recorders, OneThatCannotBeginLeavesNoFileInTheList) {
    std::string refusal;
    {
        const FullDisk full(100);
        refusal = refusal_of([&] { Recorder(new_recording_path(match), match).finish(); });
    }
    EXPECT_TRUE(mentions(refusal, "cannot write '" + recordings_folder()));
    EXPECT_TRUE(list_recordings().empty());
}

TEST_F(Recorders, AFolderThatCannotBeMadeIsNamed) {
    write_atomically(folder / "riposte", "a file is in the way");
    EXPECT_TRUE(mentions(refusal_of([&] { new_recording_path(match); }),
                         "cannot create the folder '" + recordings_folder()));
}

TEST_F(Recorders, OneThatOutgrowsTheFormatStopsWhileItCanStillBeRead) {
    Recorder recorder(path, match);
    match.choreography = {.encounter = match.choreography.encounter};
    for (int tick = 1; tick <= max_replay_ticks + sim::ticks_per_second; ++tick) {
        match.world.progress.tick = {tick};
        recorder.record({}, match);
    }
    EXPECT_TRUE(mentions(recorder.failure(), "as long as a replay can be"));
    EXPECT_EQ(last_tick(read_replay(path)).value, max_replay_ticks);
}

} // namespace
} // namespace riposte::game
