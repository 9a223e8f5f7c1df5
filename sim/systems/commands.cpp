#include "sim/systems/commands.h"

#include "sim/rules/holding.h"
#include "sim/systems/actions.h"
#include "sim/systems/interact.h"
#include "sim/systems/participation.h"
#include "sim/systems/roster.h"
#include "sim/systems/seats.h"
#include "sim/systems/statuses.h"
#include "sim/systems/survey.h"

#include <algorithm>

namespace riposte::sim {
namespace {

Heading at_most_unit(Heading heading) {
    const std::int64_t length = distance_squared({}, {{heading.x}, {heading.y}});
    return length > squared({Heading::unit}) ? normalised(heading) : heading;
}

bool is_action(Action action) {
    return action != Action::none && index_of(action) < count_of<Action>;
}

// The next foe outward from the selected one, and then round to the nearest again.
const Fighter* next_foe(Context& c, const Fighter& fighter) {
    const auto rank = [&](const Fighter& foe) {
        return std::pair{distance_squared(fighter.position, foe.position), foe.id.slot};
    };
    const Fighter* selected = find_foe(c, fighter, fighter.target);
    const Fighter* next = nullptr;
    for (const Fighter& foe : c.world.fighters) {
        if (selected != nullptr && can_target(fighter, foe) && rank(foe) > rank(*selected) &&
            (next == nullptr || rank(foe) < rank(*next))) {
            next = &foe;
        }
    }
    return next != nullptr ? next : nearest_foe(c, fighter, any_distance);
}

// The commands of Sender::player, for a fighter that is standing and that its player controls.

void apply(Context& /*c*/, Fighter& fighter, const command::Move& move) {
    fighter.controls.move = at_most_unit(move.heading);
}

void apply(Context& c, Fighter& fighter, const command::Press& pressed) {
    if (!is_action(pressed.action)) {
        return;
    }
    if (const Fighter* foe = find_foe(c, fighter, pressed.target)) {
        select_target(c, fighter, *foe);
    }
    press(c, fighter, pressed.action, std::min<std::size_t>(pressed.maneuver_slot, maneuver_slots),
          at_most_unit(pressed.aim));
}

void apply(Context& /*c*/, Fighter& fighter, const command::Release& release) {
    Controls& controls = fighter.controls;
    controls.holds_guard = controls.holds_guard && release.action != Action::guard;
    controls.holds_brace = controls.holds_brace && release.action != Action::brace;
}

void apply(Context& c, Fighter& fighter, const command::Select& select) {
    if (const Fighter* foe =
            select.target ? find_foe(c, fighter, select.target) : next_foe(c, fighter)) {
        select_target(c, fighter, *foe);
    }
}

void apply(Context& c, Fighter& fighter, const command::Interact& /*interact*/) {
    interact(c, fighter);
}

void apply(Context& c, Fighter& fighter, const command::Ready& /*ready*/) {
    const bool readies = !fighter.traits.has(Trait::readied);
    if (readies && !fighter.traits.has(Trait::has_reaction)) {
        refuse(c, fighter, Action::none, Refusal::no_reaction);
        return;
    }
    fighter.traits.set(Trait::readied, readies);
    emit(c, cue::Readied{readies ? 1 : 0}, &fighter, nullptr);
}

void apply(Context& c, Fighter& fighter, const command::SetAssist& set) {
    if (index_of(set.assist) < count_of<Assist>) {
        drop_status(c.rules, fighter, status_of(set.assist));
        if (set.amount > 0) {
            hold_status(c.rules, fighter,
                        {status_of(set.assist), std::min(set.amount, most_stacks)}, c.now, forever);
        }
    }
}

// The commands of Sender::host, for a seat that may be empty.

void apply(Context& c, PlayerId player, const command::Join& join) {
    seat_player(c, player, join.entity);
}

void apply(Context& c, PlayerId player, const command::Drop& /*drop*/) {
    if (Fighter* fighter = find_player(c.world, player)) {
        hand_to_ai(c, *fighter);
    }
}

void apply(Context& c, PlayerId player, const command::Quit& /*quit*/) {
    if (Fighter* fighter = find_player(c.world, player)) {
        unseat(c, *fighter);
    }
}

void apply(Context& c, PlayerId player, const command::Spawn& spawn) {
    if (!spawn.entity || spawn.entity.index() >= c.rules.entities.size()) {
        return;
    }
    const Fighter* own = find_player(c.world, player);
    const RoomId room = own != nullptr ? own->room : encounter_of(c.rules, c.world).rooms[0];
    const Side side = spawn.side == Side::party ? Side::party : Side::enemies;
    if (const Fighter* added =
            add_fighter(c.rules, c.world, spawn.entity, side, room, spawn.position)) {
        emit(c, cue::Arrived{}, added, nullptr);
        index_fighters(c);
    }
}

void apply(Context& c, PlayerId /*player*/, const command::Puppet& puppet) {
    Fighter* fighter = find_fighter(c.world, puppet.target);
    if (fighter != nullptr && !fighter->player && index_of(puppet.action) < count_of<Action>) {
        fighter->mind.is_puppet = puppet.on;
        fighter->mind.puppet = puppet.action;
        fighter->mind.think_at = c.now;
    }
}

void apply(Context& c, PlayerId /*player*/, const command::GiveStatus& give) {
    Fighter* fighter = find_fighter(c.world, give.target);
    if (fighter == nullptr || !give.status || give.status.index() >= c.rules.statuses.size()) {
        return;
    }
    if (give.stacks > 0) {
        give_status(c, nullptr, *fighter, {give.status, std::min(give.stacks, most_stacks)});
    } else {
        remove_status(c, *fighter, give.status);
    }
}

void apply(Context& c, PlayerId /*player*/, const command::Perturb& /*perturb*/) {
    const auto spare = std::ranges::find_if(c.world.fighters,
                                            [](const Fighter& fighter) { return fighter.hp > 1; });
    if (spare != c.world.fighters.end()) {
        --spare->hp;
    }
}

template <class Kind> void apply_if_allowed(Context& c, PlayerId player, const Kind& what) {
    // Once there is an outcome, the players may still stroll about.
    if (is_over(c.world) && !Is<Kind, command::Move> && !Is<Kind, command::Perturb>) {
        return;
    }
    if constexpr (Kind::sender == Sender::host) {
        apply(c, player, what);
    } else if (Fighter* fighter = find_player(c.world, player);
               fighter != nullptr && is_fighting(*fighter) && is_played(*fighter)) {
        apply(c, *fighter, what);
    }
}

} // namespace

void apply_commands(Context& c, std::span<const Command> commands) {
    for (const Command& command : commands) {
        std::visit([&](const auto& what) { apply_if_allowed(c, command.player, what); },
                   command.what);
    }
}

} // namespace riposte::sim
