#include "sim/systems/bodies.h"

#include "sim/systems/movement.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// Comrades are many, so how they jostle is worked out this seldom and spread over the ticks
// between.
constexpr int jostle_period_ticks = 7;

// How hard a fighter is to move. A crowd must not carry a player off, nor slide a locked tell.
int footing(const Fighter& fighter) {
    const Activity activity = fighter.doing.activity;
    if (activity == Activity::brace || fighter.states.has(State::pinned) ||
        fighter.flags.has(Capability::cannot_move) ||
        (!fighter.player && activity == Activity::windup)) {
        return 2;
    }
    return fighter.player && !fighter.traits.has(Trait::walking) ? 1 : 0;
}

// Above 0, `a` gives way; below 0, `b` does; at 0 they share it.
int who_gives_way(const Fighter& a, const Fighter& b) {
    const int lean = footing(b) - footing(a);
    const bool both_walk = a.traits.has(Trait::walking) && b.traits.has(Trait::walking);
    // Comrades who shared it would jam at a corner for ever, so initiative gives right of way.
    if (lean == 0 && both_walk && a.side == b.side && !a.player && !b.player) {
        return &a < &b ? -1 : 1;
    }
    return lean;
}

// How far each of two fighters must go to stand `gap` apart.
std::pair<Vec2, Vec2> parting(const Fighter& a, const Fighter& b, Length gap) {
    const Length apart = distance(a.position, b.position);
    const Length overlap = std::min(gap - apart, gap / 2);
    const Vec2 offset = a.position - b.position;
    // Two on the very same spot part along a line that differs from pair to pair.
    const Vec2 whole = apart.value == 0
                           ? heading_at({a.id.slot * 47 + b.id.slot * 101}) * overlap
                           : Vec2{offset.x * overlap.value, offset.y * overlap.value} / apart.value;
    const int lean = who_gives_way(a, b);
    const Vec2 share = lean == 0 ? whole / 2 : (lean > 0 ? whole : Vec2{});
    return {share, share - whole};
}

bool overlap(const Fighter& a, const Fighter& b, Length gap) {
    return distance_squared(a.position, b.position) < squared(gap) && a.room == b.room &&
           is_fighting(b) && !is_travelling(b);
}

// Rules most candidates out one coordinate at a time, which is cheaper than a distance.
bool may_touch(const Fighter& a, const Fighter& b, Length widest_gap) {
    const auto is_near = [widest_gap](Length apart) {
        return static_cast<std::uint32_t>((apart + widest_gap).value) <
               static_cast<std::uint32_t>(widest_gap.value) * 2U;
    };
    return is_near(a.position.x - b.position.x) && is_near(a.position.y - b.position.y);
}

// A player keeps a little clear air from a foe, so that the two can be told apart.
constexpr Length player_berth{250};

void part_from_foes(Context& c, Fighter& fighter) {
    Fighter* fighters = c.world.fighters.data();
    const Crowd& foes = c.scratch.crowds[index_of(opposite(fighter.side))];
    const Length widest_gap = fighter.radius + foes.widest() + player_berth;
    // The search goes wider than that, since the foes have moved since they were indexed.
    foes.for_candidates(
        fighter.position, fighter.radius + widest_body + player_berth, [&](std::size_t place) {
            Fighter& foe = fighters[place];
            if (!may_touch(fighter, foe, widest_gap)) {
                return;
            }
            const Length gap = fighter.radius + foe.radius +
                               (fighter.player || foe.player ? player_berth : Length{});
            if (overlap(fighter, foe, gap)) {
                const auto [own, other] = parting(fighter, foe, gap);
                displace(c, fighter, own);
                displace(c, foe, other);
            }
        });
}

// The AI's comrades also keep elbow room, or their figures would hide one another.
Length comrades_gap(const Fighter& a, const Fighter& b) {
    const Length bodies = a.radius + b.radius;
    return a.player || b.player ? bodies : bodies * 4 / 3;
}

void jostle_comrades(Context& c, Fighter& fighter) {
    Fighter* fighters = c.world.fighters.data();
    // The wider body of a pair deals with it, so nobody looks farther than its own width.
    const Length widest_gap = comrades_gap(fighter, fighter);
    c.scratch.crowds[index_of(fighter.side)].for_candidates(
        fighter.position, widest_gap, [&](std::size_t place) {
            Fighter& other = fighters[place];
            if (!may_touch(fighter, other, widest_gap)) {
                return;
            }
            const bool leads = other.radius < fighter.radius ||
                               (other.radius == fighter.radius && &other > &fighter);
            if (leads && overlap(fighter, other, comrades_gap(fighter, other))) {
                const auto [own, theirs] = parting(fighter, other, comrades_gap(fighter, other));
                fighter.jostle += own;
                other.jostle += theirs;
            }
        });
}

// A foe just above or below a player would hide them, or be hidden. Whatever it is about, it edges
// aside unless it is planted.
void make_way_for(Context& c, const Fighter& player) {
    constexpr Length across{1000};
    constexpr Length deep{1800};
    const Side side = opposite(player.side);
    if (present(c, player.room, side) > static_cast<int>(Crowd::few)) {
        return;
    }
    for_each_near(c, player.room, side, player.position, across + deep, [&](Fighter& foe) {
        const Vec2 offset = foe.position - player.position;
        if (contains({{-across, -deep}, {across, deep}}, offset) && !is_travelling(foe) &&
            !is_rooted(c.rules, foe) && foe.doing.activity != Activity::windup &&
            !foe.mind.is_puppet) {
            foe.jostle.x += ((offset.x.value < 0 ? -across : across) * 5 / 4 - offset.x) / 2;
        }
    });
}

void plan_jostling(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        fighter.jostle = {};
    }
    for (Fighter& fighter : c.world.fighters) {
        if (is_fighting(fighter) && !is_travelling(fighter)) {
            jostle_comrades(c, fighter);
        }
    }
    for (const Fighter* player : c.scratch.players) {
        if (is_fighting(*player) && !is_travelling(*player)) {
            make_way_for(c, *player);
        }
    }
    for (Fighter& fighter : c.world.fighters) {
        const Vec2 most{fighter.radius * 2, fighter.radius * 2};
        fighter.jostle = clamped(fighter.jostle, {Vec2{} - most, most}) / jostle_period_ticks;
    }
}

} // namespace

[[gnu::flatten]] void keep_bodies_apart(Context& c) {
    for (const std::uint16_t place : smaller_side(c).places()) {
        Fighter& fighter = c.world.fighters[place];
        if (is_fighting(fighter) && !is_travelling(fighter)) {
            part_from_foes(c, fighter);
        }
    }
    if (c.now.value % jostle_period_ticks == 0) {
        plan_jostling(c);
    }
}

} // namespace riposte::sim
