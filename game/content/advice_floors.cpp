// Warnings of foes, rooms, doors and fixtures that obstacles keep out of reach.
#include "game/content/adviser.h"
#include "game/content/cast.h"
#include "sim/paths.h"
#include "sim/rules/lookup.h"
#include "sim/start.h"
#include "sim/systems/maneuvers.h"
#include "support/lists.h"
#include "support/spelling.h"

namespace riposte::game::content {
namespace {

using sim::Length;
using sim::Vec2;

constexpr Length out_of_sight{1'000'000'000};

// A part of one room in which every point can be walked to from `start`.
struct Floor {
    sim::RoomId room;
    Vec2 start;
    std::optional<std::vector<Vec2>> edge; // see edge_of
    Length gap = out_of_sight;             // for a foe's: the shortest clear line to the party's
};

// Points of the floor along the room's obstacles. The shortest clear line from a floor to anything
// beyond it starts at such a point. They are 25 cm apart, or as far as makes about 800 of them.
const std::vector<Vec2>& edge_of(const sim::Rules& rules, Floor& floor) {
    if (floor.edge) {
        return *floor.edge;
    }
    const sim::Room& room = rules.rooms[floor.room.index()];
    Length sides;
    for (const sim::Obstacle& obstacle : room.obstacles) {
        const Vec2 size = obstacle.box.max - obstacle.box.min;
        sides += size.x + size.y;
    }
    const Length step = std::max(Length{250}, sides / 400);
    std::vector<Vec2>& edge = floor.edge.emplace();
    for (const sim::Obstacle& obstacle : room.obstacles) {
        const sim::Box box = grown(obstacle.box, sim::wall_clearance);
        // Multiples of the step, so that points on the two banks of a moat face each other.
        for (Length x = step * (box.min.x.value / step.value); x < box.max.x + step; x += step) {
            edge.insert(edge.end(), {clamped({x, box.min.y}, box), clamped({x, box.max.y}, box)});
        }
        for (Length y = step * (box.min.y.value / step.value); y < box.max.y + step; y += step) {
            edge.insert(edge.end(), {clamped({box.min.x, y}, box), clamped({box.max.x, y}, box)});
        }
    }
    std::erase_if(edge, [&](Vec2 point) {
        return !on_floor(room, point) || !is_reachable(rules, floor.room, floor.start, point);
    });
    return edge;
}

bool can_wound(const sim::Rules& rules, const sim::Effect& effect) {
    const sim::StatusId status = status_given(effect);
    return effect.kind == sim::EffectKind::damage || effect.kind == sim::EffectKind::summon ||
           effect.hazard || (status && rules.statuses[status.index()].hurts_bearer);
}

// A leap takes its user over whatever a blow can cross.
Length longest_reach(const sim::Rules& rules, sim::EntityId user) {
    const sim::Entity& entity = rules.entities[user.index()];
    const sim::Weapon& weapon = rules.weapons[entity.weapon.index()];
    std::vector<sim::ManeuverId> moves = all_maneuvers(entity);
    moves.push_back(weapon.steps);
    Length reach = reach_of(rules.tuning, weapon);
    for (const sim::ManeuverId id : steps_of(rules, moves)) {
        const sim::Maneuver& step = rules.maneuvers[id.index()];
        const auto wounds = [&](const sim::Effect& effect) { return can_wound(rules, effect); };
        if (step.motion == sim::Motion::leap) {
            reach = std::max(reach, step.range + reach_of(rules.tuning, weapon));
        } else if (step.aim == sim::Aim::enemy && !step.swings &&
                   std::ranges::any_of(step.effects, wounds)) {
            reach = std::max(reach,
                             working_range(rules, {.entity = user, .weapon = entity.weapon}, step));
        }
    }
    return reach;
}

class FloorCheck {
public:
    FloorCheck(sim::EncounterId id, Adviser& adviser)
        : rules_(adviser.pack.rules), encounter_(rules_.encounters[id.index()]),
          path_("encounters." + encounter_.id), adviser_(adviser) {
        const sim::Spawn& player = encounter_.party.front();
        Vec2 start = player.position.value_or(Vec2{});
        if (!player.position && !room_at(room_of(player)).obstacles.empty()) {
            const sim::World world = sim::start_world(rules_, {id});
            start = find_player(world, sim::PlayerId::at(0))->position;
        }
        party_.push_back({room_of(player), start});
    }

    void advise() {
        // A lever that is reached late can open a door that was passed early.
        for (std::size_t known = 0; known < party_.size();) {
            known = party_.size();
            std::ranges::for_each(encounter_.rooms, [this](sim::RoomId id) { pass_doors(id); });
        }
        advise_on_foes(encounter_.enemies, path_ + ".enemies");
        for (const auto& [fallout, path] :
             with_paths(encounter_.consequences, path_ + ".consequences")) {
            advise_on_foes(fallout.reinforcements, path + ".reinforcements");
        }
        std::ranges::for_each(encounter_.rooms, [this](sim::RoomId id) { advise_on_room(id); });
    }

private:
    [[nodiscard]] const sim::Room& room_at(sim::RoomId id) const {
        return rules_.rooms[id.index()];
    }

    [[nodiscard]] sim::RoomId room_of(const sim::Spawn& spawn) const {
        return spawn.room ? spawn.room : encounter_.rooms.front();
    }

    Floor* floor_at(std::vector<Floor>& floors, sim::RoomId room, Vec2 point) const {
        const auto found = std::ranges::find_if(floors, [&](const Floor& floor) {
            return floor.room == room && is_reachable(rules_, room, floor.start, point);
        });
        return found == floors.end() ? nullptr : &*found;
    }

    // Someone on one of the floors can lay a hand on a door or fixture.
    bool can_use(std::vector<Floor>& floors, sim::RoomId id, Vec2 thing) const {
        const auto touches = [&](Vec2 from) {
            return can_touch(room_at(id), from, thing, rules_.tuning.interact_range);
        };
        if (floor_at(floors, id, thing) != nullptr && touches(nearest_floor(room_at(id), thing))) {
            return true;
        }
        return std::ranges::any_of(floors, [&](Floor& floor) {
            return floor.room == id && std::ranges::any_of(edge_of(rules_, floor), touches);
        });
    }

    void pass_doors(sim::RoomId id) {
        const auto unlocks = [&](const sim::Fixture& fixture) {
            return fixture.kind == sim::FixtureKind::lever && can_use(party_, id, fixture.position);
        };
        for (const sim::Door& door : room_at(id).doors) {
            if (leads_out(encounter_, door) || !can_use(party_, id, door.position) ||
                (door.locked && std::ranges::none_of(room_at(id).fixtures, unlocks))) {
                continue;
            }
            const Vec2 arrival = arrival_spot(rules_, door.to, id);
            if (floor_at(party_, door.to, arrival) == nullptr) {
                party_.push_back({door.to, arrival});
            }
        }
    }

    Length gap_to_party(sim::RoomId room, const std::vector<Vec2>& points) {
        Length gap = out_of_sight;
        for (Floor& floor : party_) {
            if (floor.room != room) {
                continue;
            }
            for (const Vec2 from : edge_of(rules_, floor)) {
                for (const Vec2 to : points) {
                    if (within(from, to, gap) && has_line_of_effect(room_at(room), from, to)) {
                        gap = distance(from, to);
                    }
                }
            }
        }
        return gap;
    }

    // How near a foe and the party can come; 0 if they can meet. The rules place those without
    // `at` where they can be walked to.
    Length gap_to(const sim::Spawn& foe) {
        const sim::RoomId room = room_of(foe);
        const auto stands_with_it = [&](const sim::Spawn& ally) {
            return ally.position && room_of(ally) == room &&
                   is_reachable(rules_, room, *ally.position, *foe.position);
        };
        if (!foe.position || !contains(party_, room, &Floor::room) ||
            floor_at(party_, room, *foe.position) != nullptr ||
            std::ranges::any_of(encounter_.party, stands_with_it)) {
            return {};
        }
        if (rules_.entities[foe.entity.index()].puppet == sim::Action::none) {
            return gap_to_party(room, {nearest_floor(room_at(room), *foe.position)});
        }
        if (const Floor* known = floor_at(foes_, room, *foe.position)) {
            return known->gap;
        }
        Floor& floor = foes_.emplace_back(Floor{room, *foe.position});
        return floor.gap = gap_to_party(room, edge_of(rules_, floor));
    }

    void advise_on_foes(const std::vector<sim::Spawn>& foes, const std::string& path) {
        Length party_reach;
        for (const sim::Spawn& ally : encounter_.party) {
            party_reach = std::max(party_reach, longest_reach(rules_, ally.entity));
        }
        const sim::Entity& hero = rules_.entities[encounter_.party.front().entity.index()];
        const sim::Objective& goal = encounter_.objective;
        const bool must_fall =
            goal.kind == sim::ObjectiveKind::defeat_all ||
            (goal.kind == sim::ObjectiveKind::protect && goal.duration.value == 0);
        for (const auto& [spawn, here] : with_paths(foes, path)) {
            const sim::Entity& foe = rules_.entities[spawn.entity.index()];
            const Length gap = gap_to(spawn);
            if (must_fall && gap > party_reach + foe.radius) {
                adviser_.warn(here + ".at",
                              "the party can neither walk to {} nor hit it, so "
                              "the fight cannot be won",
                              in_quotes(foe.id));
            } else if (can_attack(foe) && gap > longest_reach(rules_, spawn.entity) + hero.radius) {
                adviser_.warn(here + ".at",
                              in_quotes(foe.id) + " can neither walk to the party nor hit it");
            }
        }
    }

    void advise_on_room(sim::RoomId id) {
        const sim::Room& room = room_at(id);
        if (!contains(party_, id, &Floor::room)) {
            const bool is_goal = encounter_.objective.room == id;
            return adviser_.warn(path_ + (is_goal ? ".objective.room" : ".rooms." + room.id),
                                 "no door leads here that the party can reach and open");
        }
        const auto warn = [&](const std::string& path, std::string_view thing) {
            adviser_.warn(path + ".at", "in {}, obstacles keep this {} out of reach",
                          in_quotes(encounter_.id), thing);
        };
        for (const auto& [door, path] : with_paths(room.doors, "rooms." + room.id + ".doors")) {
            // Foes may flee by one of their own.
            if (!can_use(party_, id, door.position) && !can_use(foes_, id, door.position)) {
                warn(path, "door");
            }
        }
        for (const auto& [fixture, path] :
             with_paths(room.fixtures, "rooms." + room.id + ".fixtures")) {
            if (!can_use(party_, id, fixture.position)) {
                warn(path, name_of(fixture.kind));
            }
        }
    }

    const sim::Rules& rules_;
    const sim::Encounter& encounter_;
    std::string path_;
    Adviser& adviser_;
    std::vector<Floor> party_; // all that the player can get to
    std::vector<Floor> foes_;  // of those who cannot get to the party's
};

} // namespace

void advise_on_floors(sim::EncounterId encounter, Adviser& adviser) {
    FloorCheck(encounter, adviser).advise();
}

} // namespace riposte::game::content
