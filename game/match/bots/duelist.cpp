#include "game/match/bots/duelist.h"

#include "game/match/bots/answers.h"
#include "game/match/bots/cheap.h"
#include "game/match/bots/footwork.h"
#include "game/match/bots/offence.h"
#include "game/match/bots/standing.h"

#include <utility>

namespace riposte::game::bots {

using namespace sim;

namespace {

constexpr Ticks between_presses{12};
constexpr Ticks between_steers{4}; // a person does not steer on every tick, and steering is dear
constexpr Ticks brawl{120};
constexpr int swarm = 9;       // foes near enough that guarding is hopeless
constexpr Length run_up{3500}; // from a door, where it disengages

// What it knows of its own fighter, it knows at once.
void feel(Duelist& bot, const Perception& view) {
    const Figure& self = view.self;
    const Ticks now = view.seen.tick;
    for (const Cue& cue : view.seen.cues) {
        if (cue.kind() == CueKind::read && cue.source == self.id) {
            bot.read_at = now;
        } else if (const auto* acted = cue.if_is<cue::Acted>();
                   acted != nullptr && cue.source == self.id) {
            // The press may have waited in the buffer.
            bot.buttons[index_of(acted->action)].pressed_at = now - Ticks{1};
        } else if (cue.target == self.id && cue.kind() == CueKind::hit && damage_of(cue) > 0) {
            bot.safe_until = now + view.tuning.wound_iframe_ticks;
        }
    }
    if (!self.invulnerable) {
        bot.safe_until = now;
    }
    if (self.activity == Activity::guard || self.activity == Activity::brace) {
        bot.buttons[index_of(self.activity == Activity::guard ? Action::guard : Action::brace)]
            .held_at = now;
    }
}

void walk_safely(Duelist& bot, const Perception& view, const Hands& hands, Heading wanted) {
    if (finds_way_blocked(view, bot.journey, bot.errand ? wanted : Heading{})) {
        bot.brawl_until = view.seen.tick + brawl;
    }
    const std::optional<Heading> escape = is_in_any(view.room, bot.keep_out, view.self.position)
                                              ? way_out(view, bot.keep_out)
                                              : std::nullopt;
    hands.walk(escape ? *escape : step_round(view, wanted, bot.keep_out));
}

// Picks its errand or its foe, and sets off.
void steer(Duelist& bot, const Perception& view, const Hands& hands) {
    const bool duels = bot.plan == Plan::duel;
    const bool blocked = view.seen.tick < bot.brawl_until && !view.foes.empty();
    bot.steer_at = view.seen.tick + between_steers;
    bot.swamped = foes_within(view, view.self.position, view.tuning.near_range) >= swarm;
    bot.errand = blocked ? std::nullopt : next_errand(view, bot.journey);
    const Figure* target = duels && !blocked ? best_target(bot, view) : handiest_foe(bot, view);
    bot.target = target != nullptr ? target->id : FighterId{};
    Heading wanted;
    if (bot.errand) {
        wanted = way_on(view, bot.journey, *bot.errand);
    } else if (target != nullptr) {
        wanted = duels ? fighting_step(bot, view, *target) : cheap_step(bot, view, *target);
    }
    walk_safely(bot, view, hands, wanted);
}

void try_to_disengage(Duelist& bot, const Perception& view, const Hands& hands) {
    if (view.panel.flee_window_left == Ticks{} && is_free(bot, view) &&
        view.panel.stamina >= view.tuning.disengage_stamina) {
        press(bot, view, hands, Action::disengage);
    }
}

void run_errand(Duelist& bot, const Perception& view, const Hands& hands, const Errand& errand) {
    if (bot.held != Action::none) {
        hands.release(std::exchange(bot.held, Action::none));
    }
    if (within_touch(view, errand)) {
        hands.interact();
        bot.errand.reset();
    } else if (errand.prompt == Prompt::door && !view.foes.empty() &&
               !view.pack.rules.free_leaving &&
               within(view.self.position, errand.position, run_up)) {
        try_to_disengage(bot, view, hands);
    }
}

// A drill's hint tells the player which feat it wants. The counters come of fighting well.
bool drills_disengaging(const Perception& view) {
    const Objective& objective = view.pack.rules.encounters[view.seen.encounter.index()].objective;
    return objective.kind == ObjectiveKind::perform && objective.feat == Feat::disengage;
}

} // namespace

void press(Duelist& bot, const Perception& view, const Hands& hands, Action action,
           FighterId target, Heading aim) {
    hands.press(action, target, aim);
    bot.pressed_at = view.seen.tick;
    bot.buttons[index_of(action)].pressed_at = view.seen.tick;
}

bool cannot_read(const Duelist& bot, const Perception& view, Action action) {
    const Button& button = bot.buttons[index_of(action)];
    const Ticks now = view.seen.tick;
    const bool too_soon = action == Action::guard || action == Action::brace
                              ? now - button.held_at < view.tuning.restance_ticks
                              : now - button.pressed_at < view.tuning.mash_ticks;
    return view.self.states.has(State::off_balance) ||
           (too_soon && bot.read_at <= button.pressed_at);
}

bool is_free(const Duelist& bot, const Perception& view) {
    return view.self.activity == Activity::idle && view.self.buffered == Action::none &&
           view.seen.tick - bot.pressed_at >= between_presses;
}

void play(Duelist& bot, const Perception& view, const Hands& hands) {
    feel(bot, view);
    look(bot.eyes, view, bot.profile, bot.dice);
    bot.threatened_at = bot.eyes.dangers.empty() ? bot.threatened_at : view.seen.tick;
    const bool answering = answer_dangers(bot, view, hands);
    if (view.seen.tick >= bot.steer_at || (bot.eyes.has_news && !bot.swamped) ||
        bot.steer_at - view.seen.tick > between_steers) { // the fight was rewound
        steer(bot, view, hands);
    }
    if (answering) {
        return;
    }
    if (const std::optional<Errand> errand = bot.errand) {
        run_errand(bot, view, hands, *errand);
        return;
    }
    const Figure* target = find_foe(view, bot.target);
    if (target == nullptr) {
        return;
    }
    if (bot.plan != Plan::duel) {
        cheap_attack(bot, view, hands, *target);
    } else if (drills_disengaging(view) && view.self.engagement.has(Engagement::engaged)) {
        try_to_disengage(bot, view, hands);
    } else {
        attack(bot, view, hands, *target);
    }
}

} // namespace riposte::game::bots
