// In any room, no blow, area, hand or spawn crosses a wall. The oracle shares no code with the
// rules: it samples lines in floating point, and finds what can be walked to by a flood fill.
#include "game/content/load.h"
#include "sim/math/random.h"
#include "tests/sim/fight.h"
#include "tests/sim/property.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace riposte::sim {
namespace {

constexpr const char* arsenal_yaml = R"(
id: arsenal
rules: {interact_range: 3, intercept_base: 60, intercept_range: 4, engaged_range: 3}
hazards: [{id: fire, damage: 1, period_ticks: 50}]
weapons: [{id: pike, reach: 4, arc_degrees: 200}, {id: bow, ranged: true}]
maneuvers:
  - {id: whirl, cooldown_ticks: 90, shape: circle, radius: 5, effects: [damage, {kind: pull}]}
  - {id: lance, cooldown_ticks: 90, shape: line, range: 8, width: 4, charge: true, effects: [damage, {kind: push}]}
  - {id: bomb, cooldown_ticks: 90, shape: circle, anchor: target, range: 9, radius: 3, effects: [{kind: taunt}, {kind: tag_zone, radius: 3, hazard: fire}]}
  - {id: call, range: 9, effects: [{kind: summon, entity: rat, amount: 3}]}
  - {id: mend, cooldown_ticks: 60, aim: ally, range: 9, effects: [{kind: heal, amount: 1}]}
  - {id: hymn, cooldown_ticks: 60, aim: ally, shape: circle, radius: 6, effects: [{kind: heal, amount: 1}]}
entities:
  - {id: hero, hp: 900, weapon: pike, maneuvers: [whirl, lance, bomb, hymn]}
  - {id: rat, hp: 9, role: skirmisher}
  - {id: caller, hp: 90, maneuvers: [call, bomb, mend], phases: [{below_percent: 95, effects: [{kind: summon, entity: rat, amount: 4}]}]}
  - {id: pikeman, hp: 90, weapon: pike, maneuvers: [whirl, lance]}
  - {id: archer, hp: 90, weapon: bow, role: artillery, maneuvers: [bomb, mend]}
rooms:
  - id: hall
    size: [12, 8]
    fixtures: [{kind: lever, at: [1, 1]}, {kind: brazier, at: [1, 1], hazard: fire}, {kind: brazier, at: [1, 1], hazard: fire}]
encounters:
  - id: fight
    room: hall
    party: [{entity: hero, at: [1, 1]}, rat]
    enemies: [{entity: pikeman, at: [1, 1]}, {entity: archer, at: [1, 1]}, caller, {entity: rat, count: 3, delay_ticks: 100}]
)";

// Floor plans are drawn on a grid of decimetres.
constexpr int cell = 100;
constexpr int columns = 120;
constexpr int rows = 80;
constexpr int clearance = 4;

using Spot = std::pair<int, int>;
using Block = std::tuple<int, Spot, Spot>; // an ObstacleKind, a corner and a size

Vec2 at(Spot spot) {
    return {{spot.first * cell}, {spot.second * cell}};
}

rc::Gen<Spot> any_spot() {
    return rc::gen::pair(any_from(0, columns), any_from(0, rows));
}

// Thin walls from side to side, thin walls of any length, and squat blocks.
rc::Gen<Block> any_block() {
    const rc::Gen<int> kind = rc::gen::element(0, 0, 0, 1, 2, 3);
    const rc::Gen<int> thin = any_from(1, 6);
    const rc::Gen<int> any_length = any_from(1, rows);
    return rc::gen::oneOf(
        rc::gen::tuple(kind, rc::gen::pair(any_from(20, 100), rc::gen::just(0)),
                       rc::gen::pair(thin, rc::gen::just(rows))),
        rc::gen::tuple(kind, any_spot(), rc::gen::pair(thin, any_length)),
        rc::gen::tuple(kind, any_spot(), rc::gen::pair(any_length, thin)),
        rc::gen::tuple(kind, any_spot(), rc::gen::pair(any_from(5, 20), any_from(5, 20))));
}

class Oracle {
public:
    explicit Oracle(std::vector<Obstacle> obstacles) : obstacles_(std::move(obstacles)) {
        for (int x = 0; x <= columns; ++x) {
            for (int y = 0; y <= rows; ++y) {
                flood({x, y}, 1 + x * (rows + 1) + y);
            }
        }
    }

    // Points with the same number can be walked between. 0 is no floor.
    [[nodiscard]] int region(Vec2 point) const {
        return regions_.at(index_of({point.x.value / cell, point.y.value / cell}));
    }

    // The first floor at or after this spot, column by column. A room with none is discarded.
    [[nodiscard]] Vec2 floor_from(Spot spot) const {
        for (std::size_t step = 0; step < regions_.size(); ++step) {
            const std::size_t index = (index_of(spot) + step) % regions_.size();
            if (regions_[index] != 0) {
                return at(
                    {static_cast<int>(index / (rows + 1)), static_cast<int>(index % (rows + 1))});
            }
        }
        RC_DISCARD("no floor");
    }

    [[nodiscard]] bool wall_between(Vec2 a, Vec2 b) const {
        const double across = b.x.value - a.x.value;
        const double down = b.y.value - a.y.value;
        const int steps = 1 + static_cast<int>(std::hypot(across, down) / 20);
        return std::ranges::any_of(obstacles_, [&](const Obstacle& one) {
            const bool low = one.kind == ObstacleKind::water || one.kind == ObstacleKind::pit;
            for (int step = 0; step <= steps && !low; ++step) {
                if (is_inside(one.box, a.x.value + across * step / steps,
                              a.y.value + down * step / steps, 0.5)) {
                    return true;
                }
            }
            return false;
        });
    }

private:
    static std::size_t index_of(Spot spot) {
        return static_cast<std::size_t>(spot.first) * (rows + 1) +
               static_cast<std::size_t>(spot.second);
    }
    static bool is_inside(Box box, double x, double y, double margin) {
        return x > box.min.x.value - margin && x < box.max.x.value + margin &&
               y > box.min.y.value - margin && y < box.max.y.value + margin;
    }
    [[nodiscard]] bool is_floor(Spot spot) const {
        const auto [x, y] = spot;
        const auto blocks = [spot](const Obstacle& one) {
            return is_inside(one.box, spot.first * cell, spot.second * cell, clearance * cell);
        };
        return x >= clearance && x <= columns - clearance && y >= clearance &&
               y <= rows - clearance && std::ranges::none_of(obstacles_, blocks);
    }
    void flood(Spot start, int number) {
        for (std::vector<Spot> open{start}; !open.empty();) {
            const auto [x, y] = open.back();
            open.pop_back();
            if (regions_[index_of({x, y})] == 0 && is_floor({x, y})) {
                regions_[index_of({x, y})] = number;
                open.insert(open.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
            }
        }
    }

    std::vector<Obstacle> obstacles_;
    std::vector<int> regions_ = std::vector<int>(index_of({columns + 1, 0}));
};

// Follows one fight, and asserts after each tick.
struct Referee {
    const Oracle& oracle;
    Fight& fight;
    std::map<std::string, int>& met;       // how often each kind of case came up, over all fights
    std::map<std::uint32_t, Vec2> origins; // by blow, as its tell last showed it
    std::map<std::uint32_t, int> regions;  // by fighter
    World before;

    static Vec2 place_in(const World& world, FighterId id) {
        const Fighter* fighter = find_fighter(world, id);
        RC_ASSERT(fighter != nullptr);
        return fighter->position;
    }

    // A cue comes before or after its tick's movement.
    [[nodiscard]] bool were_in_view(FighterId a, FighterId b) const {
        return !oracle.wall_between(place_in(fight.world, a), place_in(fight.world, b)) ||
               !oracle.wall_between(place_in(before, a), place_in(before, b));
    }

    void check_places() {
        const int home = oracle.region(fight.hero().position);
        for (const Fighter& fighter : fight.world.fighters) {
            const std::string& kind = fight.rules.entities[fighter.entity.index()].id;
            const int region = oracle.region(fighter.position);
            const bool placed = kind == "pikeman" || kind == "archer";
            RC_ASSERT(
                region ==
                regions.try_emplace(fighter.id.number(), placed ? region : home).first->second);
            met["a foe walled off"] += region != home ? 1 : 0;
        }
    }

    void check_tells() {
        for (const Telegraph& tell : fight.seen.telegraphs) {
            origins[tell.blow.value] = tell.area.origin;
            if (tell.source && !tell.locked) {
                RC_ASSERT(
                    !oracle.wall_between(place_in(fight.world, tell.source), tell.area.origin));
            }
            const bool shelters = tell.side == Side::enemies &&
                                  contains(tell.area, fight.hero().position) &&
                                  oracle.wall_between(tell.area.origin, fight.hero().position);
            met["the hero sheltered from an area"] += shelters ? 1 : 0;
        }
    }

    // A new zone spreads from a brazier, or from where its maneuver's tell lay.
    void check_zones() {
        for (const Zone& zone : fight.world.zones) {
            const auto comes_from = [&](const Cue& cue) {
                const bool kicked = cue.kind() == CueKind::interacted;
                return cue.source == zone.owner && (kicked || cue.kind() == CueKind::swing) &&
                       !oracle.wall_between(kicked ? cue.position : origins.at(cue.blow.value),
                                            zone.area.origin);
            };
            RC_ASSERT(zone.since != fight.seen.tick ||
                      std::ranges::any_of(fight.seen.cues, comes_from));
        }
    }

    void check(const Cue& cue) {
        using enum CueKind;
        const auto is_any = [&cue](std::initializer_list<CueKind> kinds) {
            return std::ranges::find(kinds, cue.kind()) != kinds.end();
        };
        const bool stepped_in = std::ranges::any_of(fight.seen.cues, [&cue](const Cue& other) {
            return other.kind() == intercepted && other.source == cue.target;
        });
        ++met[std::string(name_of(cue.kind()))];
        if (is_any({swing, returned})) { // what a read earns has no tell
            origins.try_emplace(cue.blow.value, cue.position);
        } else if (is_any({hit, miss, evaded, effect}) && cue.blow && cue.source != cue.target &&
                   !stepped_in && !marks_of(cue).has(Mark::slam)) {
            RC_ASSERT(!oracle.wall_between(origins.at(cue.blow.value), cue.position));
        } else if (is_any({outflanked, outflank_failed, intercepted, opportunity})) {
            RC_ASSERT(were_in_view(cue.source, cue.target));
        } else if (cue.kind() == healed) {
            // Its caster may have been shoved since the circle locked.
            const Doing& cast = find_fighter(before, cue.source)->doing;
            RC_ASSERT(were_in_view(cue.source, cue.target) ||
                      (fight.rules.maneuvers[cast.maneuver.index()].shape == Shape::circle &&
                       !oracle.wall_between(cast.area.origin, cue.position)));
        } else if (cue.kind() == interacted) {
            RC_ASSERT(!oracle.wall_between(place_in(before, cue.source), cue.position));
        }
    }

    void play(int ticks) {
        std::uint64_t bits = fight.world.progress.seed;
        const auto up_to = [&bits](int most) { return pick(bits = scramble(bits), 0, most); };
        for (check_places(); fight.now() < ticks && fight.seen.outcome == Outcome::unfinished;) {
            if (fight.now() % 20 == 0) {
                fight.walk(heading_at({up_to(359)})).interact();
            } else if (fight.now() % 20 == 10 && up_to(1) == 0) {
                constexpr std::array maneuvers{"whirl", "lance", "bomb", "hymn"};
                fight.use(maneuvers.at(static_cast<std::size_t>(up_to(3))));
                fight.hero().timers.maneuver_at = {};
            } else if (fight.now() % 20 == 10) {
                fight.tap(static_cast<Action>(1 + up_to(4)));
            }
            before = fight.world;
            fight.run();
            for (const Cue& cue : fight.seen.cues) {
                check(cue);
            }
            check_zones();
            check_tells();
            check_places();
        }
    }
};

TEST(AnyWalledRoom, LetsNoBlowAreaHandOrSpawnCrossAWall) {
    const Rules arsenal = game::compile_pack_text(arsenal_yaml)->rules;
    std::map<std::string, int> met;
    check_property(150, [&] {
        Rules rules = arsenal;
        Room& room = rules.rooms[find_id<RoomId>(rules.rooms, "hall").index()];
        const Block first = *any_block().as("first obstacle");
        auto blocks = *rc::gen::resize(5, rc::gen::container<std::vector<Block>>(
                                              rc::gen::resize(rc::kNominalSize, any_block())))
                           .as("other obstacles");
        blocks.push_back(first);
        for (const auto& [kind, corner, size] : blocks) {
            room.obstacles.push_back({{at(corner), clamped(at(corner) + at(size), {{}, room.size})},
                                      static_cast<ObstacleKind>(kind)});
        }
        finish_rules(rules);
        const Oracle oracle(room.obstacles);
        for (Fixture& fixture : room.fixtures) {
            fixture.position = oracle.floor_from(*any_spot().as("fixture"));
        }
        Encounter& encounter = rules.encounters[0];
        encounter.party[0].position = oracle.floor_from(*any_spot().as("hero"));
        encounter.enemies[0].position = oracle.floor_from(*any_spot().as("pikeman"));
        encounter.enemies[1].position = oracle.floor_from(*any_spot().as("archer"));
        Fight fight("fight", static_cast<std::uint64_t>(*any_from(1, 1'000'000).as("seed")), rules);
        fight.tracing = false;
        Referee{oracle, fight, met}.play(400);
    });
    for (const char* name :
         {"a foe walled off", "the hero sheltered from an area", "hit", "effect", "healed",
          "interacted", "arrived", "intercepted", "outflanked", "opportunity"}) {
        EXPECT_GE(met[name], 10) << name;
    }
}

} // namespace
} // namespace riposte::sim
