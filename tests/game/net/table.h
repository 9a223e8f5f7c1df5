// A host and its clients on the in-memory network, each with its own uneven frames.
#pragma once

#include "game/net/client.h"
#include "game/net/host.h"
#include "tests/game/net/host_tick.h"
#include "tests/game/net/memory_network.h"
#include "tests/game/net/raw_caller.h"
#include "tests/game/replay/fights.h"
#include "tests/scratch.h"
#include "tests/support/messages.h"

#include <algorithm>
#include <list>

namespace riposte::game {

inline constexpr const char* table_code = "SESAME";
inline constexpr LinkQuality rough_link{.round_trip_seconds = 0.15,
                                        .jitter_seconds = 0.03,
                                        .loss_percent = 5,
                                        .burst_every_seconds = 11,
                                        .burst_seconds = 0.3};

struct Guest {
    std::unique_ptr<Client> client;
    ClientHooks hooks;
    double frame_seconds = 1.0 / 60;
    double clock_rate = 1;
    double next_frame = 0; // set it ahead to stall
    int ticks_confirmed = 0;
    int ticks_differing = 0; // from the host's
};

struct CoopTable {
    ScratchFolder folder;
    MemoryNetwork network;
    Match match;
    std::optional<Host> host;
    Bot host_bot;
    std::list<Guest> guests;
    std::vector<std::uint64_t> hashes{match.hash}; // the host's, by tick
    AfterTick after_host_tick;
    double now = 0;
    double host_due = 0;
    bool host_paused = false;
    std::uint32_t wobble = 1;

    explicit CoopTable(std::string_view encounter, LinkQuality quality = {0.1},
                       HostKind kind = HostKind::playing, std::uint32_t network_seed = 1)
        : network(quality, network_seed), match(proving_fight(encounter)),
          host_bot(make_bot(BotKind::autoattack, match.pack, {0}, 1)) {
        host.emplace(network.listen(), table_code, match, kind);
    }

    RawCaller raw_caller(std::string_view code = table_code) {
        return {network.connect(9), ClientHandshake(code), [this] { run(0.2); }};
    }

    Guest& join(std::uint32_t machine, std::optional<BotKind> bot = {}) {
        return join_as(machine, {"there", table_code}, bot);
    }

    Guest& join_as(std::uint32_t machine, const JoinRequest& request,
                   std::optional<BotKind> bot = {}) {
        Guest& guest = guests.emplace_back();
        guest.client = std::make_unique<Client>(network.connect(machine), request);
        guest.hooks.fight_began = [&guest, bot, machine](const Match& start, sim::PlayerId player) {
            if (bot) {
                guest.hooks.input = make_bot(*bot, start.pack, player, machine);
            }
        };
        guest.hooks.confirmed = [this, &guest](auto /*commands*/, const Match& after) {
            ++guest.ticks_confirmed;
            guest.ticks_differing += after.hash != hashes.at(after.world.progress.tick.value);
        };
        return guest;
    }

    [[nodiscard]] int tick() const { return match.world.progress.tick.value; }
    [[nodiscard]] const sim::Fighter* fighter(int player) const {
        return sim::find_player(match.world, sim::PlayerId::at(player));
    }

    void host_frame() {
        if (host_paused) {
            host->poll(now);
            return;
        }
        const std::vector<sim::Command> commands = host_tick(*host, match, now, host_bot);
        hashes.push_back(match.hash);
        if (after_host_tick) {
            after_host_tick(commands, match);
        }
    }

    void run(double seconds) {
        constexpr double step_seconds = 1.0 / 480;
        for (const double end = now + seconds; now < end;) {
            now += step_seconds;
            network.set_time(now);
            if (host && now >= host_due) {
                host_due += 1.0 / sim::ticks_per_second;
                host_frame();
            }
            for (Guest& guest : guests) {
                if (guest.client && now >= guest.next_frame) {
                    wobble = wobble * 1664525U + 1013904223U;
                    guest.next_frame = now + guest.frame_seconds * (0.5 + (wobble >> 24U) / 256.0);
                    guest.client->update(now * guest.clock_rate, guest.hooks);
                }
            }
        }
    }
};

// The parameter seeds the link's losses and delays.
struct RoughLink : testing::TestWithParam<std::uint32_t> {
    CoopTable table{"marathon", rough_link, HostKind::playing, GetParam()};
};

inline bool has_cue(const Match& match, sim::CueKind kind) {
    const std::vector<sim::Cue>& cues = match.choreography.cues;
    return std::any_of(cues.begin(), cues.end(),
                       [&](const sim::Cue& cue) { return cue.kind() == kind; });
}

inline void expect_in_step(const CoopTable& table, const Guest& guest) {
    ASSERT_EQ(guest.client->status(), ClientStatus::playing) << guest.client->message();
    EXPECT_EQ(guest.client->desyncs(), 0);
    EXPECT_EQ(guest.ticks_differing, 0);
    EXPECT_GT(guest.ticks_confirmed, 0);
    EXPECT_GT(guest.client->confirmed().world.progress.tick.value, table.tick() - 40);
}

} // namespace riposte::game
