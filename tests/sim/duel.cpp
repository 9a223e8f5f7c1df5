#include "tests/sim/duel.h"

#include "game/content/load.h"
#include "sim/rules/modifiers.h"

#include <sstream>
#include <stdexcept>

namespace riposte::sim {
namespace {

std::string and_then(const std::string& more) {
    return more.empty() ? "" : ", " + more;
}

std::string entity_keys(const std::string& keys) {
    return (keys.starts_with("hp:") ? "" : ", hp: 200") + and_then(keys);
}

StatusId status_called(const Fight& fight, std::string_view id) {
    const auto status = find_id<StatusId>(fight.rules.statuses, id);
    if (!status) {
        throw std::invalid_argument("there is no status called " + std::string(id));
    }
    return status;
}

} // namespace

Fight start(const Duel& duel) {
    std::ostringstream yaml;
    yaml << "id: duel\nentities:\n  - { id: hero" << entity_keys(duel.hero) << " }\n  - { id: foe"
         << entity_keys(duel.foe) << " }\nrooms: [{ id: cell, size: [20, 12]" << and_then(duel.room)
         << " }]\nencounters: [{ id: duel, room: cell, party: [{ entity: hero, at: [8, 6] }"
         << and_then(duel.allies) << "], enemies: [{ entity: foe, at: [9.3, 6] }"
         << and_then(duel.enemies) << "]" << and_then(duel.encounter) << " }]\n"
         << (duel.tables.empty() ? "" : "---\n") << duel.tables << "\n";
    Fight fight("duel", duel.seed, game::compile_pack_text(yaml.str())->rules);
    fight.without_luck();
    return fight;
}

void have_maneuver_used(Fight& fight, std::string_view entity) {
    fight.send(command::Puppet{fight[entity].id, Action::maneuver, true});
}

int stacks_of(const Fight& fight, const Fighter& bearer, std::string_view status) {
    const HeldStatus* held = find_status(bearer, status_called(fight, status));
    return held != nullptr ? held->stacks : 0;
}

Fight& give(Fight& fight, const Fighter& bearer, std::string_view status, int stacks) {
    return fight.send(command::GiveStatus{bearer.id, status_called(fight, status), stacks});
}

std::vector<int> ticks_fired(const Fight& fight, std::string_view status) {
    std::vector<int> ticks;
    for (const Cue& cue : fight.all(CueKind::triggered)) {
        if (cue.as<cue::Triggered>().status == status_called(fight, status)) {
            ticks.push_back(cue.tick.value);
        }
    }
    return ticks;
}

std::vector<int> damage_marked(const Fight& fight, Mark mark) {
    std::vector<int> damage;
    for (const Cue& cue : fight.cues) {
        if (marks_of(cue).has(mark)) {
            damage.push_back(damage_of(cue));
        }
    }
    return damage;
}

} // namespace riposte::sim
