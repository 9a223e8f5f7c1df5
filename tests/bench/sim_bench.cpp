// The simulation's benchmark scenes. scripts/bench also counts their instructions with callgrind.
#include "sim/ai/decide.h"
#include "sim/start.h"
#include "sim/step.h"
#include "sim/systems/survey.h"

#include <benchmark/benchmark.h>
#include <valgrind/callgrind.h>

#include <cstdlib>
#include <cstring>
#include <string>

namespace {

std::size_t allocations = 0;

using namespace riposte::sim;

constexpr int warm_ticks = 360; // by now the sides have met
constexpr int measured_ticks = 600;

// One of each common sort: a modifier that every tick reads, one with a condition, lifesteal,
// thorns, and a burn that pulses.
std::vector<StatusId> add_five_statuses(Rules& rules) {
    const auto on = [](Event event, const Effect& effect) {
        return std::vector<Trigger>{{.when = event, .effects = {effect}}};
    };
    const Condition exposed{.target_states = Flags<State>::of(State::exposed)};
    std::vector<StatusId> ids;
    for (const Status& status : std::vector<Status>{
             {.id = "mired", .modifiers = {{.of = Measure::walk_speed, .percent = 90}}},
             {.id = "opportunist",
             .modifiers = {{.of = Measure::damage_dealt, .percent = 150, .conditions = {exposed}}}},
             {.id = "thirst",
             .triggers = on(
                 Event::hit_landed,
                 {.kind = EffectKind::heal, .recipient = Recipient::self, .percent_of_event = 50})},
             {.id = "thorns",
             .triggers = on(Event::wounded, {.recipient = Recipient::other, .amount = 3})},
             {.id = "burning",
             .triggers = on(Event::pulse, {.recipient = Recipient::self, .amount = 1})}}) {
        ids.push_back(StatusId::at(rules.statuses.size()));
        rules.statuses.push_back(status);
    }
    return ids;
}

// The bare room of a thousand fighters, with as many obstacles as a room may have: eight columns of
// six pillars, each a metre square and 4 m from the next. They fill the middle, where the sides
// meet.
Room pillared_room() {
    constexpr int columns = 8;
    constexpr int rows = static_cast<int>(max_obstacles) / columns;
    constexpr Length half_pitch{2000};
    Room room = plain_room(1000);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 middle = room.size / 2 + Vec2{half_pitch * (2 * column + 1 - columns),
                                                     half_pitch * (2 * row + 1 - rows)};
            room.obstacles.push_back({grown({middle, middle}, Length{500})});
        }
    }
    return room;
}

enum class Extra : std::uint8_t { none, statuses, pillars };

// Default fighters, with health enough that nobody falls while they are measured.
struct Scene {
    Scene(int party, int enemies, Extra extra = Extra::none) {
        rules.entities = {{.id = "fighter", .hp = 5000}};
        if (extra == Extra::statuses) {
            rules.entities[0].statuses = add_five_statuses(rules);
        }
        const auto fighters = static_cast<std::size_t>(party) + static_cast<std::size_t>(enemies);
        rules.rooms = {extra == Extra::pillars ? pillared_room() : plain_room(fighters)};
        rules.encounters = {{.kind = EncounterKind::horde,
                             .rooms = {RoomId::at(0)},
                             .party = {{EntityId::at(0), party}},
                             .enemies = {{EntityId::at(0), enemies}}}};
        finish_rules(rules);
        world = start_world(rules, {EncounterId::at(0)});
        const std::array hand_over{Command{PlayerId::at(0), command::Drop{}}};
        step(rules, world, hand_over, seen, workspace);
        while (seen.tick.value < warm_ticks) {
            tick();
        }
    }
    void tick() {
        step(rules, world, {}, seen, workspace);
        benchmark::DoNotOptimize(hash_world(world));
    }

    Rules rules = built_in_rules();
    World world;
    Choreography seen;
    Workspace workspace;
};

// Times the work, and has callgrind count it and nothing else.
template <class Work> void measure(benchmark::State& state, Work work) {
    const std::size_t before = allocations;
    CALLGRIND_START_INSTRUMENTATION;
    CALLGRIND_TOGGLE_COLLECT;
    for ([[maybe_unused]] const auto iteration : state) {
        work();
    }
    CALLGRIND_TOGGLE_COLLECT;
    const std::size_t made = allocations - before;
    state.counters["allocations"] = static_cast<double>(made);
}

void ticks(benchmark::State& state, int party, int enemies, Extra extra = Extra::none) {
    Scene scene(party, enemies, extra);
    // Once through first, so that every list has grown to the size that these ticks need.
    const World start = scene.world;
    for (int tick = 0; tick < measured_ticks; ++tick) {
        scene.tick();
    }
    scene.world = start;
    measure(state, [&scene] { scene.tick(); });
    // A change that is only meant to be faster leaves this as it was.
    state.SetLabel(std::to_string(hash_world(scene.world)));
}

void decision(benchmark::State& state) {
    Scene scene(4, 4);
    Context c{
        scene.rules, scene.rules.tuning, scene.world, scene.workspace.scratch(), scene.seen.cues,
        nullptr,     scene.seen.tick};
    index_fighters(c);
    survey(c);
    std::uint64_t turn = 0;
    measure(state, [&] {
        const Fighter& fighter = scene.world.fighters[++turn % 8];
        benchmark::DoNotOptimize(choose(c, fighter, assess_situation(c, fighter), turn, nullptr));
    });
}

void snapshot(benchmark::State& state) {
    Scene scene(4, 4);
    World kept = scene.world;
    measure(state, [&] {
        kept = scene.world;
        benchmark::ClobberMemory();
        scene.world = kept;
        benchmark::ClobberMemory();
    });
}

void same_bytes_by_memcpy(benchmark::State& state) {
    const World world = Scene(4, 4).world;
    std::vector<char> live(sizeof(Progress) +
                           world.fighters.size() * (sizeof(Fighter) + sizeof(Slot)) +
                           sizeof(RoomState));
    std::vector<char> kept = live;
    measure(state, [&] {
        std::memcpy(kept.data(), live.data(), live.size());
        benchmark::ClobberMemory();
        std::memcpy(live.data(), kept.data(), live.size());
        benchmark::ClobberMemory();
    });
}

BENCHMARK_CAPTURE(ticks, four_a_side, 4, 4)->Iterations(measured_ticks);
BENCHMARK_CAPTURE(ticks, five_statuses, 4, 4, Extra::statuses)->Iterations(measured_ticks);
BENCHMARK_CAPTURE(ticks, horde, 4, 146)->Iterations(measured_ticks);
BENCHMARK_CAPTURE(ticks, hundred, 50, 50)->Iterations(measured_ticks);
BENCHMARK_CAPTURE(ticks, thousand, 500, 500)->Iterations(measured_ticks);
BENCHMARK_CAPTURE(ticks, pillars_100, 50, 50, Extra::pillars)->Iterations(measured_ticks);
BENCHMARK_CAPTURE(ticks, pillars_1000, 500, 500, Extra::pillars)->Iterations(measured_ticks);
BENCHMARK(decision)->Iterations(measured_ticks);
BENCHMARK(snapshot)->Iterations(measured_ticks);
BENCHMARK(same_bytes_by_memcpy)->Iterations(measured_ticks);

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

BENCHMARK_MAIN();
