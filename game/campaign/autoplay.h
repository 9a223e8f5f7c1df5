// A bot plays a campaign as a player would: pick gear, fight, save, and load again.
#pragma once

#include "game/campaign/campaign.h"
#include "game/match/bot.h"

namespace riposte::game {

// The weapon that hurts these foes fastest, and the armor that stops most of what they deal.
Kit kit_against(const Pack& pack, const Campaign& campaign, const Briefing& briefing);

struct Autoplay {
    SharedPack pack;
    std::string save_path; // empty: the save is kept in memory
    BotKind bot = BotKind::skilled;
    std::uint64_t seed = 1;
    int attempts = 10;                    // a chapter
    std::optional<Difficulty> difficulty; // otherwise the save's
};

struct ChapterReport {
    std::size_t chapter = 0;
    int attempts = 0;
    sim::Outcome outcome = sim::Outcome::unfinished; // of the last attempt
    sim::Ticks ticks;
    Briefing briefing;
    Debrief debrief;
};

// Carries on from the save, until the end or a chapter that must be won and was not. Returns
// whether the campaign is won. Throws BadInput for a save that must be left alone.
bool play_campaign(const Autoplay& plan, const std::function<void(const ChapterReport&)>& report);

} // namespace riposte::game
