// Whatever touches a player is traced back to the tell that the choreography really showed.
#include "game/content/fairness.h"
#include "game/lab/gates/gate.h"
#include "sim/forecast.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace riposte::game {
namespace {

using sim::CueKind;

struct ShownTell {
    sim::Telegraph last;
    sim::Ticks shown;
    sim::Ticks still; // for how many of its last ticks the area stood as it was
    bool judged = false;
};

struct TellWatch {
    const Trial& trial;
    const Bout& bout;
    Verdict& verdict;
    std::map<std::uint32_t, ShownTell> tells; // hostile ones, by blow
    int player_hp = 0;
};

bool same_area(const sim::Area& a, const sim::Area& b) {
    return a.shape == b.shape && a.origin == b.origin && a.reach == b.reach && a.width == b.width &&
           a.arc_degrees == b.arc_degrees &&
           (a.shape == sim::Shape::circle || a.heading == b.heading);
}

// "ogre's swing", "ogre's slam" or "a hazard".
std::string blow_name(const sim::Rules& rules, const sim::Cue& cue, const sim::Telegraph& tell) {
    if (!cue.source_entity) {
        return "a hazard";
    }
    const std::string what = tell.maneuver ? rules.maneuvers[tell.maneuver.index()].id
                             : tell.kind == sim::TellKind::outflank ? "outflank"
                                                                    : "swing";
    return rules.entities[cue.source_entity.index()].id + "'s " + what;
}

std::string windup_key(const Pack& pack, const sim::Cue& cue, const sim::Telegraph& tell) {
    const sim::Rules& rules = pack.rules;
    if (tell.maneuver) {
        return key_at(pack,
                      "maneuvers." + rules.maneuvers[tell.maneuver.index()].id + ".windup_ticks");
    }
    if (cue.source_entity) {
        return key_at(pack,
                      "entities." + rules.entities[cue.source_entity.index()].id + ".windup_ticks");
    }
    return cue.kind() == CueKind::hit
               ? key_at(pack, "hazards." +
                                  rules.hazards.at(cue.as<sim::cue::Hit>().hazard.index()).id +
                                  ".windup_ticks")
               : "its windup_ticks";
}

// Why the blow needs the long tell, or nothing.
std::string why_heavy(const Match& match, const sim::Cue& cue, const sim::Telegraph& tell) {
    if (tell.kind == sim::TellKind::unguardable || marks_of(cue).has(sim::Mark::unguardable)) {
        return " because it is unguardable";
    }
    const sim::Fighter* attacker = find_fighter(match.world, cue.source);
    const sim::Fighter* player = find_fighter(match.world, cue.target);
    if (attacker == nullptr || player == nullptr || tell.kind == sim::TellKind::outflank) {
        return {};
    }
    const int worst = std::max(damage_of(cue),
                               worst_damage(match.pack->rules, *attacker, *player, tell.maneuver));
    return is_heavy_blow(worst, player->max_hp)
               ? fmt::format(" because it can take {} of the player's {} health", worst,
                             player->max_hp)
               : "";
}

void judge_tell(TellWatch& watch, const Match& match, const sim::Cue& cue, const ShownTell& tell) {
    const Pack& pack = *watch.trial.pack;
    const sim::Tuning& promised = pack.rules.tuning;
    const std::string blow = blow_name(pack.rules, cue, tell.last);
    const std::string moment = moment_of(watch.bout, cue.tick);
    const std::string heavy = why_heavy(match, cue, tell.last);
    const sim::Ticks needed =
        heavy.empty() ? promised.tell_min_ticks : promised.heavy_tell_min_ticks;
    if (tell.shown < needed) {
        add_finding(watch.verdict.faults, "short " + blow,
                    fmt::format("{} was shown for {} ticks, and needs {}{} ({}); raise {}", blow,
                                tell.shown.value, needed.value, heavy, moment,
                                windup_key(pack, cue, tell.last)));
    }
    if (tell.last.kind == sim::TellKind::outflank) {
        return; // it has no area
    }
    if (tell.still < std::min(promised.aim_lock_ticks, tell.shown)) {
        add_finding(watch.verdict.faults, "aim " + blow,
                    fmt::format("{} held its aim for only its last {} ticks, not {} ({})", blow,
                                tell.still.value, promised.aim_lock_ticks.value, moment));
    }
    // One who steps in front of an ally has chosen to take the blow, wherever it stands.
    if (!marks_of(cue).has(sim::Mark::intercepted) && !contains(tell.last.area, cue.position)) {
        add_finding(watch.verdict.faults, "area " + blow,
                    fmt::format("{} touched the player outside the area that it showed ({}); the "
                                "choreography and the blow must use one Area",
                                blow, moment));
    }
}

bool touches_player(const sim::Cue& cue) {
    const bool touches = cue.kind() == CueKind::hit || cue.kind() == CueKind::miss ||
                         cue.kind() == CueKind::evaded || cue.kind() == CueKind::effect ||
                         cue.kind() == CueKind::outflanked ||
                         cue.kind() == CueKind::outflank_failed;
    return touches && cue.target_player && (!cue.source || cue.source_side != cue.target_side);
}

void judge_touch(TellWatch& watch, const Match& match, const sim::Cue& cue) {
    const auto found = watch.tells.find(cue.blow.value);
    if (found == watch.tells.end()) {
        ++watch.verdict.checked;
        const std::string blow = blow_name(match.pack->rules, cue, {.maneuver = cue.maneuver});
        add_finding(watch.verdict.faults, "untold " + blow,
                    fmt::format("{} reached the player with no tell at all ({})", blow,
                                moment_of(watch.bout, cue.tick)));
    } else if (!found->second.judged || cue.kind() == CueKind::hit) {
        watch.verdict.checked += found->second.judged ? 0 : 1;
        found->second.judged = true;
        judge_tell(watch, match, cue, found->second);
    }
}

void judge_cues(TellWatch& watch, const Match& match, const sim::Fighter& player) {
    int announced = 0;
    for (const sim::Cue& cue : match.choreography.cues) {
        if (touches_player(cue)) {
            judge_touch(watch, match, cue);
        }
        announced += cue.target == player.id ? damage_of(cue) : 0;
    }
    if (watch.player_hp - player.hp > announced) {
        add_finding(watch.verdict.faults, "silent",
                    fmt::format("the player lost {} health that no blow accounts for ({})",
                                watch.player_hp - player.hp - announced,
                                moment_of(watch.bout, match.choreography.tick)));
    }
    watch.player_hp = player.hp;
}

void follow_tells(TellWatch& watch, const sim::Choreography& seen, const sim::Fighter& player) {
    int aimed = 0;
    for (sim::Telegraph tell : seen.telegraphs) {
        if (tell.source && tell.side == player.side) {
            continue;
        }
        if (watch.trial.plant == Plant::long_reach) {
            tell.area.reach = tell.area.reach / 2;
        }
        ShownTell& known = watch.tells[tell.blow.value];
        known.still =
            (same_area(known.last.area, tell.area) ? known.still : sim::Ticks{}) + sim::Ticks{1};
        known.shown += sim::Ticks{1};
        known.last = tell;
        aimed += tell.target == player.id ? 1 : 0;
    }
    const int most = watch.trial.pack->rules.tuning.tells_per_player;
    if (aimed > most && encounter_of(watch.trial).kind != sim::EncounterKind::horde) {
        add_finding(watch.verdict.faults, "crowded",
                    fmt::format("{} tells were aimed at the player at once, over {} ({})", aimed,
                                most, moment_of(watch.bout, seen.tick)));
    }
}

bool nothing_can_attack(const Trial& trial) {
    const std::vector<sim::Spawn>& enemies = encounter_of(trial).enemies;
    return std::all_of(enemies.begin(), enemies.end(), [&](const sim::Spawn& spawn) {
        const auto puppet = trial.pack->rules.entities[spawn.entity.index()].puppet;
        return puppet == sim::Action::none || puppet == sim::Action::guard ||
               puppet == sim::Action::brace;
    });
}

void warn_of_lowered_promises(const Trial& trial, Verdict& verdict) {
    const sim::Tuning& ours = trial.pack->rules.tuning;
    const sim::Tuning usual = sim::default_tuning();
    if (ours.tell_min_ticks < usual.tell_min_ticks ||
        ours.heavy_tell_min_ticks < usual.heavy_tell_min_ticks ||
        ours.aim_lock_ticks < usual.aim_lock_ticks) {
        add_finding(verdict.warnings, "lowered",
                    "the pack's rules promise shorter tells than the game's own, and it is held "
                    "only to those");
    }
}

} // namespace

Verdict telegraphs_gate(const Trial& trial) {
    Verdict verdict{.unit = "blows"};
    sim::Ticks shortest = sim::forever;
    for (const Bout& bout : watched_bouts(trial)) {
        TellWatch watch{trial, bout, verdict};
        Match match = start_bout(bout);
        play_out(match, bot_for(bout), [&](const Match& now, auto /*commands*/) {
            if (const sim::Fighter* player = find_player(now.world, sim::PlayerId{0})) {
                judge_cues(watch, now, *player);
                follow_tells(watch, now.choreography, *player);
            }
        });
        for (const auto& [blow, tell] : watch.tells) {
            shortest = tell.judged ? std::min(shortest, tell.shown) : shortest;
        }
    }
    if (verdict.checked == 0 && verdict.faults.empty() && nothing_can_attack(trial)) {
        return {.exempt = "nothing here attacks"};
    }
    if (shortest != sim::forever) {
        verdict.detail = fmt::format("the shortest tell was {} ticks", shortest.value);
        verdict.readings.push_back({"shortest_tell_ticks", 1.0 * shortest.value});
    }
    warn_of_lowered_promises(trial, verdict);
    return verdict;
}

} // namespace riposte::game
