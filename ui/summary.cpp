#include "ui/summary.h"

#include <algorithm>

namespace riposte::ui {
namespace {

constexpr std::size_t blows_remembered = 4;
constexpr sim::Ticks run_up{2 * sim::ticks_per_second};
constexpr sim::Ticks longest_rewind{10 * sim::ticks_per_second};

void remember_blow(FightSummary& summary, const sim::Cue& cue, const sim::Figure& figure) {
    summary.last_blows.push_back({.tick = cue.tick,
                                  .attacker = cue.source_entity,
                                  .maneuver = cue.maneuver,
                                  .damage = damage_of(cue),
                                  .hp_left = std::max(0, figure.hp),
                                  .max_hp = figure.max_hp,
                                  .marks = marks_of(cue),
                                  .states = summary.last_states,
                                  .activity = summary.last_activity,
                                  .over_time = cue.kind() == sim::CueKind::over_time});
    if (summary.last_blows.size() > blows_remembered) {
        summary.last_blows.pop_front();
    }
}

} // namespace

const sim::Figure* player_figure(const sim::Choreography& now, sim::PlayerId player) {
    const sim::PlayerPanel* panel = sim::find_panel(now, player);
    return panel != nullptr ? sim::find_figure(now, panel->fighter) : nullptr;
}

void tally(FightSummary& summary, const sim::Choreography& now, sim::PlayerId player) {
    summary.counted_from = summary.counted_from.value_or(now.tick);
    if (summary.outcome == sim::Outcome::unfinished) {
        summary.length = now.tick;
    }
    summary.outcome = now.outcome;
    const sim::Figure* figure = player_figure(now, player);
    if (figure == nullptr) {
        return;
    }
    for (const sim::Cue& cue : now.cues) {
        const bool harms = cue.kind() == sim::CueKind::hit || cue.kind() == sim::CueKind::over_time;
        if (harms && cue.target == figure->id) {
            summary.taken += damage_of(cue);
            if (const auto* hit = cue.if_is<sim::cue::Hit>()) {
                summary.stopped += hit->guard_stopped + hit->armor_stopped;
            }
            remember_blow(summary, cue, *figure);
        } else if (cue.source == figure->id) {
            summary.dealt += damage_of(cue);
            summary.read_count += cue.kind() == sim::CueKind::read ? 1 : 0;
            summary.felled += cue.kind() == sim::CueKind::defeated ? 1 : 0;
        }
    }
    summary.player_down = figure->presence == sim::Presence::down;
    summary.last_states = figure->states;
    summary.last_activity = figure->activity;
}

sim::Ticks retry_tick(const FightSummary& summary) {
    const sim::Ticks earliest = summary.length - longest_rewind;
    const auto recent = std::ranges::find_if(
        summary.last_blows, [earliest](const BlowTaken& blow) { return blow.tick >= earliest; });
    // In co-op the fight may be lost long after this player fell.
    const sim::Ticks from =
        summary.player_down && recent != summary.last_blows.end() ? recent->tick : earliest;
    return std::max(sim::Ticks{0}, from - run_up);
}

bool met_a_guard(const BlowTaken& blow) {
    return blow.marks.has(sim::Mark::guarded) &&
           (blow.states.has(sim::State::guarded) || blow.marks.has(sim::Mark::riposte));
}

Advice missed_answer(const BlowTaken& blow) {
    using sim::Action;
    using sim::Mark;
    if (blow.over_time) {
        return {Action::disengage, "A lingering hurt finished you. Avoid the blow that starts one, "
                                   "or disengage while it wears off."};
    }
    if (blow.marks.has(Mark::hazard)) {
        return {Action::reposition,
                "The ground warns before it hurts. Walk or dash out of the marked area."};
    }
    if (blow.marks.has(Mark::unguardable)) {
        return {Action::reposition,
                "A hatched tell cannot be guarded. Dash out of it, or through it as it fills."};
    }
    if (blow.marks.has(Mark::riposte)) {
        return {Action::reposition, "You read it, but even a riposte lets some through. With so "
                                    "little health, dash clear instead."};
    }
    if (met_a_guard(blow)) {
        return {Action::guard, "Your guard was up early, so it only softened the blow. Raise it as "
                               "the tell fills to riposte."};
    }
    if (blow.activity == sim::Activity::brace) {
        return {Action::guard,
                "A brace stops an outflank but absorbs nothing. Guard beats an attack."};
    }
    if (blow.states.has(sim::State::exposed)) {
        return {Action::brace, "You were exposed, so it hit harder. Brace against the curved arrow "
                               "of an outflank, and guard what follows."};
    }
    if (blow.marks.has(Mark::ranged)) {
        return {Action::reposition, "A shot keeps to its line. Step off the line, or guard."};
    }
    return {Action::guard,
            "Guard beats an attack. Press it just as the tell fills, and the riposte is certain."};
}

} // namespace riposte::ui
