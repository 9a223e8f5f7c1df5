// Bots seldom press, or are hit, on exactly the last tick of a window. So this gate branches from
// moments of a real fight, stills everyone else, and puts a press or a blow on each edge itself.
#include "game/lab/gates/gate.h"
#include "sim/rules/holding.h"

#include <fmt/format.h>

#include <algorithm>

namespace riposte::game {
namespace {

using sim::Action;
using sim::CueKind;
using sim::Ticks;

constexpr sim::PlayerId seat{0};
constexpr Ticks one_tick{1};

struct Branch {
    Match match;
    sim::FighterId foe;

    sim::Fighter& player() { return *find_player(match.world, seat); }
    [[nodiscard]] Ticks now() const { return match.world.progress.tick; }
};

// Nothing, unless the player stands idle with a foe in the room.
std::optional<Branch> branch_from(const Match& match) {
    const sim::Fighter* seated = find_player(match.world, seat);
    if (seated == nullptr || !is_fighting(*seated) || seated->states.any() ||
        seated->doing.activity != sim::Activity::idle ||
        std::max(seated->timers.iframes_until, seated->timers.shoved_until) >
            match.world.progress.tick) {
        return std::nullopt;
    }
    Branch branch{match};
    sim::World& world = branch.match.world;
    world.projectiles.clear();
    world.bursts.clear();
    world.zones.clear();
    world.arrivals.clear();
    for (sim::Fighter& fighter : world.fighters) {
        if (!is_fighting(fighter)) {
            continue;
        }
        constexpr int ample_health = 100'000;
        fighter.statuses = {};
        fighter.status_count = 0;
        refresh_statuses(match.pack->rules, fighter);
        fighter.hp = fighter.max_hp = fighter.base_hp = ample_health;
        fighter.shield = 0;
        fighter.next_step = {};
        fighter.stamina = match.pack->rules.tuning.stamina_max * sim::ticks_per_second;
        fighter.controls = {};
        fighter.doing = {};
        fighter.target = {};
        fighter.traits.set(sim::Trait::autoattacks, false);
        fighter.mind.is_puppet = !fighter.player;
        fighter.mind.puppet = Action::none;
        if (fighter.side != seated->side && fighter.room == seated->room && !fighter.states.any()) {
            branch.foe = fighter.id;
        }
    }
    return branch.foe ? std::optional(branch) : std::nullopt;
}

int count_cues(const Branch& branch, CueKind kind, sim::PlayerId sim::Cue::*who) {
    return static_cast<int>(
        std::ranges::count_if(branch.match.choreography.cues, [&](const sim::Cue& cue) {
            return cue.kind() == kind && cue.*who == seat;
        }));
}

void step_pressing(Branch& branch, Action action) {
    const sim::Command press{seat, sim::command::Press{.action = action, .aim = sim::east}};
    game::advance(branch.match, std::span(&press, action == Action::none ? 0 : 1));
}

void wait_until(Branch& branch, Ticks tick) {
    while (branch.now() < tick) {
        step_pressing(branch, Action::none);
    }
}

// Steps one tick, on which a blow that cannot miss falls on the player.
std::string_view step_under_blow(Branch& branch, Action pressed = Action::none) {
    sim::Fighter& player = branch.player();
    sim::Fighter& foe = *find_fighter(branch.match.world, branch.foe);
    player.dodging = -sim::no_limit;
    foe.doing = {.since = branch.now(),
                 .until = branch.now() + one_tick,
                 .blow = {~static_cast<std::uint32_t>(branch.now().value)},
                 .target = player.id,
                 .area = {player.position, sim::east, {5000}, {}, sim::Shape::circle},
                 .activity = sim::Activity::windup,
                 .action = Action::attack};
    step_pressing(branch, pressed);
    return count_cues(branch, CueKind::hit, &sim::Cue::target_player) > 0      ? "landed"
           : count_cues(branch, CueKind::evaded, &sim::Cue::target_player) > 0 ? "been evaded"
                                                                               : "never fallen";
}

// Tick 1 is the one on which the dash is pressed.
std::string_view blow_during_dash(Branch& branch, Ticks tick_of_dash) {
    if (tick_of_dash == one_tick) {
        return step_under_blow(branch, Action::reposition);
    }
    const Ticks before = branch.now() + tick_of_dash - one_tick;
    step_pressing(branch, Action::reposition);
    wait_until(branch, before);
    return step_under_blow(branch);
}

std::string_view blow_after_wound(Branch& branch, Ticks later) {
    step_under_blow(branch);
    wait_until(branch, branch.now() + later - one_tick);
    return step_under_blow(branch);
}

// The player is held in an activity, and presses a dash this long before it is free.
template <sim::Activity activity> std::string_view early_press(Branch& branch, Ticks early) {
    const Ticks free_at = branch.now() + one_tick + early;
    sim::Fighter& player = branch.player();
    player.doing = {.since = branch.now(),
                    .until = free_at,
                    .area = {player.position, sim::east},
                    .landing = player.position,
                    .activity = activity};
    int fired = 0;
    int refused = 0;
    bool on_time = false;
    const Ticks enough = free_at + branch.match.pack->rules.tuning.dash_ticks * 2;
    for (Action action = Action::reposition; branch.now() < enough; action = Action::none) {
        step_pressing(branch, action);
        fired += count_cues(branch, CueKind::action, &sim::Cue::source_player);
        refused += count_cues(branch, CueKind::refused, &sim::Cue::source_player);
        on_time = on_time || (fired > 0 && branch.now() == free_at);
    }
    if (fired == 0) {
        return refused == 1 ? "been refused" : "vanished without one clear refusal";
    }
    return fired == 1 && refused == 0 && on_time ? "fired once" : "fired late or more than once";
}

struct Edge {
    std::string_view (*attempt)(Branch&, Ticks);
    Ticks ticks;
    std::string_view what; // with {} for the ticks
    std::string_view expected;
};

std::vector<Edge> edges_of(const sim::Tuning& promised) {
    constexpr auto press_during_dash = early_press<sim::Activity::dash>;
    constexpr std::string_view press = "a press {} ticks before a dash ends";
    std::vector<Edge> edges{
        {press_during_dash, {}, press, "fired once"},
        {press_during_dash, promised.buffer_ticks, press, "fired once"},
        {press_during_dash, promised.buffer_ticks + one_tick, press, "been refused"},
        {early_press<sim::Activity::flinch>, promised.buffer_ticks * 2,
         "a press {} ticks before a flinch ends", "fired once"}};
    for (const Edge& window :
         {Edge{blow_during_dash, promised.dash_iframe_ticks, "a blow on tick {} of a dash"},
          Edge{blow_after_wound, promised.wound_iframe_ticks, "a blow {} ticks after a wound"}}) {
        if (window.ticks >= one_tick) {
            edges.push_back({window.attempt, one_tick, window.what, "been evaded"});
            edges.push_back({window.attempt, window.ticks, window.what, "been evaded"});
        }
        edges.push_back({window.attempt, window.ticks + one_tick, window.what, "landed"});
    }
    return edges;
}

void try_edges(const Trial& trial, const Bout& bout, const Branch& from, Verdict& verdict) {
    for (const Edge& edge : edges_of(trial.pack->rules.tuning)) {
        Branch branch = from;
        const std::string_view result = edge.attempt(branch, edge.ticks);
        if (branch.match.choreography.outcome != sim::Outcome::unfinished) {
            continue; // the fight's own clock ran out
        }
        ++verdict.checked;
        if (result != edge.expected) {
            const std::string what = fmt::format(fmt::runtime(edge.what), edge.ticks.value);
            verdict.fault(what, "{} should have {}, and has {}, in a branch of a real fight {}",
                          what, edge.expected, result, bout_and_tick(bout, from.now()));
        }
    }
}

} // namespace

Verdict grace_gate(const Trial& trial) {
    constexpr int moments_a_bout = 3;
    constexpr Ticks between_moments{2 * sim::ticks_per_second};
    const sim::Tuning& promised = trial.pack->rules.tuning;
    Verdict verdict{.unit = "edges",
                    .detail =
                        fmt::format("buffer {}, dash i-frames {}, wound i-frames {}",
                                    promised.buffer_ticks.value, promised.dash_iframe_ticks.value,
                                    promised.wound_iframe_ticks.value)};
    for (const BotKind bot : {BotKind::skilled, BotKind::flail}) {
        const Bout bout{with_plant(trial.pack, trial.plant), trial.encounter, bot,
                        trial.first_seed};
        Match match = start_bout(bout);
        Ticks next_moment;
        int moments = 0;
        play_out(match, bot_for(bout), [&](const Match& now, auto /*commands*/) {
            if (moments == moments_a_bout || now.choreography.tick < next_moment) {
                return;
            }
            if (const std::optional<Branch> branch = branch_from(now)) {
                try_edges(trial, bout, *branch, verdict);
                next_moment = now.choreography.tick + between_moments;
                ++moments;
            }
        });
    }
    return verdict;
}

} // namespace riposte::game
