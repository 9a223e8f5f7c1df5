#include "game/lab/gates/gate.h"

#include "game/content/load.h"

#include <fmt/core.h>

namespace riposte::game {

std::optional<Gate> gate_that_catches(Plant plant) {
    using enum Plant;
    switch (plant) {
    case view_writes:
    case hold_pauses:
    case hold_drops:
    case wall_time:
    case shaken_aim:
        return Gate::view;
    case lossy_save:
        return Gate::snapshot;
    case short_tell:
    case long_reach:
        return Gate::telegraphs;
    case mute:
        return Gate::feedback;
    case long_buffer:
    case short_buffer:
    case long_iframes:
    case short_iframes:
        return Gate::grace;
    case spongy_foes:
        return Gate::pacing;
    case harmless_foes:
        return Gate::skill;
    case none:
        break;
    }
    return std::nullopt;
}

bool passed(const Verdict& verdict) {
    return verdict.faults.empty() && verdict.checked > 0;
}

void add_finding(std::vector<Finding>& findings, std::string cause, std::string text) {
    for (Finding& finding : findings) {
        if (finding.cause == cause) {
            ++finding.times;
            return;
        }
    }
    findings.push_back({std::move(cause), std::move(text)});
}

void add_blind_fault(Verdict& verdict, std::string cause, std::string text) {
    verdict.faults.push_back({.cause = std::move(cause), .text = std::move(text), .blind = true});
}

const sim::Encounter& encounter_of(const Trial& trial) {
    return trial.pack->rules.encounters.at(trial.encounter.index());
}

std::vector<Bout> watched_bouts(const Trial& trial) {
    const SharedPack played = with_plant(trial.pack, trial.plant);
    constexpr int seeds_for_each_watched = 10;
    std::vector<Bout> bouts;
    for (int seed = 0; seed * seeds_for_each_watched < trial.seeds; ++seed) {
        for (const BotKind bot :
             {BotKind::skilled, BotKind::autoattack, BotKind::flail, BotKind::idle}) {
            bouts.push_back({played, trial.encounter, bot,
                             trial.first_seed + static_cast<std::uint64_t>(seed)});
        }
    }
    return bouts;
}

std::string moment_of(const Bout& bout, sim::Ticks tick) {
    return fmt::format("{}, seed {}, tick {}", bot_name(bout.bot), bout.seed, tick.value);
}

std::string key_at(const Pack& pack, const std::string& path) {
    std::optional<Place> place = place_of(pack, path);
    if (!place && !path.starts_with("rules.")) {
        place = place_of(pack, path.substr(0, path.rfind('.')));
    }
    return place ? fmt::format("{} ({}:{})", path, place->file, place->line) : path;
}

} // namespace riposte::game
