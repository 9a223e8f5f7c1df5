// Fights must be neither slogs nor sudden deaths, and the dice must not decide them.
#include "game/content/fairness.h"
#include "game/lab/gates/gate.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace riposte::game {
namespace {

constexpr int least_hits_to_fell = 2;
constexpr int most_hits_to_fell = 5;
constexpr int least_hits_survived = 2;

struct PlainHits {
    std::int64_t count = 0;
    std::int64_t damage = 0;
    int max_hp = 0;
};

struct Pace {
    const Trial& trial;
    Verdict verdict;
    std::map<std::size_t, PlainHits> plain_hits; // the player's, by the foe's EntityId
    std::vector<bool> weapons_seen;
    std::optional<int> fewest_survived;
};

bool is_basic(const sim::Rules& rules, sim::EntityId id) {
    const sim::Entity& entity = rules.entities[id.index()];
    return !entity.armor && !entity.immortal &&
           (entity.role == sim::Role::minion || entity.role == sim::Role::none);
}

// No critical, glance, guard, maneuver, combo or state had a part in it.
bool is_plain(const sim::Cue& hit, const sim::World& before) {
    using sim::Mark;
    const auto special = sim::Flags<Mark>::of(Mark::critical, Mark::glance, Mark::guarded,
                                              Mark::riposte, Mark::hazard);
    const sim::Fighter* attacker = find_fighter(before, hit.source);
    const sim::Fighter* victim = find_fighter(before, hit.target);
    return !(marks_of(hit) & special).any() && !hit.maneuver &&
           hit.as<sim::cue::Hit>().guard_stopped == 0 && attacker != nullptr && victim != nullptr &&
           attacker->combo == 0 && !attacker->states.has(sim::State::staggered) &&
           !victim->states.has(sim::State::exposed) && !victim->states.has(sim::State::off_balance);
}

void note_weapon(Pace& pace, const sim::Fighter* attacker) {
    if (attacker == nullptr || pace.weapons_seen.at(attacker->weapon.index())) {
        return;
    }
    pace.weapons_seen[attacker->weapon.index()] = true;
    const sim::Weapon& weapon = pace.trial.pack->rules.weapons[attacker->weapon.index()];
    if (spreads_too_wide(weapon)) {
        add_finding(pace.verdict.warnings, weapon.id,
                    fmt::format("{} rolls {}-{}, a spread of {}% either way, beyond {}%; narrow {}",
                                weapon.id, weapon.damage_min, weapon.damage_max,
                                spread_percent(weapon), widest_spread_percent,
                                key_at(*pace.trial.pack, "weapons." + weapon.id + ".damage_max")));
    }
}

void note_wound(Pace& pace, const Bout& bout, const sim::Cue& hit, const sim::Fighter& player) {
    const int survived = (player.max_hp - 1) / damage_of(hit);
    pace.fewest_survived = std::min(survived, pace.fewest_survived.value_or(survived));
    if (survived >= least_hits_survived) {
        return;
    }
    const sim::Rules& rules = bout.pack->rules;
    const std::string source =
        hit.source_entity ? rules.entities[hit.source_entity.index()].id : "a hazard";
    add_finding(
        pace.verdict.faults, "deadly " + source,
        fmt::format(
            "{} hit the player for {} of {} health ({}), and a player must survive "
            "{} hits; weaken the blow, or raise {}",
            source, damage_of(hit), player.max_hp, moment_of(bout, hit.tick), least_hits_survived,
            key_at(*bout.pack, "entities." + rules.entities[player.entity.index()].id + ".hp")));
}

void note_hit(Pace& pace, const Bout& bout, const sim::Cue& hit, const sim::World& before) {
    const sim::Fighter* victim = find_fighter(before, hit.target);
    if (victim == nullptr) {
        return;
    }
    ++pace.verdict.checked;
    note_weapon(pace, find_fighter(before, hit.source));
    if (hit.target_player && damage_of(hit) > 0) {
        note_wound(pace, bout, hit, *victim);
    } else if (hit.source_player && is_basic(bout.pack->rules, victim->entity) &&
               is_plain(hit, before)) {
        PlainHits& hits = pace.plain_hits[victim->entity.index()];
        ++hits.count;
        hits.damage += damage_of(hit);
        hits.max_hp = victim->max_hp;
    }
}

void note_critical_roll(Pace& pace, const Bout& bout, const sim::Cue& roll) {
    const int multiplier = bout.pack->rules.tuning.critical_percent;
    if (roll.as<sim::cue::Rolled>().chance > frequent_critical_percent &&
        multiplier > heavy_critical_percent) {
        const std::string& source = bout.pack->rules.entities.at(roll.source_entity.index()).id;
        add_finding(pace.verdict.faults, "critical " + source,
                    fmt::format("{} rolled a {}% critical for {}% damage ({}); lower its weapon's "
                                "crit_chance to 0.2, or {} to {}",
                                source, roll.as<sim::cue::Rolled>().chance, multiplier,
                                moment_of(bout, roll.tick),
                                key_at(*bout.pack, "rules.critical_percent"),
                                heavy_critical_percent));
    }
}

void judge_hits_to_fell(Pace& pace) {
    const Pack& pack = *pace.trial.pack;
    for (const auto& [entity, hits] : pace.plain_hits) {
        const std::string& id = pack.rules.entities[entity].id;
        const std::int64_t damage = std::max<std::int64_t>(1, hits.damage);
        const std::int64_t needed = (hits.max_hp * hits.count + damage - 1) / damage;
        pace.verdict.detail += fmt::format("{} falls in {}; ", id, needed);
        pace.verdict.readings.push_back({"hits_to_fell." + id, static_cast<double>(needed)});
        if (needed < least_hits_to_fell || needed > most_hits_to_fell) {
            add_finding(pace.verdict.faults, "fell " + id,
                        fmt::format("{} takes {} plain hits to fell, not {} to {}; set {} from {} "
                                    "to {}, or give it a role or armor",
                                    id, needed, least_hits_to_fell, most_hits_to_fell,
                                    key_at(pack, "entities." + id + ".hp"), damage / hits.count + 1,
                                    damage * most_hits_to_fell / hits.count));
        }
    }
}

} // namespace

Verdict pacing_gate(const Trial& trial) {
    Pace pace{.trial = trial,
              .verdict = {.unit = "hits"},
              .weapons_seen = std::vector<bool>(trial.pack->rules.weapons.size())};
    for (const Bout& bout : watched_bouts(trial)) {
        Match match = start_bout(bout);
        sim::World before = match.world;
        play_out(match, bot_for(bout), [&](const Match& now, auto /*commands*/) {
            for (const sim::Cue& cue : now.choreography.cues) {
                if (cue.kind() == sim::CueKind::hit) {
                    note_hit(pace, bout, cue, before);
                } else if (cue.kind() == sim::CueKind::roll &&
                           cue.as<sim::cue::Rolled>().kind == sim::RollKind::critical) {
                    note_critical_roll(pace, bout, cue);
                }
            }
            before = now.world;
        });
    }
    // A horde is meant to fall at a touch, and a drill's partner to last the lesson.
    const sim::EncounterKind kind = encounter_of(trial).kind;
    if (kind != sim::EncounterKind::horde && kind != sim::EncounterKind::drill) {
        judge_hits_to_fell(pace);
    }
    if (pace.fewest_survived) {
        pace.verdict.readings.push_back({"hits_survived", 1.0 * *pace.fewest_survived});
        pace.verdict.detail +=
            fmt::format("the player survives {} of the worst blow", *pace.fewest_survived);
    } else {
        pace.verdict.detail += "the player was never hit";
    }
    return pace.verdict;
}

} // namespace riposte::game
