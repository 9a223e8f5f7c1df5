#include "game/replay/replay.h"

#include "game/replay/format.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace riposte::game {

sim::Ticks last_tick(const Replay& replay) {
    return replay.header.first_tick + sim::Ticks{static_cast<int>(replay.hashes.size())};
}

std::uint64_t recorded_hash(const Replay& replay, sim::Ticks tick) {
    const int step = (tick - replay.header.first_tick).value;
    return step == 0 ? replay.header.first_hash
                     : replay.hashes.at(static_cast<std::size_t>(step - 1));
}

std::span<const sim::Command> recorded_commands(const Replay& replay, sim::Ticks tick) {
    if (tick <= replay.header.first_tick || tick > last_tick(replay)) {
        return {};
    }
    return replay.commands[static_cast<std::size_t>((tick - replay.header.first_tick).value - 1)];
}

std::string misdescription(const Replay& replay) {
    const ReplayHeader& said = replay.header;
    const Match& start = replay.start.value();
    const ReplayHeader found = header_for(start);
    const auto fight_of = [](const ReplayHeader& header) {
        return printable(fmt::format("{} {} ({}, {}), seed {}", header.pack, header.encounter,
                                     header.pack_name, header.encounter_name, header.seed));
    };
    if (fight_of(said) != fight_of(found)) {
        return fmt::format("it says that it is {}, but it holds {}", fight_of(said),
                           fight_of(found));
    }
    const sim::Progress& progress = start.world.progress;
    return start.setup->encounter != progress.encounter || start.setup->seed != progress.seed
               ? "its setup is of another fight"
               : "";
}

Resimulation resimulate(const Replay& replay, const std::function<void(const Match&)>& on_tick,
                        sim::Ticks until) {
    Resimulation result{replay.start.value()};
    const sim::Ticks& tick = result.match.world.progress.tick;
    while (!result.differs_at && tick < std::min(until, last_tick(replay))) {
        advance(result.match, recorded_commands(replay, tick + sim::Ticks{1}));
        if (result.match.hash != recorded_hash(replay, tick)) {
            result.differs_at = tick;
        }
        if (on_tick) {
            on_tick(result.match);
        }
    }
    return result;
}

std::optional<sim::World> recorded_world(const Replay& replay, sim::Ticks tick) {
    if (!replay.start) {
        return std::nullopt;
    }
    Resimulation again = resimulate(replay, {}, tick);
    return again.differs_at ? std::nullopt : std::optional(std::move(again.match.world));
}

} // namespace riposte::game
