// One fight that a bot plays: the same one that `riposte run` plays for this bot, seed and variant.
#pragma once

#include "game/lab/gates/variants.h"
#include "game/match/play_out.h"

namespace riposte::game {

struct Bout {
    SharedPack pack;
    sim::EncounterId encounter;
    BotKind bot = BotKind::skilled;
    std::uint64_t seed = 1;
    CampaignVariant variant;
};

Match start_bout(const Bout& bout);
Bot bot_for(const Bout& bout);

} // namespace riposte::game
