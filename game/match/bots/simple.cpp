#include "game/match/bots/simple.h"

#include "sim/math/random.h"

#include <array>
#include <utility>

namespace riposte::game::bots {

using namespace sim;

namespace {

struct Pause {
    Ticks least;
    Ticks spread;
};

constexpr Pause flailer_turns{{10}, {30}};
constexpr Pause flailer_presses{{8}, {24}};
constexpr Pause frantic_presses{{6}, {8}};
constexpr int key_directions = 8;

void move_on(const Perception& view, const Hands& hands, Journey& journey) {
    const std::optional<Errand> errand = next_errand(view, journey);
    hands.walk(errand ? way_on(view, journey, *errand) : Heading{});
    finds_way_blocked(view, journey, hands.stick);
    if (errand && within_touch(view, *errand)) {
        hands.interact();
    }
}

// SplitMix64, which gives the same numbers on every compiler.
int draw_below(std::uint64_t& dice, int bound) {
    constexpr std::uint64_t splitmix_step = 0x9E3779B97F4A7C15U;
    const std::uint64_t bits = scramble(std::exchange(dice, dice + splitmix_step));
    return static_cast<int>(bits % static_cast<std::uint64_t>(bound));
}

Ticks draw_pause(std::uint64_t& dice, Pause pause) {
    return pause.least + Ticks{draw_below(dice, pause.spread.value)};
}

bool is_withheld(Techniques without, Action action, const Figure& foe) {
    switch (action) {
    case Action::guard:
        return without.has(Technique::guard);
    case Action::brace:
        return without.has(Technique::brace);
    case Action::reposition:
        return without.has(Technique::outflank) && foe.activity == Activity::guard;
    case Action::attack:
        return without.has(Technique::strike_brace) && foe.activity == Activity::brace;
    default:
        return without.has(Technique::maneuvers) && action == Action::maneuver;
    }
}

void press_anything(Flailer& bot, const Figure& foe, const Hands& hands) {
    using enum Action;
    // Attack is the button that a masher favours.
    constexpr std::array buttons{attack,     attack,   attack,   attack,   attack,
                                 guard,      guard,    brace,    brace,    reposition,
                                 reposition, maneuver, maneuver, disengage};
    if (bot.held != none) {
        hands.release(bot.held);
    }
    const Action action =
        buttons[static_cast<std::size_t>(draw_below(bot.dice, static_cast<int>(buttons.size())))];
    if (is_withheld(bot.without, action, foe) || (bot.frantic && action == disengage)) {
        bot.held = none;
        return;
    }
    bot.held = action == guard || action == brace ? action : none;
    if (action == maneuver) {
        hands.use_maneuver(static_cast<std::size_t>(draw_below(bot.dice, maneuver_slots)), foe.id);
    } else {
        hands.press(action, foe.id);
    }
}

} // namespace

void play(Autoattacker& bot, const Perception& view, const Hands& hands) {
    const Figure* nearest = nearest_foe(view);
    if (nearest == nullptr) {
        move_on(view, hands, bot.journey);
        return;
    }
    const Figure* target = find_foe(view, view.self.target);
    if (target == nullptr || !can_strike(view, *target, weapon_reach(view))) {
        target = nearest;
    }
    hands.walk(way_into_reach(view, *target));
    if (target->id != view.self.target) {
        hands.select(target->id);
    }
    if (view.panel.autoattack == Autoattack::stopped && view.self.buffered == Action::none &&
        can_strike(view, *target, weapon_reach(view))) {
        hands.press(Action::attack, target->id);
    }
}

void play(Flailer& bot, const Perception& view, const Hands& hands) {
    const Figure* foe = nearest_foe(view);
    if (foe == nullptr) {
        move_on(view, hands, bot.journey);
        if (hands.stick && bot.held != Action::none) {
            hands.release(bot.held); // a held brace would root it to the spot
            bot.held = Action::none;
        }
        return;
    }
    const Ticks now = view.seen.tick;
    if (bot.frantic) {
        hands.walk(way_into_reach(view, *foe));
    } else if (now >= bot.turn_at) {
        bot.turn_at = now + draw_pause(bot.dice, flailer_turns);
        const bool wanders = draw_below(bot.dice, 2) == 0;
        hands.walk(wanders
                       ? heading_at({360 / key_directions * draw_below(bot.dice, key_directions)})
                       : way_into_reach(view, *foe));
    }
    if (now >= bot.press_at) {
        bot.press_at = now + draw_pause(bot.dice, bot.frantic ? frantic_presses : flailer_presses);
        press_anything(bot, *foe, hands);
    }
}

} // namespace riposte::game::bots
