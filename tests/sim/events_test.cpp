// Each event reaches the right fighter, with the right other and amount.
#include "tests/sim/duel.h"

#include <algorithm>
#include <set>

namespace riposte::sim {
namespace {

// Everybody bears `ears`, which has a trigger for every event.
std::string listening_tables() {
    std::string tables = R"(
resources: [{ id: ki, max: 10, start: 5 }]
hazards: [{ id: coals, damage: 3 }]
weapons: [{ id: keen, crit_chance: 1 }]
entities: [{ id: mate, hp: 200, puppet: none }]
maneuvers:
  - { id: kick, effects: [{ kind: push, distance: 2 }] }
  - { id: hex, effects: [{ kind: apply_status, status: dot, stacks: 2, duration_ticks: 5 }] }
  - { id: rest, aim: self, effects: [{ kind: heal, amount: 4 }, { kind: resource, resource: ki, amount: 9 }, { kind: resource, resource: ki, amount: -20 }] }
statuses:
  - { id: dot, stacking: stack }
  - { id: deft, flags: [parries] }
  - id: ears
    triggers:
)";
    for (const Event event : values_of<Event>) {
        const std::string_view name = name_of(event);
        tables.append("      - { effects: [regain_reaction], when: ").append(name);
        tables += name.starts_with("status_")     ? ", status: dot }\n"
                  : name.starts_with("resource_") ? ", resource: ki }\n"
                                                  : " }\n";
    }
    return tables;
}

struct Scene {
    Duel duel;
    std::function<void(Fight&)> play;
    std::set<std::string> heard; // "bearer event other amount"
};

void swing(Fight& fight) {
    fight.press(Action::attack).run(14);
}

// Every fight has these, which have a scene of their own.
bool is_routine(Event event) {
    return event == Event::beat || event == Event::pulse || event == Event::fight_started;
}

std::vector<Scene> blows() {
    return {{{.hero = "weapon: keen"},
             swing,
             {"foe pressured hero 0", "foe struck hero 0", "hero hit_landed foe 10",
              "hero critical foe 10", "foe damaged hero 10", "foe wounded hero 10"}},
            {{},
             [](Fight& fight) {
                 fight.rules.tuning.hit_base = -100;
                 fight.rules.tuning.glance_margin = 0;
                 swing(fight);
             },
             {"foe pressured hero 0", "hero missed foe 0"}},
            {{.foe = "hp: 4, puppet: none", .enemies = "mate"},
             [](Fight& fight) {
                 fight["foe"].shield = 2;
                 swing(fight);
             },
             {"foe pressured hero 0", "foe struck hero 0", "hero hit_landed foe 5",
              "foe shield_broken hero 2", "foe damaged hero 4", "foe defeated hero 0",
              "hero kill foe 0", "mate ally_fell foe 0"}},
            {{.foe = "puppet: none, statuses: [deft]"},
             swing,
             {"foe pressured hero 0", "foe parried hero 0"}},
            {{.foe = "puppet: attack"},
             [](Fight& fight) { fight.press(Action::guard).until(CueKind::hit); },
             {"hero pressured foe 0", "hero struck foe 0", "foe hit_landed hero 3",
              "hero damaged foe 3", "hero absorbed foe 3", "hero wounded foe 3"}},
            {{.foe = "puppet: attack"},
             [](Fight& fight) {
                 fight.run_to(fight.next_landing() - 1);
                 fight.press(Action::reposition, north).run();
             },
             {"hero pressured foe 0", "hero dashed - 0", "hero evaded foe 0"}}};
}

std::vector<Scene> reads() {
    return {{{.foe = "puppet: attack"},
             [](Fight& fight) { fight.answer(Action::guard, 3); },
             {"hero pressured foe 0", "hero riposte foe 1", "hero read foe 1",
              "foe was_read hero 1", "hero absorbed foe 0", "foe struck hero 0",
              "hero hit_landed foe 8", "foe damaged hero 8", "foe wounded hero 8"}},
            {{.foe = "puppet: reposition, morale: 31"},
             [](Fight& fight) {
                 fight.answer(Action::brace, 3);
                 fight.release(Action::brace).run(70);
                 swing(fight);
             },
             {"hero pressured foe 0", "hero stand_firm foe 1", "hero read foe 1",
              "foe was_read hero 1", "foe broken hero 0", "hero broke foe 0",
              "foe pressured hero 0", "foe struck hero 0", "hero hit_landed foe 36",
              "foe damaged hero 36", "foe wounded hero 36", "hero finisher foe 36"}},
            {{.foe = "puppet: guard"},
             [](Fight& fight) {
                 fight.wait_for_stance("foe", Activity::guard, 5);
                 fight.press(Action::reposition, east).run();
             },
             {"hero outflank foe 0", "hero dashed - 0", "hero outflank_guard foe 1",
              "hero read foe 1", "foe was_read hero 1"}},
            {{.foe = "puppet: brace"},
             [](Fight& fight) {
                 fight.until(CueKind::gathered);
                 swing(fight);
             },
             {"foe gathered - 0", "foe pressured hero 0", "hero strike_brace foe 1",
              "hero read foe 1", "foe was_read hero 1", "foe struck hero 0",
              "hero hit_landed foe 10", "foe damaged hero 10", "foe wounded hero 10"}}};
}

std::vector<Scene> other_happenings() {
    return {{{.room = "obstacles: [{ rect: [10, 4, 2, 4] }]"},
             [](Fight& fight) { fight.use("kick").run(25); },
             {"hero maneuver_used foe 0", "foe pressured hero 0", "foe struck hero 0",
              "hero slam foe 8", "foe slammed hero 8", "foe damaged hero 8", "foe wounded hero 8"}},
            {{},
             [](Fight& fight) { fight.use("hex").run(25); },
             {"hero maneuver_used foe 0", "foe pressured hero 0", "foe struck hero 0",
              "hero status_applied foe 2", "foe status_gained hero 2", "foe status_lost - 2"}},
            {{.hero = "resources: [ki]"},
             [](Fight& fight) {
                 fight.hero().hp = 100;
                 fight.use("rest").run(15);
             },
             {"hero maneuver_used - 0", "hero healed hero 4", "hero resource_rose - 5",
              "hero resource_fell - -10"}},
            {{.room = "zones: [{ circle: [8, 6, 1], hazard: coals }]"},
             [](Fight& fight) { fight.until(CueKind::hit); },
             {"hero damaged - 3", "hero wounded - 3", "hero hazard - 0"}},
            {{},
             [](Fight& fight) { fight.press(Action::disengage).run(); },
             {"hero failed_disengage foe 0"}}};
}

Fight listening(Duel duel) {
    duel.tables = listening_tables();
    duel.encounter = "statuses: [ears]";
    return start(duel);
}

TEST(Events, EachReachTheRightFighterAndNoOtherComes) {
    std::set<Event> met;
    for (const std::vector<Scene>& scenes : {blows(), reads(), other_happenings()}) {
        for (const Scene& scene : scenes) {
            Fight fight = listening(scene.duel);
            scene.play(fight);
            const auto id = [&](EntityId kind) {
                return kind ? fight.rules.entities[kind.index()].id : "-";
            };
            std::multiset<std::string> heard;
            for (const TriggerRecord& one : fight.trace.triggers) {
                met.insert(one.event);
                if (!is_routine(one.event)) {
                    heard.insert(id(one.bearer_entity) + " " + std::string(name_of(one.event)) +
                                 " " + id(one.other_entity) + " " + std::to_string(one.amount));
                }
            }
            EXPECT_EQ(heard, std::multiset(scene.heard.begin(), scene.heard.end()));
        }
    }
    EXPECT_EQ(met.size(), count_of<Event>);
}

TEST(Events, OfTimeComeOnTheirTicks) {
    Fight fight = start({.tables = listening_tables(), .hero = "statuses: [ears]"});
    fight.run(9);
    give(fight, fight["foe"], "ears").run_to(125);
    std::vector<std::tuple<int, bool, Event>> heard;
    heard.reserve(fight.trace.triggers.size());
    for (const TriggerRecord& one : fight.trace.triggers) {
        heard.emplace_back(one.tick.value, one.bearer == fight.hero().id, one.event);
    }
    std::ranges::sort(heard);
    using enum Event;
    EXPECT_EQ(heard, (decltype(heard){{1, true, fight_started},
                                      {60, false, beat},
                                      {60, true, beat},
                                      {60, true, pulse},
                                      {70, false, pulse},
                                      {120, false, beat},
                                      {120, true, beat},
                                      {120, true, pulse}}));
}

} // namespace
} // namespace riposte::sim
