// These run on real time, so ctest runs each suite whose name begins with Loopback by itself.
#include "game/replay/recordings.h"
#include "tests/game/cli/process.h"
#include "tests/support/eventually.h"

#include <algorithm>
#include <cstring>

namespace riposte::game {
namespace {

struct Loopback : CommandLine {
    Process host{folder,
                 {"host", pack, "marathon", "--headless", "--bot", "skilled", "--bind", "127.0.0.1",
                  "--port", "0", "--code", "SESAME", "--ticks", "7200", "--hashes",
                  folder / "host.log", "--record", folder / "host.replay"}};
    std::string address;

    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return mentions(host.out(), " with code"); })) << host.err();
        const std::string line = host.out();
        const std::size_t start = line.find("127.0.0.1:");
        address = line.substr(start, line.find(' ', start) - start);
    }

    std::vector<std::string> join_as(const std::string& name, const std::string& file) {
        return {"join",
                address,
                "--headless",
                "--bot",
                "skilled",
                "--code",
                "sesame",
                "--name",
                name,
                "--hashes",
                folder / (file + ".log"),
                "--record",
                folder / (file + ".replay")};
    }

    bool plays_for(const std::string& file, int ticks) {
        return eventually([&] {
            const std::string path = folder / (file + ".log");
            const std::string lines = path_exists(path) ? read_file(path, mebibyte) : "";
            return std::count(lines.begin(), lines.end(), '\n') >= ticks;
        });
    }
};

TEST_F(Loopback, AHostAndThreeClientsAgreeThoughOneIsLateAndOneIsKilledAndReturns) {
    Process steady(folder, join_as("Ana", "steady"));
    Process killed(folder, join_as("Bo", "killed"));
    ASSERT_TRUE(plays_for("killed", 70) && plays_for("steady", 70));
    Process late(folder, join_as("Cy", "late"));
    ASSERT_TRUE(plays_for("late", 10));
    EXPECT_TRUE(says(2, "the game is full", join_as("Di", "fifth")));
    killed.stop(SIGKILL);
    Process back(folder, join_as("Bo", "back"));
    ASSERT_TRUE(plays_for("back", 60));
    host.stop(SIGTERM);

    EXPECT_TRUE(mentions(host.wait().err, "(Bo) is back"));
    for (Process* client : {&steady, &late, &back}) {
        const Finished finished = client->wait();
        EXPECT_EQ(finished.exit, 0) << finished.err;
        EXPECT_TRUE(mentions(finished.out, "0 desyncs"));
    }
    for (const std::string name : {"steady", "killed", "late", "back"}) {
        const int cut_short = name == "killed" ? 3 : 0;
        EXPECT_TRUE(
            says(cut_short, "equal", {"diff", folder / "host.log", folder / (name + ".log")}));
        EXPECT_TRUE(says(cut_short, "equal",
                         {"diff", folder / "host.replay", folder / (name + ".replay")}));
        EXPECT_TRUE(says(cut_short, "match", {"replay", folder / (name + ".replay")}));
    }
}

TEST_F(Loopback, EachFailureHasItsMessageAndAClientKeepsItsReplay) {
    const std::string port = address.substr(address.find(':') + 1);
    EXPECT_TRUE(says(2, "is busy",
                     {"host", pack, "duel", "--headless", "--bind", "127.0.0.1", "--port", port}));
    EXPECT_TRUE(says(2, "wrong code", {"join", address, "--headless", "--code", "OPEN"}));

    Process inside(folder, {"join", address, "--headless", "--code", "SESAME", "--hashes",
                            folder / "inside.log"});
    ASSERT_TRUE(plays_for("inside", 30));
    host.stop(SIGSTOP); // it keeps its port, and says nothing
    EXPECT_TRUE(says(2, "no answer from " + address, {"join", address, "--headless"}));
    const Finished lost = inside.wait();
    EXPECT_EQ(lost.exit, 2);
    EXPECT_TRUE(mentions(lost.err, "lost the host"));
    EXPECT_TRUE(says(0, "match", {"replay", list_recordings().at(0).path}));
}

TEST_F(Loopback, AFullDiskIsToldButTheGuestPlaysOnAndStillRecords) {
    const Finished guest =
        riposte({"join", address, "--headless", "--code", "SESAME", "--ticks", "70", "--hashes",
                 "/dev/full", "--record", folder / "guest.replay"});
    EXPECT_EQ(guest.exit, 2);
    EXPECT_TRUE(mentions(guest.err, "cannot write '/dev/full'"));
    EXPECT_TRUE(says(0, "all 70 ticks match", {"replay", folder / "guest.replay"}));
}

using LoopbackServer = CommandLine;

TEST_F(LoopbackServer, ADedicatedHostWaitsRepeatsAndReportsItsPort) {
    Process host(folder, {"host", pack, "duel", "--headless", "--bind", "127.0.0.1", "--port", "0",
                          "--code", "A", "--wait", "1", "--repeat", "--seed", "5", "--ticks", "60",
                          "--json"});
    ASSERT_TRUE(eventually([&] { return mentions(host.err(), " with code"); })) << host.err();
    const int port =
        std::stoi(host.err().substr(host.err().find("127.0.0.1:") + std::strlen("127.0.0.1:")));
    const nlohmann::json guest =
        reports(0, {"join", "127.0.0.1", "--port", std::to_string(port), "--code", "A",
                    "--headless", "--ticks", "90", "--events", folder / "events"});
    EXPECT_EQ(fields_of(guest), "desyncs frames_drawn hash outcome player ticks");
    EXPECT_EQ(guest["player"], 1);
    EXPECT_TRUE(path_exists(folder / "events"));
    host.stop(SIGTERM);
    const Finished hosted = host.wait();
    EXPECT_EQ(hosted.exit, 0);
    EXPECT_TRUE(mentions(hosted.err, "unfinished after 60 ticks"));
    EXPECT_EQ(nlohmann::json::parse(hosted.out)["port"], port);
}

TEST_F(LoopbackServer, AHostPlaysOnWhenWhoeverReadItsOutputHasGone) {
    const std::string script = // the guest comes once head has closed the pipe
        R"({ "$0" host "$1" duel --headless --bind 127.0.0.1 --port 0 --code A --wait 1 \
                 --ticks 40 2>&1; echo "host $?" >&2; } |
           { line=$(head -1); exec <&-; line=${line#hosting on }
             "$0" join "${line%% *}" --headless --code A; })";
    const std::string command = "sh -c " + shell_word(script) + ' ' + shell_word(program_path()) +
                                ' ' + pack + " >" + shell_word(folder / "log") + " 2>&1";
    EXPECT_EQ(std::system(command.c_str()), 0);
    EXPECT_TRUE(mentions(folder.read("log"), "host 0"));
    EXPECT_TRUE(mentions(folder.read("log"), "after 40 ticks"));
}

} // namespace
} // namespace riposte::game
