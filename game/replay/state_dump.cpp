#include "game/replay/state_dump.h"

#include "game/replay/record_json.h"
#include "support/text.h"

namespace riposte::game {

std::string dump_state(const Match& match) {
    return json_indented({{"tick", match.world.progress.tick.value},
                          {"hash", hash_text(match.hash)},
                          {"entities", json_list(match.pack->stage.actors, &sim::ActorLook::id)},
                          {"world", record_json(match.world)}});
}

std::string dump_choreography(const sim::Choreography& choreography) {
    return json_indented(
        {{"tick", choreography.tick.value}, {"choreography", record_json(choreography)}});
}

} // namespace riposte::game
