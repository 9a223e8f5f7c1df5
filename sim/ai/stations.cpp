#include "sim/ai/stations.h"

#include "sim/ai/steering.h"
#include "sim/paths.h"

#include <algorithm>
#include <array>

namespace riposte::sim {
namespace {

// Clockwise from the player's right. The first two are at arm's length, and the rest wait farther
// out.
constexpr std::array station_angles{0, 180, 30, 210, -30, 150, 54, 234, -54, 126};
constexpr std::size_t front_stations = 2;
constexpr Length leeway{450}; // this near its spot, it does not shuffle

Length striking_gap(const Fighter& fighter, const Fighter& player, Length reach) {
    return std::max(fighter.radius + player.radius + wall_clearance,
                    (reach + player.radius) * 17 / 20);
}

Length gap_at(const Context& c, const Fighter& fighter, const Fighter& player, Length reach,
              bool steps_in) {
    const Length striking = striking_gap(fighter, player, reach);
    return steps_in ? striking : std::max(c.tuning.station_distance, striking + fighter.radius * 3);
}

Vec2 spot_at(const Context& c, const Fighter& player, std::size_t station, Length gap) {
    return slide(room_of(c.rules, player), player.position,
                 heading_at({station_angles[station]}) * gap);
}

bool is_usable(const Context& c, const Fighter& fighter, const Fighter& player, Vec2 spot) {
    const Length across = spot.x - player.position.x;
    return std::max(across, -across) >= fighter.radius + player.radius + wall_clearance / 2 &&
           can_walk(room_of(c.rules, player), player.position, spot);
}

std::uint8_t choose_station(const Context& c, const Fighter& fighter, const Fighter& player,
                            Length reach) {
    std::array<bool, station_angles.size()> taken{};
    for (const std::uint16_t place : c.scratch.crowds[index_of(fighter.side)].places()) {
        const Fighter& comrade = c.world.fighters[place];
        if (&comrade != &fighter && comrade.target == player.id &&
            comrade.mind.station < taken.size() && is_fighting(comrade) &&
            within(comrade.position, player.position, c.tuning.near_range)) {
            taken[comrade.mind.station] = true;
        }
    }
    std::uint8_t best = no_station;
    Length least = any_distance;
    for (std::size_t station = 0; station < station_angles.size(); ++station) {
        const bool is_front = station < front_stations;
        // Any place in front is better than any behind, and the one that it has is better than
        // another.
        const Length handicap = (is_front ? Length{} : c.tuning.near_range) -
                                (station == fighter.mind.station ? leeway * 2 : Length{});
        if (taken[station] || handicap >= least) {
            continue;
        }
        const Vec2 spot = spot_at(c, player, station, gap_at(c, fighter, player, reach, is_front));
        const Length cost = distance(fighter.position, spot) + handicap;
        if (cost < least && is_usable(c, fighter, player, spot)) {
            least = cost;
            best = static_cast<std::uint8_t>(station);
        }
    }
    return best;
}

// Round the player rather than past it, when the spot is on another side.
void walk_round(Context& c, Fighter& fighter, const Fighter& player, Vec2 spot) {
    const Heading bearing = heading_to(player.position, fighter.position);
    const Vec2 offset = spot - player.position;
    const Length wide = fighter.radius + player.radius + c.tuning.melee_reach;
    if (!within_angle(bearing, offset, {55}) &&
        within(fighter.position, player.position, wide * 2)) {
        const Degrees turn{along(offset, quarter_turn(bearing)).value >= 0 ? 45 : -45};
        const Length radius = std::max(wide, distance(fighter.position, player.position) * 9 / 10);
        const Vec2 round = player.position + turned(bearing, turn) * radius;
        const Room& room = room_of(c.rules, fighter);
        spot = on_floor(room, round) && can_walk(room, fighter.position, round) ? round : spot;
    }
    walk_to(c, fighter, spot);
}

// Too many for stations: each has a bearing of its own, so that together they surround.
void close_round_player(Context& c, Fighter& fighter, const Fighter& player, Length reach) {
    constexpr int golden_angle = 137;
    const Vec2 spot = player.position + heading_at({fighter.id.slot * golden_angle % 360}) *
                                            striking_gap(fighter, player, reach);
    const bool is_open = on_floor(room_of(c.rules, player), spot) &&
                         can_walk(room_of(c.rules, player), player.position, spot);
    if (is_open && !in_reach(c.rules, fighter, player, reach)) {
        walk_round(c, fighter, player, spot);
    } else {
        approach(c, fighter, player, reach);
    }
}

// Anywhere near enough on its own side will do, or every step of the player's would start a dance.
bool is_in_place(const Fighter& fighter, const Fighter& player, Vec2 spot, Length reach,
                 bool steps_in) {
    const Heading bearing = heading_to(player.position, spot);
    const Vec2 offset = fighter.position - player.position;
    const Length aside = along(offset, quarter_turn(bearing));
    const Length out = along(offset, bearing);
    const Length gap = distance(player.position, spot);
    const Length nearest =
        steps_in
            ? std::min(gap, fighter.radius + player.radius + wall_clearance * 3 / 2) - leeway / 3
            : gap - leeway;
    return std::max(aside, -aside) <= leeway && out >= nearest && out <= gap + leeway &&
           (!steps_in || within(fighter.position, player.position,
                                std::max(gap + leeway / 9, reach + player.radius)));
}

} // namespace

bool keep_station(Context& c, Fighter& fighter, const Fighter& player, Length reach,
                  bool has_turn) {
    Mind& mind = fighter.mind;
    const bool is_crowd = present(c, fighter.room, fighter.side) > static_cast<int>(Crowd::few);
    if (c.now < mind.steer_at) {
        return is_crowd || mind.station != no_station;
    }
    if (is_crowd) {
        mind.station = no_station;
        close_round_player(c, fighter, player, reach);
        return true;
    }
    mind.station = choose_station(c, fighter, player, reach);
    if (mind.station == no_station) {
        return false;
    }
    const bool steps_in = has_turn || mind.station < front_stations;
    const Vec2 spot = spot_at(c, player, mind.station, gap_at(c, fighter, player, reach, steps_in));
    if (is_in_place(fighter, player, spot, reach, steps_in)) {
        halt(fighter);
        mind.steer_at = c.now + steer_period;
    } else {
        walk_round(c, fighter, player, spot);
    }
    if (fighter.doing.activity == Activity::idle &&
        within(fighter.position, player.position, c.tuning.near_range)) {
        fighter.facing = heading_to(fighter.position, player.position, fighter.facing);
    }
    return true;
}

} // namespace riposte::sim
