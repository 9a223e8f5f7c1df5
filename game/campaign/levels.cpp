#include "game/campaign/levels.h"

#include "game/campaign/save_format.h"
#include "support/lists.h"

#include <algorithm>

namespace riposte::game {
namespace {

bool is_among(const Talent& talent, std::span<const std::string> levels) {
    return std::ranges::any_of(levels,
                               [&](const std::string& id) { return same_id(id, talent.id); });
}

} // namespace

int hero_level(const Pack& pack, const Campaign& campaign) {
    return sim::level_at(pack.rules.tuning, experience_of(campaign, pack.story.hero));
}

int first_unspent_level(const Campaign& campaign) {
    return static_cast<int>(campaign.levels.size()) + 2;
}

// The offer moves on by two at each level, so that a talent that was passed over comes round again.
std::vector<Talent> talents_on_offer(const Pack& pack, const Campaign& campaign) {
    constexpr std::size_t offered = 2;
    std::vector<Talent> left = pack.story.talents;
    if (left.empty() || first_unspent_level(campaign) > hero_level(pack, campaign)) {
        return {};
    }
    const std::size_t first = offered * campaign.levels.size() % left.size();
    std::ranges::rotate(left, left.begin() + static_cast<std::ptrdiff_t>(first));
    std::erase_if(left, [&](const Talent& talent) { return is_among(talent, campaign.levels); });
    left.resize(std::min(left.size(), offered));
    return left;
}

void spend_level(const Pack& pack, Campaign& campaign, int level, const std::string& talent) {
    const std::vector<Talent> offer = talents_on_offer(pack, campaign);
    if (level == first_unspent_level(campaign) && !offer.empty() &&
        (talent.empty() || contains(offer, talent, &Talent::id))) {
        campaign.levels.push_back(talent);
    }
}

// A pack may have lost a talent, or raised what a level takes. Such a level is health again.
std::vector<Talent> talents_taken(const Pack& pack, const Campaign& campaign) {
    const auto reached = static_cast<std::size_t>(hero_level(pack, campaign) - 1);
    const auto spent = std::span(campaign.levels).first(std::min(reached, campaign.levels.size()));
    std::vector<Talent> taken = pack.story.talents;
    std::erase_if(taken, [&](const Talent& talent) { return !is_among(talent, spent); });
    return taken;
}

void trade_levels_for_talents(const Pack& pack, const Campaign& campaign, sim::Loadout& hero) {
    for (const Talent& talent : talents_taken(pack, campaign)) {
        hero.statuses.push_back({talent.status});
        --hero.level;
    }
}

} // namespace riposte::game
