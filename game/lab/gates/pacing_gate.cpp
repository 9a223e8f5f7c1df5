// Fights must be neither slogs nor sudden deaths, and the dice must not decide them.
#include "game/content/fairness.h"
#include "game/lab/gates/gate.h"
#include "sim/rules/damage.h"
#include "support/lists.h"

#include <fmt/format.h>

#include <algorithm>

namespace riposte::game {
namespace {

constexpr int least_hits_to_fell = 2;
constexpr int most_hits_to_fell = 5;

// The player's plain hits with one weapon on one kind of foe.
struct PlainHits {
    Entrant foe;
    int hp = 0;
    sim::WeaponId weapon;
    std::int64_t count = 0;
    std::int64_t damage = 0;
};

struct Pace {
    const Trial& trial;
    const Pack& played;
    Cast cast;
    std::vector<Threat> threats;
    Verdict verdict{.unit = "hits"};
    std::vector<PlainHits> plain_hits;
};

// Armor that stops nothing is none, and only an affix that bears on its health makes it an elite.
bool is_basic(const sim::Rules& rules, const Entrant& foe) {
    using enum sim::Measure;
    const sim::Entity& entity = rules.entities[foe.entity.index()];
    const bool armored =
        entity.armor && std::ranges::any_of(rules.armor[entity.armor.index()].reduction,
                                            [](int amount) { return amount > 0; });
    const auto toughens = [&](const sim::Dose& affix) {
        const sim::Status& status = status_row(rules, affix.status);
        return (status.measures &
                sim::Flags<sim::Measure>::of(max_hp, damage_taken, damage_spared, armor))
                   .any() ||
               !status.resists.empty();
    };
    return foe.side == sim::Side::enemies && !armored && !entity.immortal &&
           std::ranges::none_of(foe.affixes, toughens) &&
           (entity.role == sim::Role::minion || entity.role == sim::Role::none);
}

// Each basic foe against each weapon that the player can own when it first comes to the fight.
// The lowest and the highest roll count as two hits, so a foe that no bot meets is judged too.
void list_plain_hits(Pace& pace) {
    const sim::Rules& rules = pace.played.rules;
    const CastMember& hero = pace.cast.members.front();
    const sim::WeaponId own = rules.entities[hero.entity.index()].weapon;
    const auto chapter = equipped_chapter(pace.played.story, pace.trial.encounter);
    Gear gear = chapter ? campaign_gear(pace.played, *chapter) : Gear{};
    std::erase(gear.weapons, own);
    gear.weapons.insert(gear.weapons.begin(), own);
    for (const sim::WeaponId weapon : gear.weapons) {
        const sim::Fighter player = fresh_fighter(rules, pace.cast, hero, {.weapon = weapon});
        const sim::ManeuverId swing = rules.weapons[weapon.index()].steps;
        const sim::DamageRange range = damage_range(rules, player, swing, false);
        std::vector<sim::EntityId> listed;
        for (const Entrant& foe : pace.cast.members) {
            if (is_basic(rules, foe) && !contains(listed, foe.entity)) {
                const sim::Fighter victim = fresh_fighter(rules, pace.cast, foe);
                const auto dealt = [&](int roll) {
                    return blow_damage(rules, player, victim, {roll, swing}).dealt;
                };
                listed.push_back(foe.entity);
                pace.plain_hits.push_back(
                    {foe, victim.max_hp, weapon, 2, dealt(range.least) + dealt(range.most)});
            }
        }
    }
}

bool has_gained_a_status(const sim::Fighter& fighter) {
    return std::ranges::any_of(statuses_of(fighter),
                               [](const sim::HeldStatus& held) { return bool{held.source}; });
}

// No critical, glance, guard, shield, read, maneuver, later step, combo, state or gained status had
// a part in it.
bool is_plain(const sim::Rules& rules, const sim::Cue& cue, const sim::World& before) {
    using sim::Mark;
    const auto usual = sim::Flags<Mark>::of(Mark::unguardable, Mark::ranged, Mark::lethal,
                                            Mark::automatic, Mark::intercepted);
    const auto& hit = cue.as<sim::cue::Hit>();
    const sim::Fighter* attacker = find_fighter(before, cue.source);
    const sim::Fighter* victim = find_fighter(before, cue.target);
    return attacker != nullptr && victim != nullptr && (hit.marks | usual) == usual &&
           cue.maneuver == weapon_of(rules, *attacker).steps &&
           hit.guard_stopped + hit.shield_stopped == 0 && attacker->combo == 0 &&
           !attacker->states.has(sim::State::staggered) &&
           !victim->states.has(sim::State::exposed) &&
           !victim->states.has(sim::State::off_balance) && !has_gained_a_status(*attacker) &&
           !has_gained_a_status(*victim);
}

// The most that the threat puts on what the cue tells of.
std::int64_t foreseen(const Threat& threat, const sim::Cue& cue) {
    if (marks_of(cue).has(sim::Mark::slam)) {
        return threat.harm.slam + threat.harm.hazards;
    }
    if (const auto* plain = cue.if_is<sim::cue::OverTime>()) {
        return plain->status && plain->status == threat.status
                   ? threat.harm.blow
                   : std::max({threat.harm.triggered, threat.harm.over_time, threat.harm.own_phases,
                               threat.source.side == sim::Side::party ? threat.harm.blow : 0});
    }
    return threat.source.entity == cue.source_entity && threat.step == cue.maneuver &&
                   !threat.status
               ? threat.harm.blow
               : 0;
}

// Every real loss of health tests the working-out that the other judgements rest on.
void judge_wound(Pace& pace, const Bout& bout, const sim::Cue& cue) {
    const auto foresaw = [&](const Threat& threat) {
        return foreseen(threat, cue) >= damage_of(cue);
    };
    const auto* plain = cue.if_is<sim::cue::OverTime>();
    const bool is_a_price = plain != nullptr && cue.source == cue.target && cue.maneuver;
    if (!is_a_price && std::ranges::none_of(pace.threats, foresaw)) {
        pace.verdict.fault("unforeseen", "the player lost {} to a blow that the rules put lower {}",
                           damage_of(cue), bout_and_tick(bout, cue.tick));
    }
}

// The blow that a riposte turns aside does no damage, and is no hit.
void count_hit(Pace& pace, const Bout& bout, const sim::Cue& cue, const sim::World& before) {
    const bool is_hit = cue.kind() == sim::CueKind::hit;
    if (damage_of(cue) == 0 || !(is_hit || cue.target_player)) {
        return;
    }
    ++pace.verdict.checked;
    if (cue.target_player) {
        judge_wound(pace, bout, cue);
    } else if (cue.source_player && is_plain(pace.played.rules, cue, before)) {
        const sim::WeaponId weapon = wielded(pace.played.rules, *find_fighter(before, cue.source));
        for (PlainHits& hits : pace.plain_hits) {
            if (hits.foe.entity == cue.target_entity && hits.weapon == weapon &&
                hits.hp == find_fighter(before, cue.target)->max_hp) {
                ++hits.count;
                hits.damage += damage_of(cue);
            }
        }
    }
}

void judge_hits_to_fell(Pace& pace, const PlainHits& hits) {
    const Pack& pack = *pace.trial.pack;
    const sim::Entity& foe = pace.played.rules.entities[hits.foe.entity.index()];
    const std::int64_t damage = std::max<std::int64_t>(1, hits.damage);
    const std::int64_t needed = (hits.hp * hits.count + damage - 1) / damage;
    const std::string& weapon = pack.rules.weapons[hits.weapon.index()].id;
    const bool own = hits.weapon == pace.plain_hits.front().weapon;
    pace.verdict.detail += own ? fmt::format("{} falls in {}; ", foe.id, needed) : "";
    pace.verdict.figures.push_back(
        {"hits_to_fell." + foe.id + (own ? "" : "." + weapon), static_cast<double>(needed)});
    const bool may_fall_at_once = encounter_of(pace.trial).kind == sim::EncounterKind::horde;
    if (needed > most_hits_to_fell || (needed < least_hits_to_fell && !may_fall_at_once)) {
        const sim::Loadout gear{.weapon = own ? sim::WeaponId{} : hits.weapon};
        pace.verdict.fault("fell " + foe.id + " " + weapon,
                           "{} takes {} plain hits to fell, not {} to {}{}{}; set {} from {} "
                           "to {}, or give it a role or armor",
                           foe.id, needed, least_hits_to_fell, most_hits_to_fell,
                           own ? "" : ", with " + weapon, origin_note(pace.trial, hits.foe, gear),
                           key_at(pack, "entities." + foe.id + ".hp"), damage / hits.count + 1,
                           damage * most_hits_to_fell / hits.count);
    }
}

void judge_survival(Pace& pace) {
    const Pack& pack = *pace.trial.pack;
    const sim::Rules& rules = pace.played.rules;
    std::erase_if(pace.threats, [](const Threat& threat) { return threat.harm.total() == 0; });
    std::ranges::stable_sort(pace.threats, {}, touches_survived);
    if (pace.threats.empty()) {
        pace.verdict.detail += "nothing can hurt the player";
        return;
    }
    const std::int64_t fewest = touches_survived(pace.threats.front());
    pace.verdict.figures.push_back({"hits_survived", static_cast<double>(fewest)});
    pace.verdict.detail += fmt::format("the player survives {} of the worst blow", fewest);
    for (const Threat& threat : pace.threats) {
        if (touches_survived(threat) < least_touches_survived) {
            const std::string hp = "entities." + rules.entities[threat.player.index()].id + ".hp";
            pace.verdict.fault("deadly " + threat.name,
                               "{} is too deadly{}: {}, and a player must survive {} hits; "
                               "weaken {}, or raise {}",
                               threat.name,
                               origin_note(pace.trial, threat.source, {.armor = threat.armor}),
                               harm_text(rules, threat), least_touches_survived,
                               key_at(pack, threat.row), key_at(pack, hp));
        }
    }
}

void judge_dice(Pace& pace) {
    const Pack& pack = *pace.trial.pack;
    std::vector<sim::WeaponId> weapons = pace.cast.gear.weapons;
    for (const CastMember& member : pace.cast.members) {
        weapons.push_back(pack.rules.entities[member.entity.index()].weapon);
    }
    make_distinct(weapons);
    for (const sim::WeaponId id : weapons) {
        const sim::Weapon& weapon = pack.rules.weapons[id.index()];
        const std::string path = "weapons." + weapon.id;
        if (spreads_too_wide(weapon)) {
            pace.verdict.warn(
                path, "{} rolls {}-{}, a spread of {}% either way, beyond {}%; narrow {}",
                weapon.id, weapon.damage_min, weapon.damage_max, spread_percent(weapon),
                widest_spread_percent, key_at(pack, path + ".damage_max"));
        }
        if (has_wild_criticals(pack.rules.tuning, weapon)) {
            pace.verdict.fault(
                path, "{} has a {}% critical for {}% damage; lower {} to 0.2, or {} to 150",
                weapon.id, weapon.crit_percent, pack.rules.tuning.critical_percent,
                key_at(pack, path + ".crit_chance"), key_at(pack, "rules.critical_percent"));
        }
    }
}

} // namespace

Verdict pacing_gate(const Trial& trial) {
    const SharedPack played = with_plant(trial.pack, trial.plant);
    Pace pace{trial, *played, cast_of(trial)};
    pace.threats = threats_in(*played, pace.cast);
    if (encounter_of(trial).kind != sim::EncounterKind::drill) { // whose partner must last
        list_plain_hits(pace);
    }
    for (const Bout& bout : sampled_bouts(trial)) {
        Match match = start_bout(bout);
        sim::World before = match.world;
        play_out(match, bot_for(bout), [&](const Match& now, auto /*commands*/) {
            for (const sim::Cue& cue : now.choreography.cues) {
                count_hit(pace, bout, cue, before);
            }
            before = now.world;
        });
    }
    for (const PlainHits& hits : pace.plain_hits) {
        judge_hits_to_fell(pace, hits);
    }
    judge_survival(pace);
    judge_dice(pace);
    count_variants(pace.verdict, variants_of(trial));
    return pace.verdict;
}

} // namespace riposte::game
