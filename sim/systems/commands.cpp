#include "sim/systems/commands.h"

#include "sim/systems/actions.h"
#include "sim/systems/interact.h"
#include "sim/systems/participation.h"
#include "sim/systems/roster.h"
#include "sim/systems/seats.h"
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

void select_foe(Context& c, Fighter& fighter, const Command& command) {
    const bool cycles = command.kind == CommandKind::select && !command.target;
    if (const Fighter* foe = cycles ? next_foe(c, fighter) : find_foe(c, fighter, command.target)) {
        select_target(c, fighter, *foe);
    }
}

void toggle_readied(Context& c, Fighter& fighter) {
    const bool readies = !fighter.traits.has(Trait::readied);
    if (readies && !fighter.traits.has(Trait::has_reaction)) {
        refuse(c, fighter, Action::none, Refusal::no_reaction);
        return;
    }
    fighter.traits.set(Trait::readied, readies);
    emit(c, CueKind::readied, &fighter, nullptr, {.amount = readies ? 1 : 0});
}

void set_assist(Fighter& fighter, const Command& command) {
    if (command.index == detail_of(Assist::wider_reads)) {
        fighter.read_assist_ticks =
            static_cast<std::uint8_t>(std::clamp(command.value, 0, max_read_assist_ticks));
    } else if (command.index == detail_of(Assist::less_damage)) {
        fighter.damage_assist_percent =
            static_cast<std::uint8_t>(std::clamp(command.value, 0, max_damage_assist_percent));
    }
}

void control(Context& c, Fighter& fighter, const Command& command) {
    Controls& controls = fighter.controls;
    switch (command.kind) {
    case CommandKind::move:
        controls.move = at_most_unit(command.heading);
        break;
    case CommandKind::press:
        if (is_action(command.action)) {
            select_foe(c, fighter, command);
            press(c, fighter, command.action,
                  std::min(static_cast<std::size_t>(command.value), maneuver_slots),
                  at_most_unit(command.heading));
        }
        break;
    case CommandKind::release:
        controls.holds_guard = controls.holds_guard && command.action != Action::guard;
        controls.holds_brace = controls.holds_brace && command.action != Action::brace;
        break;
    case CommandKind::select:
        select_foe(c, fighter, command);
        break;
    case CommandKind::interact:
        interact(c, fighter);
        break;
    case CommandKind::ready:
        toggle_readied(c, fighter);
        break;
    case CommandKind::assist:
        set_assist(fighter, command);
        break;
    default: // apply_command sends no other kind here
        break;
    }
}

void spawn(Context& c, const Command& command) {
    if (!command.entity || command.entity.index() >= c.rules.entities.size()) {
        return;
    }
    const Fighter* player = find_player(c.world, command.player);
    const RoomId room = player != nullptr ? player->room : encounter_of(c.rules, c.world).rooms[0];
    const Side side = command.index == detail_of(Side::party) ? Side::party : Side::enemies;
    if (const Fighter* added =
            add_fighter(c.rules, c.world, command.entity, side, room, command.position)) {
        emit(c, CueKind::arrived, added, nullptr);
        index_fighters(c);
    }
}

void make_puppet(Context& c, const Command& command) {
    Fighter* fighter = find_fighter(c.world, command.target);
    if (fighter != nullptr && !fighter->player && index_of(command.action) < count_of<Action>) {
        fighter->mind.is_puppet = command.value != 0;
        fighter->mind.puppet = command.action;
        fighter->mind.think_at = c.now;
    }
}

void perturb(World& world) {
    const auto spare =
        std::ranges::find_if(world.fighters, [](const Fighter& fighter) { return fighter.hp > 1; });
    if (spare != world.fighters.end()) {
        --spare->hp;
    }
}

void apply_command(Context& c, const Command& command) {
    // Once there is an outcome, the players may still stroll about.
    if (is_over(c.world) && command.kind != CommandKind::move &&
        command.kind != CommandKind::perturb) {
        return;
    }
    Fighter* fighter = find_player(c.world, command.player);
    switch (command.kind) {
    case CommandKind::move:
    case CommandKind::press:
    case CommandKind::release:
    case CommandKind::select:
    case CommandKind::interact:
    case CommandKind::ready:
    case CommandKind::assist:
        if (fighter != nullptr && is_fighting(*fighter) && is_played(*fighter)) {
            control(c, *fighter, command);
        }
        break;
    case CommandKind::join:
        seat_player(c, command.player, command.entity);
        break;
    case CommandKind::drop:
        if (fighter != nullptr) {
            cover_for(c, *fighter);
        }
        break;
    case CommandKind::quit:
        if (fighter != nullptr) {
            unseat(c, *fighter);
        }
        break;
    case CommandKind::spawn:
        spawn(c, command);
        break;
    case CommandKind::puppet:
        make_puppet(c, command);
        break;
    case CommandKind::perturb:
        perturb(c.world);
        break;
    }
}

} // namespace

void apply_commands(Context& c, std::span<const Command> commands) {
    for (const Command& command : commands) {
        apply_command(c, command);
    }
}

} // namespace riposte::sim
