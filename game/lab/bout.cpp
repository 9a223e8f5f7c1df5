#include "game/lab/bout.h"

namespace riposte::game {

Match start_bout(const Bout& bout) {
    return start_match(bout.pack, setup_of(bout.variant, bout.encounter, bout.seed));
}

Bot bot_for(const Bout& bout) {
    return make_bot(bout.bot, bout.pack, sim::PlayerId{0}, bout.seed);
}

} // namespace riposte::game
