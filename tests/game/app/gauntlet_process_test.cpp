// Runs that are played by real processes, each with the whole game in it and no display.
#include "game/app/loop/input.h"
#include "game/app/modes/coop/guest_mode.h"
#include "game/net/udp.h"
#include "support/files.h"
#include "tests/game/app/run_player.h"
#include "tests/support/eventually.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <gtest/gtest.h>
#include <random>
#include <thread>

namespace riposte::game {
namespace {

using namespace std::chrono_literals;

class ChildGame {
public:
    explicit ChildGame(const std::function<void()>& play) : id_(fork()) {
        if (id_ == 0) {
            try {
                play();
            } catch (const std::exception& error) {
                ADD_FAILURE() << error.what();
            }
            std::fflush(stdout);
            _exit(testing::Test::HasFailure() ? 1 : 0);
        }
    }
    ChildGame(const ChildGame&) = delete;
    ChildGame& operator=(const ChildGame&) = delete;
    ~ChildGame() {
        if (id_ > 0) {
            kill(id_, SIGKILL);
            passed();
        }
    }

    bool passed() {
        int status = -1;
        waitpid(std::exchange(id_, 0), &status, 0);
        return status == 0;
    }

private:
    pid_t id_;
};

// What a child's player has seen happen, in memory that outlives the child.
struct Witnessed {
    static constexpr int over = -1; // as the tick
    int steps = 0;                  // choices made and fights ended
    int tick = 0;                   // of the fight since
};

std::shared_ptr<std::atomic<Witnessed>> shared_witness() {
    using Shared = std::atomic<Witnessed>;
    void* memory =
        mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return {new (memory) Shared(Witnessed{-1}), [](Shared* own) { munmap(own, sizeof(Shared)); }};
}

// A whole run may have to be played first.
bool comes_about(const std::function<bool()>& condition,
                 std::chrono::milliseconds between_looks = 1ms) {
    return eventually(condition, between_looks, 4min);
}

void play_and_witness(const SharedPack& pack, std::atomic<Witnessed>& witness) {
    const std::optional<gauntlet::Run> before = gauntlet::Save(pack).run();
    RunPlayer player;
    Witnessed seen;
    if (before && !gauntlet::is_over(*before)) {
        seen.steps = before->steps;
        player.open(pack);
        player.choose("Continue");
        player.app.mode->close_menus();
        if (!player.fights()) {
            player.app.menus.open(ui::Screen::run);
        }
    } else {
        player.begin(pack);
    }
    bool fought = false;
    while (!player.has_ended() && !player.is_at(ui::Screen::results)) {
        witness = seen;
        const bool only_reads = player.app.menus.focused_label() == "Go on";
        if (player.choose_anything()) {
            seen.steps += only_reads ? 0 : 1;
            continue;
        }
        player.frames(1, 20);
        const bool fights = player.fights() && player.seen().outcome == sim::Outcome::unfinished;
        seen.steps += std::exchange(fought, fights) && !fights ? 1 : 0;
        seen.tick = fights ? player.tick().value : 0;
    }
    witness = Witnessed{seen.steps, Witnessed::over};
}

TEST(RunProcesses, AKillAtAnyMomentLosesNoChoiceAndAtMostASecondOfAFight) {
    const Home home;
    const SharedPack pack = short_gauntlet(home);
    std::mt19937 random(17);
    int kills_in_fights = 0;
    for (int round = 0; round < 24; ++round) {
        const auto witness = shared_witness();
        {
            const ChildGame child([&] { play_and_witness(pack, *witness); });
            ASSERT_TRUE(comes_about([&] { return witness->load().steps >= 0; }));
            // By the game's progress, so that the kills fall as widely on a machine of any speed.
            const int steps = witness->load().steps + 1 + static_cast<int>(random() % 3);
            const int tick = round % 2 == 0 ? 70 + static_cast<int>(random() % 150) : INT32_MAX;
            const auto reached = [&] {
                const Witnessed now = *witness;
                return now.tick >= tick || now.tick == Witnessed::over ||
                       now.steps >= steps + (round % 2 == 0 ? 9 : 0);
            };
            ASSERT_TRUE(comes_about(reached));
            std::this_thread::sleep_for(std::chrono::microseconds(random() % 3000));
        }
        const Witnessed seen = *witness;
        const gauntlet::Save save(pack);
        ASSERT_EQ(save.state(), SaveState::loaded) << save.message();
        gauntlet::Run run = save.run().value();
        ASSERT_GE(run.steps, seen.steps) << "round " << round;
        if (run.steps == seen.steps && seen.tick > sim::ticks_per_second) {
            ++kills_in_fights;
            EXPECT_GE(save.open_fight(run).world.progress.tick.value,
                      seen.tick - sim::ticks_per_second);
        }
    }
    EXPECT_GE(kills_in_fights, 4);
}

// On the wall's clock, with a choice a few times a second.
bool play_in_real_time(RunPlayer& player, const std::function<bool()>& until, bool chooses = true) {
    auto last = std::chrono::steady_clock::now();
    double chose_at = 0;
    const auto play_a_frame = [&] {
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> passed = now - std::exchange(last, now);
        run_frame(player.app, passed.count());
        if (chooses && player.app.seconds > chose_at + 0.3) {
            chose_at = player.app.seconds;
            player.choose_anything();
        }
        return until() || player.has_ended() || player.is_at(ui::Screen::message);
    };
    return comes_about(play_a_frame, 8ms) && until();
}

void host_a_run(const SharedPack& pack, int port, std::atomic<Witnessed>& witness) {
    RunPlayer player;
    player.app.real_time = true;
    player.app.settings.host_reach = ui::HostReach::this_computer;
    player.app.menu_data.net = {.host_port = std::to_string(port), .host_code = "SWORD"};
    player.begin(pack);
    ASSERT_TRUE(player.play_until([&] { return player.is_offered(ui::Place::patron); }));
    ASSERT_TRUE(player.play_until([&] { return player.is_offered(ui::Place::route); }));
    player.wait(0.6);
    player.tap(SDL_SCANCODE_ESCAPE);
    ASSERT_TRUE(player.choose("Invite friends"));
    ASSERT_TRUE(player.choose("Start hosting"));
    ASSERT_TRUE(player.pick("To the run"));
    witness = Witnessed{1};
    ASSERT_TRUE(play_in_real_time(
        player, [&] { return player.info().party.size() == 2; }, false));
    ASSERT_TRUE(play_in_real_time(player, [&] { return player.has_ended(); }));
    ASSERT_TRUE(comes_about([&] { return witness.load().steps == 2; }));
}

void join_a_run(int port, std::atomic<Witnessed>& witness) {
    const Home home;
    RunPlayer player;
    player.app.menus.open(ui::Screen::join);
    player.app.open<GuestMode>(JoinOptions{
        .address = "127.0.0.1:" + std::to_string(port), .code = "SWORD", .name = "Sam"});
    EXPECT_TRUE(play_in_real_time(player, [&] { return player.is_at(ui::Screen::enlist); }));
    work_menus(player.app, {ui::MenuInputKind::confirm});
    work_menus(player.app, {ui::MenuInputKind::confirm});
    EXPECT_TRUE(play_in_real_time(
        player, [&] { return player.is_offered(ui::Place::patron); }, false));
    EXPECT_TRUE(play_in_real_time(player, [&] { return player.has_ended(); }));
    EXPECT_TRUE(player.shows("Victory"));
    EXPECT_EQ(player.info().records.at(0).tokens.at(0).note, "Won 1 of 1");
    EXPECT_EQ(player.notices_with("Desync"), 0);
    witness = Witnessed{2};
}

TEST(RunProcesses, TwoOnLoopbackFinishAnActTogetherAndTheLatecomerGetsTheMissedPick) {
    const Home home;
    const SharedPack pack = short_gauntlet(home);
    const int port = listen_udp("127.0.0.1", 0).port;
    const auto witness = shared_witness();
    ChildGame host([&] { host_a_run(pack, port, *witness); });
    ASSERT_TRUE(comes_about([&] { return witness->load().steps == 1; }));
    ChildGame guest([&] { join_a_run(port, *witness); });
    EXPECT_TRUE(guest.passed());
    EXPECT_TRUE(host.passed());

    const gauntlet::Run run = gauntlet::Save(pack).run().value();
    EXPECT_EQ(run.stage, gauntlet::Stage::won);
    ASSERT_EQ(run.party.size(), 2U);
    const gauntlet::Member& sam = run.party[1];
    EXPECT_EQ(sam.name, "Sam");
    EXPECT_EQ(sam.counts.at("fights"), run.party[0].counts.at("fights") - 1);
    EXPECT_EQ(sam.offers, run.party[0].offers);
    EXPECT_FALSE(sam.boons.empty());
    EXPECT_FALSE(sam.actions.empty());
}

} // namespace
} // namespace riposte::game
