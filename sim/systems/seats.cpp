#include "sim/systems/seats.h"

#include "sim/paths.h"
#include "sim/systems/participation.h"
#include "sim/systems/roster.h"
#include "sim/systems/survey.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// The spot nearest the party that is beyond every foe's near band, or else the farthest from them.
Vec2 watching_spot(const Context& c, RoomId room_id, Vec2 party) {
    constexpr int columns = 12;
    constexpr int rows = 6;
    const Room& room = c.rules.rooms[room_id.index()];
    Vec2 best = party;
    std::pair<std::int64_t, std::int64_t> best_rank{-1, 0};
    for (int cell = 0; cell < columns * rows; ++cell) {
        const Vec2 spot{room.size.x * (2 * (cell % columns) + 1) / (2 * columns),
                        room.size.y * (2 * (cell / columns) + 1) / (2 * rows)};
        std::int64_t clearance = squared(c.tuning.near_range + wall_clearance);
        for (const Fighter& other : c.world.fighters) {
            if (other.side == Side::enemies && other.room == room_id && is_fighting(other)) {
                clearance = std::min(clearance, distance_squared(spot, other.position));
            }
        }
        const std::pair rank{clearance, -distance_squared(spot, party)};
        if (rank > best_rank && on_floor(room, spot) &&
            is_reachable(c.rules, room_id, party, spot)) {
            best_rank = rank;
            best = spot;
        }
    }
    return best;
}

void walk_in(Context& c, PlayerId player, EntityId entity) {
    const Encounter& encounter = encounter_of(c.rules, c.world);
    const auto host = std::ranges::find_if(
        c.scratch.players, [](const Fighter* other) { return is_fighting(*other); });
    if (host == c.scratch.players.end()) {
        return;
    }
    const RoomId room = (*host)->room;
    const Vec2 spot = watching_spot(c, room, (*host)->position);
    const bool known = entity && entity.index() < c.rules.entities.size();
    if (Fighter* newcomer =
            add_fighter(c.rules, c.world, known ? entity : encounter.party[0].entity, Side::party,
                        room, spot)) {
        newcomer->player = player;
        newcomer->mind.is_puppet = false;
        newcomer->participation = Participation::observing;
        newcomer->traits.set(Trait::has_fought, false);
        emit(c, cue::Arrived{}, newcomer, nullptr);
        index_fighters(c);
    }
}

} // namespace

void seat_player(Context& c, PlayerId player, EntityId entity) {
    if (!player || player.index() >= max_players) {
        return;
    }
    Fighter* own = find_player(c.world, player);
    if (own == nullptr) {
        walk_in(c, player, entity);
    } else if (own->traits.has(Trait::away)) {
        own->traits.set(Trait::away, false);
        own->controls = {};
        emit(c, cue::PlayerBack{}, own, nullptr);
    }
}

void hand_to_ai(Context& c, Fighter& fighter) {
    if (fighter.traits.has(Trait::away)) {
        return;
    }
    fighter.traits.set(Trait::away);
    fighter.controls = {};
    fighter.mind.think_at = c.now;
    stop_autoattack(c, fighter);
    emit(c, cue::PlayerAway{}, &fighter, nullptr);
}

void unseat(Context& c, Fighter& fighter) {
    if (is_fighting(fighter)) {
        emit(c, cue::Left{}, &fighter, nullptr);
        retire(c, fighter, Presence::gone);
    }
    fighter.player = {};
    fighter.traits.set(Trait::summoned); // so that it is cleared away, and takes no share
    index_fighters(c);
}

} // namespace riposte::sim
