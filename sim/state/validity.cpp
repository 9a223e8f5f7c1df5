// The ranges within which a world is safe to step.
#include "sim/paths.h"
#include "sim/state/snapshot.h"

#include <algorithm>

namespace riposte::sim {
namespace {

constexpr int farthest_millimetres = 1'000'000;
constexpr int latest_tick = 500'000'000;
constexpr int largest_amount = 1'000'000;
constexpr std::size_t longest_list = max_fighters * max_deck_cards;

constexpr bool between(int value, int least, int most) {
    return value >= least && value <= most;
}

// Checks every field by its type, and remembers the first that is wrong.
struct RangeCheck {
    const Rules& rules;
    const char* fault = nullptr;

    void need(bool holds, const char* what) { fault = fault == nullptr && !holds ? what : fault; }
    template <class RowId, class Table> void row(RowId id, const Table& table) {
        need(id.value >= -1 && (!id || id.index() < table.size()),
             "an id names no row of the pack");
    }

    void check(Ticks ticks) {
        need(ticks >= long_ago && ticks <= forever, "a time is out of range");
    }
    void check(Length length) {
        need(between(length.value, -farthest_millimetres, farthest_millimetres),
             "a length is out of range");
    }
    void check(Heading heading) {
        need(distance_squared({}, {{heading.x}, {heading.y}}) <= squared({Heading::unit * 2}),
             "a direction is too long");
    }
    void check(int amount) {
        need(between(amount, -largest_amount, largest_amount * ticks_per_second),
             "a number is out of range");
    }
    void check(EntityId id) { row(id, rules.entities); }
    void check(WeaponId id) { row(id, rules.weapons); }
    void check(ArmorId id) { row(id, rules.armor); }
    void check(ManeuverId id) { row(id, rules.maneuvers); }
    void check(StatusId id) { row(id, rules.statuses); }
    void check(HazardId id) { row(id, rules.hazards); }
    void check(RoomId id) { row(id, rules.rooms); }
    void check(EncounterId id) { row(id, rules.encounters); }
    void check(PlayerId id) {
        need(between(id.value, -1, max_players - 1), "a seat is out of range");
    }
    template <class T> void check(const T& value) {
        if constexpr (Record<T>) {
            value.visit_fields([this](std::string_view /*names*/, const auto&... fields) {
                (this->check(fields), ...);
            });
        } else if constexpr (requires { value.size(); }) {
            need(value.size() <= longest_list, "a list is too long");
            for (const auto& item : value) {
                check(item);
            }
        }
    }
};

void check_activity(RangeCheck& range, const Fighter& fighter, Ticks now) {
    const Doing& doing = fighter.doing;
    const Ticks longest{largest_amount};
    range.need(doing.since.value >= 0 && doing.since <= now && doing.until.value >= 0 &&
                   doing.until <= now + longest,
               "an activity's time is out of range");
    range.need(doing.activity != Activity::windup || doing.action != Action::maneuver ||
                   doing.maneuver,
               "a wind-up has no maneuver");
    range.need(doing.answer == Answer::guard || doing.answer == Answer::brace ||
                   doing.answer == Answer::dash,
               "a blow has no answer");
    const bool leaps = doing.motion == Motion::leap;
    range.need((doing.motion == Motion::none || doing.activity == Activity::windup) &&
                   (leaps || !doing.airborne) &&
                   (!leaps ||
                    contains(Box{{}, range.rules.rooms[fighter.room.index()].size}, doing.landing)),
               "a leap makes no sense");
    range.need(is_fighting(fighter) || (doing.activity == Activity::idle && !doing.maneuver &&
                                        doing.payoff == Payoff::none),
               "a beaten fighter is still acting");
    range.need(fighter.mind.delay.value >= 0 && fighter.mind.delay <= longest,
               "a reaction time is out of range");
    const Timers& timers = fighter.timers;
    range.need(std::max({timers.wounded_at, timers.ally_fell_at, timers.guard_dropped,
                         timers.brace_dropped, timers.off_balance_since}) <= now,
               "a memory lies in the future");
}

void check_statuses(RangeCheck& range, const Fighter& fighter, Ticks now) {
    range.need(fighter.status_count <= max_held_statuses &&
                   between(fighter.base_hp, 1, hp_ceiling) &&
                   between(fighter.shield, 0, hp_ceiling),
               "a fighter's statuses are out of range");
    // The hash stops at the first free clock, so none after it may count.
    range.need(std::ranges::is_partitioned(
                   fighter.clocks,
                   [](const TriggerClock& clock) { return static_cast<bool>(clock.status); }) &&
                   std::ranges::all_of(fighter.clocks,
                                       [](const TriggerClock& clock) {
                                           return clock.status ||
                                                  (clock.count == 0 && clock.ready_at == Ticks{});
                                       }),
               "a trigger's clock makes no sense");
    for (std::size_t at = fighter.status_count; at < max_held_statuses; ++at) {
        range.need(!fighter.statuses[at].status, "a status lies past those that are held");
    }
    for (std::size_t at = 0; at < std::min<std::size_t>(fighter.status_count, max_held_statuses);
         ++at) {
        const HeldStatus& held = fighter.statuses[at];
        range.need(held.status && between(held.stacks, 1, most_stacks) &&
                       between(held.since.value, 0, now.value),
                   "a status makes no sense");
        range.need(std::ranges::count(fighter.statuses, held.status, &HeldStatus::status) == 1,
                   "a status is held twice");
    }
}

void check_fighter(RangeCheck& range, const World& world, const Fighter& fighter) {
    const Rules& rules = range.rules;
    range.need(fighter.entity && fighter.room && fighter.weapon,
               "a fighter has no kind, room or weapon");
    if (range.fault != nullptr) {
        return;
    }
    const Entity& entity = rules.entities[fighter.entity.index()];
    const Stats stats = fighter.stats;
    range.need(fighter.id && fighter.id.slot < world.slots.size() &&
                   find_fighter(world, fighter.id) == &fighter,
               "a handle names the wrong fighter");
    range.need(between(fighter.max_hp, 1, hp_ceiling) && between(fighter.hp, 0, fighter.max_hp),
               "health is out of range");
    range.need((fighter.hp == 0) == (fighter.presence == Presence::down),
               "health and presence disagree");
    range.need(between(fighter.morale, 0, 100) && between(fighter.defeat_losses, 0, 100),
               "morale is out of range");
    range.need(between(fighter.stamina, 0, rules.tuning.stamina_max * ticks_per_second),
               "stamina is out of range");
    range.need(between(stats.attack, 0, max_stat) && between(stats.precision, 0, max_stat) &&
                   between(stats.resolve, 0, max_stat),
               "a stat is out of range");
    range.need(fighter.radius == entity.radius && fighter.phase <= entity.phases.size(),
               "a fighter does not match its kind");
    range.need(std::ranges::max(fighter.meters) < 100, "a meter is out of range");
    check_statuses(range, fighter, world.progress.tick);
    range.need(contains(Box{{}, rules.rooms[fighter.room.index()].size}, fighter.position),
               "a fighter is outside its room");
    check_activity(range, fighter, world.progress.tick);
}

void check_lists(RangeCheck& range, const World& world) {
    const Ticks now = world.progress.tick;
    for (const Projectile& shot : world.projectiles) {
        const Fighter* shooter = find_fighter(world, shot.missile.source);
        range.need(shot.missile.room && shot.missile.speed.value > 0 &&
                       (shooter == nullptr ||
                        (shooter->side == shot.missile.side) != shot.missile.returned),
                   "a projectile makes no sense");
    }
    for (const Burst& burst : world.bursts) {
        const std::vector<Trigger>* triggers =
            burst.status ? &range.rules.statuses[burst.status.index()].triggers : nullptr;
        range.need(burst.room && triggers != nullptr && burst.trigger < triggers->size() &&
                       burst.effect < (*triggers)[burst.trigger].effects.size() &&
                       between(burst.since.value, 0, now.value) && burst.until > burst.since &&
                       between(burst.stacks, 1, most_stacks),
                   "a burst makes no sense");
    }
    for (const Card& card : world.cards) {
        range.need(static_cast<bool>(card.maneuver), "a card is blank");
    }
    for (const Zone& zone : world.zones) {
        range.need(zone.room && (zone.hazard || !zone.blow) && zone.since.value >= 0,
                   "a zone makes no sense");
    }
    for (const Arrival& wave : world.arrivals) {
        range.need(wave.entity && wave.room && between(wave.count, 0, max_fighters),
                   "a wave makes no sense");
    }
    for (const Casualties& lost : world.casualties) {
        range.need(static_cast<bool>(lost.entity), "a count of casualties names nobody");
    }
    range.need(between(world.progress.last_wound_at.value, 0, now.value) &&
                   between(world.progress.clear_since.value, 0, now.value),
               "a memory lies in the future");
}

} // namespace

std::string world_fault(const Rules& rules, const World& world) {
    RangeCheck range{rules};
    range.check(world);
    range.need(world.progress.encounter && between(world.progress.tick.value, 0, latest_tick),
               "the encounter or the tick is out of range");
    range.need(world.rooms.size() == rules.rooms.size(), "it has another pack's rooms");
    range.need(world.fighters.size() <= max_fighters && world.slots.size() <= max_fighters,
               "it has too many fighters");
    for (std::size_t index = 0; index < world.slots.size(); ++index) {
        const std::uint16_t place = world.slots[index].place;
        range.need(place == Slot::vacant ||
                       (place < world.fighters.size() && world.fighters[place].id.slot == index),
                   "a handle names the wrong fighter");
    }
    for (const Fighter& fighter : world.fighters) {
        check_fighter(range, world, fighter);
    }
    if (range.fault == nullptr) {
        check_lists(range, world);
    }
    return range.fault != nullptr ? range.fault : "";
}

} // namespace riposte::sim
