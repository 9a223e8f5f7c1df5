#include "tests/sim/fight.h"

#include "game/content/load.h"
#include "sim/paths.h"

#include <algorithm>
#include <stdexcept>

namespace riposte::sim {
namespace {

template <class RowId, class Table> RowId row_named(const Table& table, std::string_view id) {
    const auto row = find_id<RowId>(table, id);
    if (!row) {
        throw std::invalid_argument("the scenarios have nothing called " + std::string(id));
    }
    return row;
}

} // namespace

const Rules& scenario_rules() {
    static const game::SharedPack pack = game::load_pack("tests/scenarios");
    return pack->rules;
}

std::string add_brawl(Rules& rules, std::vector<std::string> party,
                      std::vector<std::string> enemies) {
    Encounter brawl{.id = "brawl-" + std::to_string(rules.encounters.size()),
                    .rooms = {row_named<RoomId>(rules.rooms, "yard")}};
    for (auto [names, spawns] :
         {std::pair{&party, &brawl.party}, std::pair{&enemies, &brawl.enemies}}) {
        for (const std::string& name : *names) {
            spawns->push_back({row_named<EntityId>(rules.entities, name)});
        }
    }
    return rules.encounters.emplace_back(brawl).id;
}

int term(const Terms& terms, std::string_view name) {
    const auto found = std::ranges::find(terms, name, &Term::name);
    return found == terms.end() ? 0 : found->value;
}

int part(const IntentScore& score, std::string_view name) {
    const auto found = std::ranges::find(score.contributions, name, &Contribution::name);
    return found == score.contributions.end() ? 0 : found->value;
}

Fight::Fight(std::string_view encounter, std::uint64_t seed, Rules own_rules, Setup setup)
    : rules(std::move(own_rules)) {
    setup.encounter = row_named<EncounterId>(rules.encounters, encounter);
    setup.seed = seed;
    world = start_world(rules, setup);
    seen = describe(rules, world);
}

Fight& Fight::without_luck() {
    Tuning& tuning = rules.tuning;
    tuning.hit_base = 200;
    tuning.counter_base = tuning.reposition_base = tuning.disengage_base = -100;
    tuning.chance_min = tuning.breakthrough_max = tuning.opportunity_chance = 0;
    tuning.intercept_min = tuning.intercept_max = tuning.brace_stabilize_chance = 0;
    tuning.knockback = {};
    return *this;
}

Fight& Fight::unattended() {
    return send(command::Drop{});
}

Fighter& Fight::hero() {
    return *find_player(world, PlayerId::at(0));
}

Fighter& Fight::operator[](std::string_view entity) {
    const auto found = std::ranges::find(
        world.fighters, row_named<EntityId>(rules.entities, entity), &Fighter::entity);
    if (found == world.fighters.end()) {
        throw std::invalid_argument("nobody here is a " + std::string(entity));
    }
    return *found;
}

const Figure& Fight::figure(const Fighter& fighter) const {
    return *find_figure(seen, fighter.id);
}

void Fight::arm(std::string_view weapon) {
    hero().weapon = row_named<WeaponId>(rules.weapons, weapon);
}

void Fight::inflict(Fighter& fighter, State state, int ticks) const {
    fighter.states.set(state);
    fighter.timers.state_until[index_of(state)] = {now() + ticks};
    if (state == State::off_balance) {
        fighter.timers.off_balance_since = {now()};
    }
}

Fight& Fight::send(const command::Any& what, PlayerId player) {
    queued.push_back({player, what});
    return *this;
}

Fight& Fight::press(Action action, Heading aim) {
    return send(command::Press{.action = action, .aim = aim});
}

Fight& Fight::release(Action action) {
    return send(command::Release{action});
}

Fight& Fight::walk(Heading heading) {
    return send(command::Move{heading});
}

Fight& Fight::interact() {
    return send(command::Interact{});
}

Fight& Fight::select(const Fighter& target) {
    return send(command::Select{target.id});
}

Fight& Fight::use(std::string_view maneuver) {
    hero().maneuvers[0] = row_named<ManeuverId>(rules.maneuvers, maneuver);
    return press(Action::maneuver);
}

void Fight::run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        step(rules, world, queued, seen, workspace, tracing ? &trace : nullptr);
        queued.clear();
        cues.insert(cues.end(), seen.cues.begin(), seen.cues.end());
    }
}

Cue Fight::until(CueKind kind, int limit) {
    for (int tick = 0; tick < limit; ++tick) {
        run();
        if (const auto cue = std::ranges::find(seen.cues, kind, &Cue::kind);
            cue != seen.cues.end()) {
            return *cue;
        }
    }
    throw std::runtime_error("no cue came of the kind " + std::string(name_of(kind)));
}

void Fight::until(const std::function<bool()>& holds, int limit) {
    for (int tick = 0; !holds(); ++tick) {
        if (tick == limit) {
            throw std::runtime_error("what the test waited for never happened");
        }
        run();
    }
}

int Fight::next_landing() {
    for (;;) {
        until(CueKind::telegraph);
        for (const Cue& cue : seen.cues) {
            if (cue.kind() == CueKind::telegraph && !cue.source_player) {
                return now() + cue.as<cue::Telegraphed>().length.value;
            }
        }
    }
}

void Fight::answer(Action action, int ticks_before) {
    const int lands = next_landing();
    run_to(lands - ticks_before - 1);
    press(action).run_to(lands);
}

void Fight::wait_for_stance(std::string_view entity, Activity stance, int age) {
    until([&] { return (*this)[entity].doing.activity == stance; });
    run(age - 1);
}

void Fight::go_to(Vec2 goal) {
    const RoomId room = hero().room;
    until([&] {
        walk(heading_to(hero().position,
                        next_waypoint(rules, room, hero().position, goal).value_or(goal)));
        return hero().room != room || !is_fighting(hero()) || within(hero().position, goal, {150});
    });
    queued.clear();
    walk({});
}

std::vector<Cue> Fight::all(CueKind kind) const {
    std::vector<Cue> found;
    std::ranges::copy_if(cues, std::back_inserter(found),
                         [kind](const Cue& cue) { return cue.kind() == kind; });
    return found;
}

int Fight::chance(RollKind kind) const {
    int latest = -1;
    for (const Cue& cue : all(CueKind::roll)) {
        const auto& roll = cue.as<cue::Rolled>();
        latest = roll.kind == kind ? roll.chance : latest;
    }
    return latest;
}

} // namespace riposte::sim
