#include "game/lab/gates/gate.h"

#include "game/content/load.h"

#include <fmt/format.h>

#include <algorithm>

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
    case short_step:
    case short_heavy_tell:
    case bunched_tells:
    case long_reach:
    case false_colour:
    case untold_burst:
    case hidden_status:
    case stray_push:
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

void add_inconclusive(Verdict& verdict, std::string cause, std::string text) {
    verdict.faults.push_back(
        {.cause = std::move(cause), .text = std::move(text), .inconclusive = true});
}

void count_variants(Verdict& verdict, const std::vector<CampaignVariant>& variants) {
    if (const std::size_t others = variants.size() - 1; others > 0) {
        verdict.detail += fmt::format("; {} variant{}", others, others == 1 ? "" : "s");
        verdict.figures.push_back({"variants", static_cast<double>(others)});
    }
}

const sim::Encounter& encounter_of(const Trial& trial) {
    return trial.pack->rules.encounters.at(trial.encounter.index());
}

std::vector<CampaignVariant> variants_of(const Trial& trial) {
    return trial.only ? std::vector{*trial.only} : variants_of(*trial.pack, trial.encounter);
}

Cast cast_of(const Trial& trial) {
    return cast_of(*trial.pack, trial.encounter, trial.only.value_or(CampaignVariant{}).party);
}

int sampled_seeds(const Trial& trial) {
    return (trial.seeds + 9) / 10;
}

std::vector<Bout> sampled_bouts(const Trial& trial) {
    const SharedPack played = with_plant(trial.pack, trial.plant);
    std::vector<Bout> bouts;
    for (const CampaignVariant& variant : variants_of(trial)) {
        for (int seed = 0; seed < (variant.name.empty() ? sampled_seeds(trial) : 1); ++seed) {
            for (const BotKind bot :
                 {BotKind::skilled, BotKind::autoattack, BotKind::flail, BotKind::idle}) {
                bouts.push_back({played, trial.encounter, bot,
                                 trial.first_seed + static_cast<std::uint64_t>(seed), variant});
            }
        }
    }
    return bouts;
}

std::string bout_and_tick(const Bout& bout, sim::Ticks tick) {
    return fmt::format("({}, seed {}, tick {}){}", bot_name(bout.bot), bout.seed, tick.value,
                       variant_note(bout));
}

std::string variant_note(const Bout& bout) {
    const CampaignVariant& variant = bout.variant;
    if (variant.name.empty()) {
        return {};
    }
    return fmt::format(
        " in the variant {0}{1} (to see it: riposte run PACK {2} --variant {0} --bot {3} "
        "--seed {4} --record FILE)",
        variant.name, variant.summary.empty() ? "" : " [" + variant.summary + "]",
        bout.pack->rules.encounters[bout.encounter.index()].id, bot_name(bout.bot), bout.seed);
}

std::string origin_note(const Trial& trial, const Entrant& member, const sim::Loadout& gear) {
    const auto brings_it = [&](const sim::Loadout& loadout) {
        return (gear.weapon && loadout.weapon == gear.weapon) ||
               (gear.armor && loadout.armor == gear.armor) ||
               (member.side == sim::Side::party && loadout.entity == member.entity);
    };
    std::string summoned =
        member.summoner
            ? ", once " + trial.pack->rules.entities[member.summoner.index()].id + " summons it"
            : "";
    for (const CampaignVariant& variant : variants_of(trial)) {
        if (member.consequence ? variant.consequences[*member.consequence]
                               : std::ranges::any_of(variant.party, brings_it)) {
            return summoned + variant_note({trial.pack, trial.encounter, BotKind::idle,
                                            trial.first_seed, variant});
        }
    }
    return summoned;
}

std::string key_at(const Pack& pack, const std::string& path) {
    std::optional<Place> place = place_of(pack, path);
    if (!place && !path.starts_with("rules.")) {
        place = place_of(pack, path.substr(0, path.rfind('.')));
    }
    return place ? fmt::format("{} ({}:{})", path, place->file, place->line) : path;
}

} // namespace riposte::game
