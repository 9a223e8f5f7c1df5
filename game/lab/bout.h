// One fight that a bot plays: the same one that `riposte run` plays for this bot and seed.
#pragma once

#include "game/match/play_out.h"

namespace riposte::game {

struct Bout {
    SharedPack pack;
    sim::EncounterId encounter;
    BotKind bot = BotKind::skilled;
    std::uint64_t seed = 1;
};

Match start_bout(const Bout& bout);
Bot bot_for(const Bout& bout);

} // namespace riposte::game
