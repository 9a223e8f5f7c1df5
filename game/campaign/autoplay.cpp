#include "game/campaign/autoplay.h"

#include "game/campaign/levels.h"
#include "game/campaign/save.h"
#include "game/match/play_out.h"
#include "sim/forecast.h"
#include "support/error.h"
#include "support/log.h"

#include <algorithm>

namespace riposte::game {
namespace {

// Damage a minute against each foe, added up.
std::int64_t worth_of_weapon(sim::Rules& rules, sim::EntityId hero, sim::WeaponId weapon,
                             const std::vector<Foe>& foes) {
    rules.entities[hero.index()].weapon = weapon;
    std::int64_t worth = 0;
    for (const Foe& foe : foes) {
        const sim::Forecast odds = sim::odds_between(rules, hero, foe.entity).forecast;
        worth += std::int64_t{odds.damage_min.total + odds.damage_max.total} * foe.count * 30 *
                 sim::ticks_per_second / std::max(1, odds.attacker.attack_interval.value);
    }
    return worth;
}

int worth_of_armor(const sim::Armor& armor, const std::vector<Foe>& foes) {
    int worth = 0;
    for (const Foe& foe : foes) {
        const std::size_t type = foe.damage_type.index();
        worth += type < armor.reduction.size() ? armor.reduction[type] * foe.count : 0;
    }
    return worth;
}

Save open_for_bot(const Autoplay& plan) {
    Save save(plan.pack, plan.save_path);
    if (save.state() == SaveState::untouchable) {
        throw BadInput(save.message());
    }
    if (!save.message().empty()) {
        log_warning(save.message());
        save.write();
    }
    return save;
}

sim::World fight_to_the_end(const Autoplay& plan, const sim::Setup& setup) {
    Match match = start_match(plan.pack, setup);
    play_out(match, make_bot(plan.bot, plan.pack, sim::PlayerId::at(0), setup.seed));
    return std::move(match.world);
}

// The first talent on offer at each even level, and health at each odd one.
void spend_levels(const Pack& pack, Save& save) {
    for (std::vector<Talent> offer; !(offer = talents_on_offer(pack, save.campaign())).empty();) {
        save.spend_level(first_unspent_level(save.campaign()) % 2 == 0 ? offer.front().id : "");
    }
}

ChapterReport play_chapter(const Autoplay& plan, Save& save, std::size_t chapter) {
    const Pack& pack = *plan.pack;
    ChapterReport report{chapter};
    spend_levels(pack, save);
    while (!report.debrief.finished && report.attempts < plan.attempts) {
        const Campaign& campaign = save.campaign();
        report.briefing = briefing_for(pack, campaign, chapter);
        save.equip(kit_against(pack, campaign, report.briefing));
        const std::uint64_t seed = plan.seed + static_cast<std::uint64_t>(campaign.fights);
        const sim::World world = fight_to_the_end(plan, setup_for(pack, campaign, chapter, seed));
        ++report.attempts;
        report.outcome = world.progress.outcome;
        report.ticks = world.progress.tick;
        report.debrief = save.finish_fight(chapter, world);
        save.write();
    }
    return report;
}

} // namespace

Kit kit_against(const Pack& pack, const Campaign& campaign, const Briefing& briefing) {
    Kit kit = campaign.kit;
    sim::Rules trial_rules = pack.rules;
    kit.weapon = std::ranges::max(campaign.owned.weapons, {}, [&](sim::WeaponId weapon) {
        return worth_of_weapon(trial_rules, pack.story.hero, weapon, briefing.foes);
    });
    if (!campaign.owned.armor.empty()) {
        kit.armor = std::ranges::max(campaign.owned.armor, {}, [&](sim::ArmorId armor) {
            return worth_of_armor(pack.rules.armor[armor.index()], briefing.foes);
        });
    }
    return kit;
}

bool play_campaign(const Autoplay& plan, const std::function<void(const ChapterReport&)>& report) {
    const Pack& pack = *plan.pack;
    if (pack.story.chapters.empty()) {
        throw BadInput("the pack " + pack.stage.pack_id + " has no campaign");
    }
    Save save = open_for_bot(plan);
    if (plan.difficulty) {
        save.choose_difficulty(*plan.difficulty);
        save.write();
    }
    for (std::size_t chapter = 0; chapter < pack.story.chapters.size(); ++chapter) {
        const Chapter& written = pack.story.chapters[chapter];
        const bool practice = written.optional && cannot_be_won(pack.rules, written.encounter);
        if (!practice && chapter_state(pack, save.campaign(), chapter) == ChapterState::open) {
            report(play_chapter(plan, save, chapter));
        }
    }
    return campaign_won(pack, save.campaign());
}

} // namespace riposte::game
