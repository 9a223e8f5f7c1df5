// A pack of one duel, which a test adds keys to.
#pragma once

#include <string>

namespace riposte::game {

// A hero of 90 health against a thug whose swing takes at most 10, with more keys for each part.
struct Duel {
    std::string tables;
    std::string thug;
    std::string encounter;
    std::string entities;
    std::string enemies;
    std::string hero;
};

inline std::string yaml_of(const Duel& duel) {
    return "id: t\nrules: {run_limit_ticks: 300}\n" + duel.tables +
           "\nentities: [{id: hero, hp: 90" + duel.hero + "}, {id: thug" + duel.thug + "}" +
           duel.entities + "]\nencounters: [{id: e, party: [hero], enemies: [thug" + duel.enemies +
           "]" + duel.encounter + "}]\n";
}

} // namespace riposte::game
