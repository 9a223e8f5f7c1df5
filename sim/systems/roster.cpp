#include "sim/systems/roster.h"

#include "sim/math/random.h"
#include "sim/paths.h"
#include "sim/rules/holding.h"
#include "sim/systems/deck.h"

#include <algorithm>
#include <utility>

namespace riposte::sim {
namespace {

// A blow's id is its source's slot under a count, so one fighter's blows renumber nobody else's.
constexpr unsigned slot_bits = 12;
constexpr std::uint32_t hazard_slot = (1U << slot_bits) - 1;

FighterId claim_slot(World& world) {
    auto slot = std::ranges::find(world.slots, Slot::vacant, &Slot::place);
    if (slot == world.slots.end()) {
        slot = world.slots.emplace(slot);
    }
    slot->generation = static_cast<std::uint16_t>(std::max(1, (slot->generation + 1) & 0xFFFF));
    slot->place = static_cast<std::uint16_t>(world.fighters.size());
    return {static_cast<std::uint16_t>(slot - world.slots.begin()), slot->generation};
}

void start_mind(const Rules& rules, const World& world, Fighter& fighter) {
    const Tuning& tuning = rules.tuning;
    const Ticks now = world.progress.tick;
    const Ticks delay{draw(world.progress.seed, key_for(Purpose::delay, fighter.id, now),
                           tuning.reaction_min_ticks.value, tuning.reaction_max_ticks.value)};
    const std::optional<Action> puppet = entity_of(rules, fighter).puppet;
    fighter.mind.delay = delay + role_of(rules, fighter).extra_delay;
    fighter.mind.think_at = now + tuning.opening_ticks + delay - tuning.reaction_min_ticks;
    fighter.mind.is_puppet = puppet.has_value();
    fighter.mind.puppet = puppet.value_or(Action::none);
}

Vec2 muster_point(const Room& room, Side side) {
    return {room.size.x * (side == Side::party ? 3 : 7) / 10, room.size.y / 2};
}

// A point that the whole wave must be able to walk to. Unless the pack placed the wave, that is
// where the party stands in its room, or where the party will come in.
Vec2 anchor_of(const Rules& rules, const World& world, const Arrival& wave, Vec2 middle) {
    const Fighter* leader = nullptr;
    const auto rank = [&](const Fighter& member) {
        return std::pair{member.room == wave.room, static_cast<bool>(member.player)};
    };
    for (const Fighter& member : world.fighters) {
        if (member.side == Side::party && is_fighting(member) &&
            (leader == nullptr || rank(member) > rank(*leader))) {
            leader = &member;
        }
    }
    if (wave.placed || leader == nullptr) {
        return middle;
    }
    if (leader->room == wave.room) {
        return leader->position;
    }
    const Door* back = door_toward(rules, encounter_of(rules, world), wave.room, leader->room);
    return arrival_spot(rules, wave.room, back != nullptr ? back->to : leader->room);
}

bool is_free(const Rules& rules, const World& world, const Arrival& wave, Vec2 spot) {
    const Length radius = rules.entities[wave.entity.index()].radius;
    // Those whom the pack did not place keep well out of their foes' reach.
    const Length berth = wave.placed ? Length{} : rules.tuning.near_range / 2;
    return on_floor(rules.rooms[wave.room.index()], spot) &&
           std::ranges::none_of(world.fighters, [&](const Fighter& other) {
               const Length apart =
                   radius + other.radius + (other.side == wave.side ? Length{} : berth);
               return within(spot, other.position, apart) && other.room == wave.room &&
                      is_fighting(other);
           });
}

// The offsets of the square ring `ring` steps from a centre, the middle column first.
std::vector<Vec2> ring_offsets(int ring, Length spacing) {
    std::vector<Vec2> offsets;
    for (int y = -ring; y <= ring; ++y) {
        const int stride = y == -ring || y == ring ? 1 : 2 * ring;
        for (int x = -ring; x <= ring; x += stride) {
            // Alternate rows are shifted, so that figures do not hide one another.
            offsets.push_back({spacing * x + (y % 2 == 0 ? Length{} : spacing / 2), spacing * y});
        }
    }
    std::ranges::stable_sort(offsets, {}, [](Vec2 offset) { return squared(offset.x); });
    return offsets;
}

void count_toll(World& world, const Fighter& fighter) {
    auto lost = std::ranges::find(world.casualties, fighter.entity, &Casualties::entity);
    if (lost == world.casualties.end()) {
        lost = world.casualties.insert(lost, {fighter.entity});
    }
    ++(fighter.presence == Presence::down ? lost->killed : lost->driven_off);
}

// An empty field brings the next wave forward, so that nobody stands about waiting.
void hurry_next_wave(Context& c) {
    if (!c.scratch.crowds[index_of(Side::enemies)].places().empty()) {
        return;
    }
    Ticks soonest = forever;
    for (const Arrival& wave : c.world.arrivals) {
        soonest = wave.side == Side::enemies ? std::min(soonest, wave.at) : soonest;
    }
    for (Arrival& wave : c.world.arrivals) {
        wave.at = wave.at == soonest ? std::min(wave.at, c.now + c.tuning.beat_ticks) : wave.at;
    }
}

} // namespace

Fighter* add_fighter(const Rules& rules, World& world, EntityId entity, Side side, RoomId room,
                     Vec2 position) {
    if (world.fighters.size() >= max_fighters) {
        return nullptr;
    }
    const Entity& kind = rules.entities[entity.index()];
    Fighter fighter{.traits = Flags<Trait>::of(Trait::has_reaction, Trait::has_fought),
                    .id = claim_slot(world),
                    .position = nearest_floor(rules.rooms[room.index()], position),
                    .facing = side == Side::party ? east : -east,
                    .radius = kind.radius,
                    .nearest_ally = {no_limit},
                    .hp = kind.hp,
                    .max_hp = kind.hp,
                    .stamina = rules.tuning.stamina_max * ticks_per_second,
                    .morale = kind.morale.value_or(rules.tuning.morale_start),
                    .stats = kind.stats,
                    .dodging = kind.dodging,
                    .entity = entity,
                    .room = room,
                    .weapon = kind.weapon,
                    .armor = kind.armor,
                    .side = side};
    fighter.doing.since = world.progress.tick;
    fighter.meters.fill(static_cast<std::uint8_t>(rules.tuning.meter_start));
    for (std::size_t slot = 0; slot < kind.resources.size(); ++slot) {
        const Resource& resource = rules.resources[kind.resources[slot].index()];
        fighter.resources[slot] = std::clamp(resource.start, 0, resource.max);
    }
    set_maneuvers(fighter, kind.maneuvers);
    if (!kind.deck.empty()) {
        deal_deck(world, fighter, kind.deck);
    }
    const Encounter& encounter = encounter_of(rules, world);
    start_with_own_statuses(rules, fighter, world.progress.tick);
    start_with(rules, fighter, encounter.statuses, world.progress.tick);
    start_with(rules, fighter,
               side == Side::party ? encounter.party_statuses : encounter.enemy_statuses,
               world.progress.tick);
    start_mind(rules, world, fighter);
    return &world.fighters.emplace_back(fighter);
}

void add_wave(const Rules& rules, World& world, const Arrival& wave) {
    const Room& room = rules.rooms[wave.room.index()];
    const Vec2 middle = wave.placed ? wave.position : muster_point(room, wave.side);
    const Vec2 anchor = anchor_of(rules, world, wave, middle);
    const auto is_joined = [&](Vec2 spot) { return is_reachable(rules, wave.room, anchor, spot); };
    const Length body = rules.entities[wave.entity.index()].radius * 2;
    const Length spacing = body + (wave.count > 20 ? Length{300} : Length{1000});
    const int last_ring = std::max(room.size.x, room.size.y).value / spacing.value + 1;
    int left = std::min(wave.count, static_cast<int>(max_fighters - world.fighters.size()));
    const auto add_at = [&](Vec2 spot) {
        --left;
        Fighter* fighter = add_fighter(rules, world, wave.entity, wave.side, wave.room, spot);
        fighter->morale = std::clamp(fighter->morale + wave.morale_shift, 0, 100);
        fighter->traits.set(Trait::summoned, wave.summoned);
        start_with(rules, *fighter, wave.statuses, world.progress.tick);
    };
    for (int ring = 0; ring <= last_ring && left > 0; ++ring) {
        for (const Vec2 offset : ring_offsets(ring, spacing)) {
            if (left > 0 && is_free(rules, world, wave, middle + offset) &&
                is_joined(middle + offset)) {
                add_at(middle + offset);
            }
        }
    }
    while (left > 0) { // the room is packed: they shoulder their way apart
        add_at(is_joined(middle) ? middle : anchor);
    }
}

void set_maneuvers(Fighter& fighter, const std::vector<ManeuverId>& maneuvers) {
    fighter.maneuvers = {};
    std::copy_n(maneuvers.begin(), std::min(maneuvers.size(), maneuver_slots),
                fighter.maneuvers.begin());
}

void index_places(World& world) {
    for (std::size_t place = 0; place < world.fighters.size(); ++place) {
        world.slots[world.fighters[place].id.slot].place = static_cast<std::uint16_t>(place);
    }
}

BlowId new_blow(World& world, const Fighter& source) {
    return {(++world.slots[source.id.slot].blows << slot_bits) | source.id.slot};
}

BlowId new_hazard_blow(World& world) {
    return {(++world.progress.hazard_blows << slot_bits) | hazard_slot};
}

void retire(Context& c, Fighter& fighter, Presence presence) {
    c.scratch.present[fighter.room.index()][index_of(fighter.side)] -= can_be_hurt(fighter) ? 1 : 0;
    fighter.presence = presence;
    fighter.position = fighter.doing.airborne ? fighter.doing.landing : fighter.position;
    fighter.next_step = {};
    fighter.timers.broken_until = {};
    fighter.timers.state_until = {};
    fighter.timers.shoved_until = {};
    fighter.traits.set(Trait::gathered, false);
    fighter.traits.set(Trait::finished, false);
    // What lasts for good is kept, in case it is revived.
    for (std::size_t at = fighter.status_count; at-- > 0;) {
        if (fighter.statuses[at].until != forever) {
            drop_status(c.rules, fighter, fighter.statuses[at].status);
        }
    }
    fighter.doing = {.since = c.now};
    fighter.controls = {};
    fighter.states = {};
    fighter.engagement = {};
    fighter.autoattack = Autoattack::stopped;
    fighter.traits.set(Trait::walking, false);
    if (fighter.side == Side::enemies && !fighter.traits.has(Trait::summoned)) {
        count_toll(c.world, fighter);
    }
}

void bring_back(Context& c, Fighter& fighter) {
    const auto lost = std::ranges::find(c.world.casualties, fighter.entity, &Casualties::entity);
    if (fighter.side == Side::enemies && !fighter.traits.has(Trait::summoned) &&
        lost != c.world.casualties.end() && lost->killed > 0) {
        --lost->killed;
    }
    fighter.presence = Presence::fighting;
    fighter.doing = {.since = c.now};
    fighter.mind.think_at = c.now + c.tuning.opening_ticks;
    c.scratch.present[fighter.room.index()][index_of(fighter.side)] += can_be_hurt(fighter) ? 1 : 0;
}

void bring_arrivals(Context& c) {
    if (c.world.arrivals.empty()) {
        return;
    }
    hurry_next_wave(c);
    const std::size_t before = c.world.fighters.size();
    for (const Arrival& wave : c.world.arrivals) {
        if (wave.at <= c.now) {
            add_wave(c.rules, c.world, wave);
        }
    }
    std::erase_if(c.world.arrivals, [&](const Arrival& wave) { return wave.at <= c.now; });
    for (std::size_t place = before; place < c.world.fighters.size(); ++place) {
        emit(c, cue::Arrived{}, &c.world.fighters[place], nullptr);
    }
}

void clear_the_beaten(Context& c) {
    // The party's own stay for their share of the experience, and a shooter until its shot lands.
    const auto is_cleared = [&c](const Fighter& fighter) {
        return !is_fighting(fighter) &&
               (fighter.side == Side::enemies || fighter.traits.has(Trait::summoned)) &&
               c.now - fighter.doing.since >= c.tuning.fallen_ticks &&
               std::ranges::none_of(
                   c.world.projectiles,
                   [&](const Projectile& shot) { return shot.missile.source == fighter.id; }) &&
               std::ranges::none_of(c.world.bursts,
                                    [&](const Burst& burst) { return burst.bearer == fighter.id; });
    };
    if (std::ranges::none_of(c.world.fighters, is_cleared)) {
        return;
    }
    for (Slot& slot : c.world.slots) {
        slot.place = Slot::vacant;
    }
    std::erase_if(c.world.fighters, is_cleared);
    index_places(c.world);
    std::erase_if(c.world.cards,
                  [&c](const Card& card) { return find_fighter(c.world, card.owner) == nullptr; });
}

} // namespace riposte::sim
