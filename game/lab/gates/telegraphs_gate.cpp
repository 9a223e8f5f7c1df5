// Every threat must have a long enough tell by the rules, and whatever touches the player in a
// fight is traced back to the tell that the choreography showed.
#include "game/lab/gates/gate.h"
#include "sim/rules/modifiers.h"
#include "support/lists.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace riposte::game {
namespace {

using sim::CueKind;

struct ShownTell {
    sim::Telegraph last;
    std::vector<sim::Area> areas; // as last shown; a spread of shots has several
    const Threat* threat = nullptr;
    sim::Ticks shown;
    sim::Ticks still; // for how many of its last ticks the areas stood as they were
    bool judged = false;
};

struct TellWatch {
    const Trial& trial;
    const std::vector<Threat>& threats;
    const Bout& bout;
    Verdict& verdict;
    Threat unlisted_hazard;
    Threat unforeseen;
    std::map<std::uint32_t, ShownTell> tells; // hostile ones, by blow
    std::vector<sim::Badge> badges;           // of the tick before
    sim::Ticks pushed_at = sim::long_ago;
    int player_hp = 0;
    int player_max_hp = 0;
    int triggered = 0; // times that a trigger reached the player

    [[nodiscard]] const sim::Rules& rules() const { return trial.pack->rules; }
    [[nodiscard]] std::string at(sim::Ticks tick) const { return bout_and_tick(bout, tick); }
};

bool same_area(const sim::Area& a, const sim::Area& b) {
    return a.shape == b.shape && a.origin == b.origin && a.reach == b.reach && a.width == b.width &&
           a.arc_degrees == b.arc_degrees &&
           (a.shape == sim::Shape::circle || a.heading == b.heading);
}

ThreatKind kind_shown(const sim::Telegraph& tell) {
    if (tell.kind == sim::TellKind::outflank && !tell.maneuver) {
        return ThreatKind::outflank;
    }
    return tell.gathered ? ThreatKind::gathered : ThreatKind::blow;
}

// The worst that fits. A tell with no source does not say what it is, and needs the long tell.
const Threat& threat_behind(const TellWatch& watch, const sim::World& world,
                            const sim::Telegraph& tell) {
    const sim::Fighter* source = find_fighter(world, tell.source);
    if (source == nullptr) {
        return watch.unlisted_hazard;
    }
    const auto holds = [&](const sim::Dose& affix) {
        return find_status(*source, affix.status) != nullptr;
    };
    // An affix may have ended, so one that is missing only makes a threat fit less well.
    const auto rank = [&](const Threat& threat) {
        return std::pair{std::ranges::all_of(threat.source.affixes, holds), threat.harm.total()};
    };
    const Threat* worst = nullptr;
    for (const Threat& threat : watch.threats) {
        if (threat.source.entity == source->entity && threat.source.side == source->side &&
            threat.kind == kind_shown(tell) && threat.phase == source->phase &&
            threat.step == tell.maneuver &&
            threat.unguardable == (source->doing.answer != sim::Answer::guard) &&
            (worst == nullptr || rank(threat) > rank(*worst))) {
            worst = &threat;
        }
    }
    return worst != nullptr ? *worst : watch.unforeseen;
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

void judge_length(TellWatch& watch, const sim::Cue& cue, const ShownTell& tell) {
    if (tell.shown < needed_tell(watch.rules(), *tell.threat)) {
        add_short_tell(watch.verdict, watch.trial, *tell.threat, tell.shown,
                       " " + watch.at(cue.tick));
    }
}

void judge_tell(TellWatch& watch, const sim::Cue& cue, const ShownTell& tell) {
    const sim::Tuning& promised = watch.rules().tuning;
    const std::string& blow = tell.threat->name;
    const sim::Flags<sim::Mark> marks = marks_of(cue);
    judge_length(watch, cue, tell);
    if ((marks.has(sim::Mark::unguardable) || marks.has(sim::Mark::backstab)) &&
        answer_to(tell.last.kind) == sim::Answer::guard) {
        watch.verdict.fault("colour " + blow,
                            "{} was shown as a blow to guard, and no guard stops it {}", blow,
                            watch.at(cue.tick));
    }
    if (tell.last.kind == sim::TellKind::outflank) {
        return; // it has no area
    }
    if (tell.still < std::min(promised.aim_lock_ticks, tell.shown)) {
        watch.verdict.fault("aim " + blow, "{} held its aim for only its last {} ticks, not {} {}",
                            blow, tell.still.value, promised.aim_lock_ticks.value,
                            watch.at(cue.tick));
    }
    const auto covers_player = [&](const sim::Area& area) {
        return covers(watch.rules().rooms[cue.room.index()], area, cue.position);
    };
    // One who steps in front of an ally has chosen to take the blow, wherever it stands.
    if (!marks.has(sim::Mark::intercepted) && std::ranges::none_of(tell.areas, covers_player)) {
        watch.verdict.fault("area " + blow,
                            "{} touched the player outside the area that it showed {}; the "
                            "choreography and the blow must use one Area",
                            blow, watch.at(cue.tick));
    }
}

void judge_touch(TellWatch& watch, const sim::Cue& cue) {
    const auto found = watch.tells.find(cue.blow.value);
    if (found == watch.tells.end()) {
        ++watch.verdict.checked;
        const std::string blow =
            cue.source_entity ? watch.rules().entities[cue.source_entity.index()].id : "a hazard";
        watch.verdict.fault("untold " + blow, "{} reached the player with no tell at all {}", blow,
                            watch.at(cue.tick));
    } else if (!found->second.judged) {
        ++watch.verdict.checked;
        found->second.judged = true;
        judge_tell(watch, cue, found->second);
    }
}

// The trigger of a status that shows no badge must not reach the player.
void judge_trigger(TellWatch& watch, const sim::Choreography& seen, const sim::Cue& cue,
                   sim::StatusId status) {
    const auto is_in_view = [&](const sim::Cue& other) {
        const auto is_its_badge = [&](const sim::Badge& badge) {
            return badge.status == status && badge.bearer == other.source;
        };
        if (const auto* gained = other.if_is<sim::cue::StatusGained>()) { // and at once spent
            return gained->status == status && other.target == cue.target && !gained->innate;
        }
        const auto* fired = other.if_is<sim::cue::Triggered>();
        return fired != nullptr && fired->status == status && other.room == cue.room &&
               (std::ranges::any_of(watch.badges, is_its_badge) ||
                std::ranges::any_of(seen.badges, is_its_badge));
    };
    ++watch.verdict.checked;
    ++watch.triggered;
    if (std::ranges::none_of(seen.cues, is_in_view)) {
        const std::string& id = status_row(watch.rules(), status).id;
        watch.verdict.fault("hidden " + id,
                            "{} reached the player from a bearer that did not show it {}", id,
                            watch.at(cue.tick));
    }
}

// A slam or a fall belongs to a blow that was told in full, or follows the push of a trigger or an
// ally.
void judge_slam(TellWatch& watch, const sim::Cue& cue) {
    ++watch.verdict.checked;
    if (const auto found = watch.tells.find(cue.blow.value); found != watch.tells.end()) {
        judge_length(watch, cue, found->second);
    } else if (cue.tick > watch.pushed_at + watch.rules().tuning.shove_ticks + sim::Ticks{1}) {
        watch.verdict.fault("slam",
                            "the player was slammed by a push that no tell or status led to {}",
                            watch.at(cue.tick));
    }
}

sim::StatusId status_behind(const sim::Cue& cue) {
    if (const auto* harm = cue.if_is<sim::cue::OverTime>()) {
        return harm->status;
    }
    const auto* effect = cue.if_is<sim::cue::EffectApplied>();
    return effect != nullptr ? effect->status : sim::StatusId{};
}

// `cue` is about the player.
void judge_cue(TellWatch& watch, const sim::Choreography& seen, const sim::Cue& cue) {
    using enum CueKind;
    const bool is_hostile = !cue.source || cue.source_side != cue.target_side;
    const sim::StatusId status = status_behind(cue);
    const bool touches = contains(
        std::array{hit, miss, evaded, effect, over_time, outflanked, outflank_failed}, cue.kind());
    if (marks_of(cue).has(sim::Mark::slam)) {
        judge_slam(watch, cue);
    } else if (status && !cue.blow && (is_hostile || cue.kind() == over_time)) {
        judge_trigger(watch, seen, cue, status);
    } else if (touches && (is_hostile || (status && cue.blow))) {
        judge_touch(watch, cue);
    }
    const auto* applied = cue.if_is<sim::cue::EffectApplied>();
    if (applied != nullptr &&
        (applied->effect == sim::EffectKind::push || applied->effect == sim::EffectKind::pull)) {
        watch.pushed_at = cue.tick;
    }
}

void judge_cues(TellWatch& watch, const sim::Choreography& seen, const sim::Fighter& player) {
    // Health keeps its share of a max that a status lowers.
    int announced = std::max(0, watch.player_max_hp - player.max_hp);
    for (const sim::Cue& cue : seen.cues) {
        if (cue.target_player) {
            judge_cue(watch, seen, cue);
        }
        if (cue.kind() == CueKind::feinted) { // so what was shown of it is no warning of anything
            watch.tells.erase(cue.blow.value);
        }
        announced += cue.target == player.id ? damage_of(cue) : 0;
    }
    if (watch.player_hp - player.hp > announced) {
        watch.verdict.fault("silent", "the player lost {} health that no blow accounts for {}",
                            watch.player_hp - player.hp - announced, watch.at(seen.tick));
    }
    watch.player_hp = player.hp;
    watch.player_max_hp = player.max_hp;
    watch.badges = seen.badges;
}

void judge_crowding(TellWatch& watch, std::vector<const sim::Telegraph*> aimed, sim::Ticks now) {
    const sim::Tuning& promised = watch.rules().tuning;
    if (std::ssize(aimed) > promised.tells_per_player) {
        watch.verdict.fault("crowded", "{} tells were aimed at the player at once, over {} {}",
                            aimed.size(), promised.tells_per_player, watch.at(now));
    }
    // When a shot lands depends on where the player goes.
    std::erase_if(aimed,
                  [](const sim::Telegraph* tell) { return tell->area.shape == sim::Shape::line; });
    auto left =
        mapped(aimed, [](const sim::Telegraph* tell) { return tell->length - tell->elapsed; });
    std::ranges::sort(left);
    if (left.size() > 1 && left[0].value == 1 && left[1] - left[0] < promised.tell_gap_ticks) {
        watch.verdict.fault("bunched", "two tells at the player landed {} ticks apart, under {} {}",
                            (left[1] - left[0]).value, promised.tell_gap_ticks.value,
                            watch.at(now));
    }
}

void follow_tells(TellWatch& watch, const sim::World& world, const sim::Choreography& seen,
                  const sim::Fighter& player) {
    std::map<std::uint32_t, ShownTell> standing;
    for (const sim::Telegraph& tell : seen.telegraphs) {
        if (!tell.source || tell.side != player.side) {
            standing[tell.blow.value].last = tell;
            standing[tell.blow.value].areas.push_back(tell.area);
        }
    }
    std::vector<const sim::Telegraph*> aimed;
    for (auto& [blow, now] : standing) {
        ShownTell& known = watch.tells[blow];
        // A tell that asks for another answer than it did is a new one.
        if (known.threat == nullptr || known.last.kind != now.last.kind) {
            known = {.threat = &threat_behind(watch, world, now.last)};
        }
        const bool stood = std::ranges::equal(known.areas, now.areas, same_area);
        known.still = (stood ? known.still : sim::Ticks{}) + sim::Ticks{1};
        known.shown += sim::Ticks{1};
        known.last = now.last;
        known.areas = std::move(now.areas);
        // One that is left behind in another room can neither be seen nor land.
        if (now.last.target == player.id && now.last.room == player.room) {
            aimed.push_back(&known.last);
        }
    }
    if (encounter_of(watch.trial).kind != sim::EncounterKind::horde) {
        judge_crowding(watch, aimed, seen.tick);
    }
}

TellWatch watch_bout(const Trial& trial, const std::vector<Threat>& threats, const Bout& bout,
                     Verdict& verdict) {
    TellWatch watch{trial,
                    threats,
                    bout,
                    verdict,
                    {.name = "a hazard or a burst", .unguardable = true},
                    {.name = "an unforeseen blow", .unguardable = true}};
    Match match = start_bout(bout);
    play_out(match, bot_for(bout), [&](const Match& /*match*/, auto /*commands*/) {
        std::optional<sim::Choreography> planted; // a copy, since the bots watch the real one
        if (trial.plant != Plant::none) {
            plant_in_tick(trial.plant, watch.rules(), match.world,
                          planted.emplace(match.choreography));
        }
        const sim::Choreography& seen = planted ? *planted : match.choreography;
        if (const sim::Fighter* player = find_player(match.world, sim::PlayerId{0})) {
            judge_cues(watch, seen, *player);
            follow_tells(watch, match.world, seen, *player);
        }
    });
    return watch;
}

void warn_of_lowered_promises(const Trial& trial, Verdict& verdict) {
    const sim::Tuning& ours = trial.pack->rules.tuning;
    const sim::Tuning usual = sim::default_tuning();
    if (ours.tell_min_ticks < usual.tell_min_ticks ||
        ours.heavy_tell_min_ticks < usual.heavy_tell_min_ticks ||
        ours.aim_lock_ticks < usual.aim_lock_ticks || ours.tell_gap_ticks < usual.tell_gap_ticks ||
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
    const std::vector<Threat> threats = threats_in(*trial.pack, cast_of(trial));
    int triggered = 0;
    sim::Ticks shortest = sim::forever;
    for (const Bout& bout : sampled_bouts(trial)) {
        const TellWatch watch = watch_bout(trial, threats, bout, verdict);
        triggered += watch.triggered;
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
        // A bot need not meet a hazard or a trigger, but a foe that touched nobody leaves its tells
        // unproved.
        const auto is_passive = [](const Threat& threat) {
            return !threat.source.entity || threat.status;
        };
        verdict.checked = std::ranges::all_of(threats, is_passive) ? std::ssize(threats) : 0;
    }
    if (shortest != sim::forever) {
        verdict.detail = fmt::format("the shortest tell was {} ticks", shortest.value);
        verdict.figures.push_back({"shortest_tell_ticks", 1.0 * shortest.value});
    }
    if (triggered > 0) {
        verdict.detail +=
            fmt::format("{}{} from triggers", verdict.detail.empty() ? "" : "; ", triggered);
    }
    verdict.figures.push_back({"triggered", 1.0 * triggered});
    warn_of_lowered_promises(trial, verdict);
    count_variants(verdict, variants_of(trial));
    return verdict;
}

} // namespace riposte::game
