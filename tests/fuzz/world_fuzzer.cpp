// A world that loads must be safe to step, since a replay or a host may supply any. The input picks
// a moment of one of the scenarios, and the rest of it is edits to that snapshot.
#include "game/content/load.h"
#include "game/match/match.h"
#include "sim/rules/holding.h"
#include "sim/state/snapshot.h"
#include "tests/fuzz/require.h"

#include <algorithm>

namespace {

using namespace riposte;
using namespace riposte::game;

using Bytes = std::vector<std::uint8_t>;

constexpr int ticks_stepped = 70; // past a beat, and the longest wind-up

const SharedPack& scenarios() {
    static const SharedPack pack = load_pack("tests/scenarios");
    return pack;
}

// Mostly quiet, with a press of each action in turn.
std::vector<sim::Command> commands_for(const Match& match) {
    const int tick = match.world.progress.tick.value;
    if (tick % 16 != 0) {
        return {};
    }
    return {
        {{0},
         sim::command::Press{static_cast<sim::Action>(tick / 16 % sim::count_of<sim::Action>)}}};
}

std::vector<Bytes> sound_snapshots() {
    std::vector<Bytes> snapshots;
    for (std::size_t index = 0; index < scenarios()->rules.encounters.size(); ++index) {
        Match match = start_match(scenarios(), {sim::EncounterId::at(index)});
        sim::Fighter& hero = *sim::find_player(match.world, {0});
        hero.maneuvers[0] = sim::ManeuverId::at(index % scenarios()->rules.maneuvers.size());
        // An edit cannot well add a record, and few scenarios have these.
        const auto volatile_status =
            sim::find_id<sim::StatusId>(scenarios()->rules.statuses, "volatile");
        sim::start_with(scenarios()->rules, hero, {volatile_status}, {});
        match.world.cards.push_back({hero.id, hero.maneuvers[0]});
        for (const int tick : {40, 110, 170}) {
            while (match.world.progress.tick.value < tick) {
                game::advance(match, commands_for(match));
            }
            snapshots.push_back(sim::save_world(match.world));
            require(sim::load_world(scenarios()->rules, snapshots.back()).world.has_value(),
                    "its sound snapshots to load");
        }
    }
    return snapshots;
}

// Each edit is two bytes of place, one of width, and four of which that many are written there.
Bytes edited(Bytes snapshot, std::span<const std::uint8_t> edits) {
    constexpr std::size_t edit_size = 7;
    for (; edits.size() >= edit_size; edits = edits.subspan(edit_size)) {
        const std::size_t at = (edits[0] + edits[1] * 256U) % snapshot.size();
        const std::size_t width = std::min<std::size_t>(edits[2] % 4U + 1, snapshot.size() - at);
        std::ranges::copy(edits.subspan(3, width), &snapshot[at]);
    }
    return snapshot;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<Bytes> snapshots = sound_snapshots();
    if (size == 0) {
        return 0;
    }
    sim::LoadedWorld loaded = sim::load_world(
        scenarios()->rules, edited(snapshots[data[0] % snapshots.size()], {data + 1, size - 1}));
    if (loaded.world) {
        Match match = resume_match(scenarios(), std::move(*loaded.world));
        for (int tick = 0; tick < ticks_stepped; ++tick) {
            game::advance(match, commands_for(match));
        }
    }
    return 0;
}
