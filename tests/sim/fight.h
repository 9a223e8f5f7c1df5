// Plays a scenario tick by tick, and remembers what happened.
#pragma once

#include "sim/forecast.h"
#include "sim/start.h"
#include "sim/step.h"
#include "tests/metres.h"

#include <gtest/gtest.h>

#include <functional>

namespace riposte::sim {

const Rules& scenario_rules(); // tests/scenarios

// Adds an encounter of these fighters in a bare room, and returns its name.
std::string add_brawl(Rules& rules, std::vector<std::string> party,
                      std::vector<std::string> enemies);

inline constexpr Heading west = -east;
inline constexpr Heading north{0, -Heading::unit};

// Its AI decides nothing more.
inline void freeze(Fighter& fighter) {
    fighter.mind.think_at = forever;
}

int term(const Terms& terms, std::string_view name); // 0 when it is not listed
int part(const IntentScore& score, std::string_view name);

struct Fight {
    explicit Fight(std::string_view encounter, std::uint64_t seed = 1,
                   Rules own_rules = scenario_rules(), Setup setup = {});

    // Takes the dice out: every blow hits, and nothing else that is rolled passes.
    Fight& without_luck();
    // Hands player 0's fighter to the AI.
    Fight& unattended();

    Fighter& hero();
    Fighter& operator[](std::string_view entity); // the first of that kind
    const Figure& figure(const Fighter& fighter) const;
    Forecast odds(std::string_view defender) {
        return forecast(rules, world, hero(), (*this)[defender]);
    }
    [[nodiscard]] int now() const { return world.progress.tick.value; }
    void arm(std::string_view weapon);
    void inflict(Fighter& fighter, State state, int ticks = 600) const;

    // These queue a command for the next tick.
    Fight& send(const command::Any& what, PlayerId player = PlayerId::at(0));
    Fight& press(Action action, Heading aim = {});
    Fight& release(Action action);
    Fight& tap(Action action) { return press(action).release(action); }
    Fight& walk(Heading heading);
    Fight& interact();
    Fight& select(const Fighter& target);
    Fight& use(std::string_view maneuver);

    void run(int ticks = 1);
    void run_to(int tick) { run(tick - now()); }
    // Runs until there is such a cue, and returns it. The test fails if none comes.
    Cue until(CueKind kind, int limit = 1200);
    void until(const std::function<bool()>& holds, int limit = 1200);
    // Runs until a foe's next tell has begun, and returns the tick on which it lands.
    int next_landing();
    // Presses this many ticks before that tell lands, and runs to the landing.
    void answer(Action action, int ticks_before);
    // Runs until the next press would come `age` ticks after this fighter took up the stance.
    void wait_for_stance(std::string_view entity, Activity stance, int age);
    // Walks the hero to a point, by the paths that the AI uses.
    void go_to(Vec2 goal);

    [[nodiscard]] std::vector<Cue> all(CueKind kind) const;
    [[nodiscard]] int count(CueKind kind) const { return static_cast<int>(all(kind).size()); }
    // Of those that are about `subject`, such as a state or a feat.
    template <NamedEnum Enum> [[nodiscard]] int count(CueKind kind, Enum subject) const {
        int found = 0;
        const auto note = [&]<class Field>(std::string_view /*key*/, Field field) {
            if constexpr (Is<Field, Enum>) {
                found += field == subject ? 1 : 0;
            }
        };
        for (const Cue& cue : all(kind)) {
            std::visit([&](const auto& own) { for_each_key(own, note, note); }, cue.what);
        }
        return found;
    }
    // The chance shown by the latest roll of this kind, or -1.
    [[nodiscard]] int chance(RollKind kind) const;

    Rules rules;
    World world;
    Choreography seen;
    Trace trace;
    std::vector<Cue> cues;
    std::vector<Command> queued;
    Workspace workspace;
    bool tracing = true;
};

} // namespace riposte::sim
