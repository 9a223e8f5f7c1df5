// The least fight that there is, so that a fuzzer's time goes into its input.
#pragma once

#include "game/content/load.h"
#include "game/match/match.h"

namespace riposte::game {

inline const Match& tiny_fight() {
    static const Match start = start_match(
        compile_pack_text(
            "{id: p, entities: [{id: a}], encounters: [{id: e, party: [a], enemies: [a]}]}"),
        {sim::EncounterId{0}});
    return start;
}

} // namespace riposte::game
