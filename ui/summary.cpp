#include "ui/summary.h"

#include "render/reads.h"

#include <algorithm>

namespace riposte::ui {
namespace {

constexpr std::size_t blows_remembered = 4;
constexpr sim::Ticks run_up{2 * sim::ticks_per_second};
constexpr sim::Ticks longest_rewind{10 * sim::ticks_per_second};

void remember_blow(FightSummary& summary, const sim::Cue& cue, const sim::Figure& figure) {
    if (damage_of(cue) == 0) {
        return;
    }
    const auto* lingering = cue.if_is<sim::cue::OverTime>();
    summary.last_blows.push_back(
        {.tick = cue.tick,
         .attacker = cue.source_entity,
         .maneuver = cue.maneuver,
         .damage = damage_of(cue),
         .hp_left = std::max(0, figure.hp),
         .max_hp = figure.max_hp,
         .marks = marks_of(cue),
         .states = summary.last_states,
         .activity = summary.last_activity,
         .over_time = lingering != nullptr,
         .status = lingering != nullptr ? lingering->status : sim::StatusId{},
         .shove = cue.blow && std::ranges::count(summary.shoves, cue.blow) > 0});
    if (summary.last_blows.size() > blows_remembered) {
        summary.last_blows.pop_front();
    }
}

// A slam has no source, and a returned shot has its shooter's.
bool is_own_doing(const FightSummary& summary, const sim::Choreography& now, const sim::Cue& cue,
                  sim::FighterId self) {
    if (marks_of(cue).has(sim::Mark::returned)) {
        return std::ranges::count(summary.returned, cue.blow) > 0;
    }
    const sim::Cue* push = render::push_behind(now, cue);
    return push != nullptr && push->source == self;
}

void count_deed(FightSummary& summary, const sim::Cue& cue) {
    constexpr std::size_t shots_remembered = 16;
    summary.dealt += damage_of(cue);
    summary.felled += cue.kind() == sim::CueKind::defeated ? 1 : 0;
    if (const auto* read = cue.if_is<sim::cue::Read>();
        read != nullptr && render::read_kind(read->feat) != nullptr) {
        ++summary.read_count;
        ++summary.reads.at(sim::index_of(read->feat));
    } else if (cue.kind() == sim::CueKind::returned) {
        summary.returned.push_front(cue.blow);
        summary.returned.resize(std::min(summary.returned.size(), shots_remembered));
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
        const auto* hit = cue.if_is<sim::cue::Hit>();
        if (cue.target == figure->id && (hit != nullptr || cue.kind() == sim::CueKind::over_time)) {
            summary.taken += damage_of(cue);
            summary.stopped += hit != nullptr ? hit->guard_stopped + hit->armor_stopped : 0;
            remember_blow(summary, cue, *figure);
        } else if (cue.source == figure->id || is_own_doing(summary, now, cue, figure->id)) {
            count_deed(summary, cue);
        }
    }
    summary.shoves.clear();
    for (const sim::Telegraph& tell : now.telegraphs) {
        if (tell.kind == sim::TellKind::shove) {
            summary.shoves.push_back(tell.blow);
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
        return {Action::disengage, "A status finished you. The pause screen says what each one "
                                   "does: avoid what sets it off, or keep away until it ends."};
    }
    if (blow.marks.has(Mark::slam)) {
        return {Action::brace, "You were thrown into something. Brace as a teal tell fills, and "
                               "keep your back off walls and edges."};
    }
    if (blow.marks.has(Mark::backstab)) {
        return {Action::brace, "An outflank gets behind any guard. Brace just as its curved arrow "
                               "fills, and the foe bounces off."};
    }
    if (blow.shove) {
        return {Action::brace, "A teal tell goes through a guard. Brace just as it fills."};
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
        return {Action::reposition, "You read it, but here a riposte lets some through. With so "
                                    "little health, dash clear instead."};
    }
    if (blow.states.has(sim::State::off_balance)) {
        return {Action::reposition, "You were off-balance, so no guard could be a read. Dash clear "
                                    "until you have your feet again."};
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
