// Every threat must have a long enough tell by the rules, and whatever touches the player in a
// fight is traced back to the tell that the choreography showed.
#include "game/lab/gates/gate.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace riposte::game {
namespace {

using sim::CueKind;

struct ShownTell {
    sim::Telegraph last;
    Threat threat;
    sim::Ticks shown;
    sim::Ticks still; // for how many of its last ticks the area stood as it was
    bool judged = false;
};

struct TellWatch {
    const Trial& trial;
    const std::vector<Threat>& threats;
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

// A hazard's tell does not say which hazard it is, and every one needs the long tell.
Threat threat_behind(const TellWatch& watch, const sim::World& world, const sim::Telegraph& tell) {
    const sim::Fighter* source = find_fighter(world, tell.source);
    const auto found = std::ranges::find_if(watch.threats, [&](const Threat& threat) {
        if (source == nullptr || threat.source.entity != source->entity) {
            return false;
        }
        return tell.kind == sim::TellKind::outflank
                   ? threat.outflank
                   : threat.phase == source->phase && threat.maneuver == tell.maneuver &&
                         threat.unguardable == source->doing.unguardable;
    });
    if (found != watch.threats.end()) {
        return *found;
    }
    return {.name = tell.kind == sim::TellKind::hazard ? "a hazard" : "an unforeseen blow",
            .unguardable = true,
            .player = encounter_of(watch.trial).party.front().entity};
}

void add_short_tell(Verdict& verdict, const Trial& trial, const Threat& threat, sim::Ticks shown,
                    const std::string& where) {
    const std::string why = why_heavy(trial.pack->rules, threat);
    verdict.fault("short " + threat.name, "{} is shown for {} ticks, and needs {}{}{}; raise {}",
                  threat.name, shown.value, needed_tell(trial.pack->rules, threat).value,
                  why.empty() ? "" : " because " + why, where,
                  threat.row.empty() ? "its windup_ticks"
                                     : key_at(*trial.pack, threat.row + ".windup_ticks"));
}

void judge_tell(TellWatch& watch, const sim::Cue& cue, const ShownTell& tell) {
    const sim::Tuning& promised = watch.trial.pack->rules.tuning;
    const std::string& blow = tell.threat.name;
    const std::string moment = bout_and_tick(watch.bout, cue.tick);
    if (tell.shown < needed_tell(watch.trial.pack->rules, tell.threat)) {
        add_short_tell(watch.verdict, watch.trial, tell.threat, tell.shown, " " + moment);
    }
    if (tell.last.kind == sim::TellKind::outflank) {
        return; // it has no area
    }
    if (tell.still < std::min(promised.aim_lock_ticks, tell.shown)) {
        watch.verdict.fault("aim " + blow, "{} held its aim for only its last {} ticks, not {} {}",
                            blow, tell.still.value, promised.aim_lock_ticks.value, moment);
    }
    // One who steps in front of an ally has chosen to take the blow, wherever it stands.
    if (!marks_of(cue).has(sim::Mark::intercepted) &&
        !covers(watch.trial.pack->rules.rooms[cue.room.index()], tell.last.area, cue.position)) {
        watch.verdict.fault("area " + blow,
                            "{} touched the player outside the area that it showed {}; the "
                            "choreography and the blow must use one Area",
                            blow, moment);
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
        const std::string blow = cue.source_entity
                                     ? match.pack->rules.entities[cue.source_entity.index()].id
                                     : "a hazard";
        watch.verdict.fault("untold " + blow, "{} reached the player with no tell at all {}", blow,
                            bout_and_tick(watch.bout, cue.tick));
    } else if (!found->second.judged) {
        ++watch.verdict.checked;
        found->second.judged = true;
        judge_tell(watch, cue, found->second);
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
        watch.verdict.fault("silent", "the player lost {} health that no blow accounts for {}",
                            watch.player_hp - player.hp - announced,
                            bout_and_tick(watch.bout, match.choreography.tick));
    }
    watch.player_hp = player.hp;
}

void follow_tells(TellWatch& watch, const Match& match, const sim::Fighter& player) {
    const sim::Choreography& seen = match.choreography;
    int aimed = 0;
    for (sim::Telegraph tell : seen.telegraphs) {
        if (tell.source && tell.side == player.side) {
            continue;
        }
        if (watch.trial.plant == Plant::long_reach) {
            tell.area.reach = tell.area.reach / 2;
        }
        ShownTell& known = watch.tells[tell.blow.value];
        if (known.shown.value == 0) {
            known.threat = threat_behind(watch, match.world, tell);
        }
        known.still =
            (same_area(known.last.area, tell.area) ? known.still : sim::Ticks{}) + sim::Ticks{1};
        known.shown += sim::Ticks{1};
        known.last = tell;
        aimed += tell.target == player.id ? 1 : 0;
    }
    const int most = watch.trial.pack->rules.tuning.tells_per_player;
    if (aimed > most && encounter_of(watch.trial).kind != sim::EncounterKind::horde) {
        watch.verdict.fault("crowded", "{} tells were aimed at the player at once, over {} {}",
                            aimed, most, bout_and_tick(watch.bout, seen.tick));
    }
}

void warn_of_lowered_promises(const Trial& trial, Verdict& verdict) {
    const sim::Tuning& ours = trial.pack->rules.tuning;
    const sim::Tuning usual = sim::default_tuning();
    if (ours.tell_min_ticks < usual.tell_min_ticks ||
        ours.heavy_tell_min_ticks < usual.heavy_tell_min_ticks ||
        ours.aim_lock_ticks < usual.aim_lock_ticks ||
        ours.tells_per_player > usual.tells_per_player) {
        verdict.warn(
            "lowered",
            "the pack's rules promise shorter or more tells than the game's own, and it is "
            "held only to those");
    }
}

} // namespace

Verdict telegraphs_gate(const Trial& trial) {
    Verdict verdict{.unit = "blows"};
    const std::vector<Threat> threats =
        threats_in(trial.pack->rules, trial.encounter, cast_of(*trial.pack, trial.encounter));
    sim::Ticks shortest = sim::forever;
    for (const Bout& bout : sampled_bouts(trial)) {
        TellWatch watch{trial, threats, bout, verdict};
        Match match = start_bout(bout);
        play_out(match, bot_for(bout), [&](const Match& now, auto /*commands*/) {
            if (const sim::Fighter* player = find_player(now.world, sim::PlayerId{0})) {
                judge_cues(watch, now, *player);
                follow_tells(watch, now, *player);
            }
        });
        for (const auto& [blow, tell] : watch.tells) {
            shortest = tell.judged ? std::min(shortest, tell.shown) : shortest;
        }
    }
    for (const Threat& threat : threats) {
        const auto seen =
            std::ranges::count(verdict.faults, "short " + threat.name, &Finding::cause);
        if (seen == 0 && threat.tell < needed_tell(trial.pack->rules, threat)) {
            add_short_tell(verdict, trial, threat, threat.tell,
                           origin_note(trial, threat.source, {.armor = threat.armor}));
        }
    }
    if (verdict.checked == 0 && verdict.faults.empty()) {
        if (threats.empty()) {
            return {.exempt = "nothing here attacks"};
        }
        // A bot need not step on a hazard, but a foe that touched nobody leaves its tells unproved.
        const auto is_hazard = [](const Threat& threat) { return !threat.source.entity; };
        verdict.checked = std::ranges::all_of(threats, is_hazard) ? std::ssize(threats) : 0;
    }
    if (shortest != sim::forever) {
        verdict.detail = fmt::format("the shortest tell was {} ticks", shortest.value);
        verdict.figures.push_back({"shortest_tell_ticks", 1.0 * shortest.value});
    }
    warn_of_lowered_promises(trial, verdict);
    count_variants(verdict, variants_of(*trial.pack, trial.encounter));
    return verdict;
}

} // namespace riposte::game
