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
    Techniques without;
};

inline Match start_bout(const Bout& bout) {
    return start_match(bout.pack, setup_of(bout.variant, bout.encounter, bout.seed));
}

inline Bot bot_for(const Bout& bout) {
    return make_bot(bout.bot, bout.pack, sim::PlayerId{0}, bout.seed, bout.without);
}

} // namespace riposte::game
