#include "game/app/modes/campaign/campaign_cards.h"

#include "game/app/flow/cards.h"
#include "support/lists.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::game {
namespace {

template <class Id> struct Stock {
    const std::vector<Id>& owned;
    std::vector<Id> chosen;
    std::vector<Id> fresh;
};

template <class Id>
std::vector<ui::GearOption> options_from(const Pack& pack, const Stock<Id>& stock,
                                         ui::GearOption (*describe)(const Pack&, Id)) {
    std::vector<ui::GearOption> options;
    for (const Id id : stock.owned) {
        options.push_back(describe(pack, id));
        options.back().chosen = std::ranges::count(stock.chosen, id) > 0;
        options.back().is_new = std::ranges::count(stock.fresh, id) > 0;
    }
    return options;
}

ui::DifficultyCard difficulty_card(const Pack& pack, Difficulty difficulty) {
    const sim::EnumTable<Difficulty, ui::DifficultyCard> cards{
        ui::DifficultyCard{"Gentle", "glyph_heal", "For those who are new to duels."},
        ui::DifficultyCard{"Normal", "glyph_guard", "For those who like to be tested.",
                           "The fights as they were made."},
        ui::DifficultyCard{"Harsh", "glyph_heavy", "For those who seldom miss a tell."}};
    ui::DifficultyCard card = cards[difficulty];
    if (const sim::StatusId status = status_of(difficulty)) {
        card.detail = pack.stage.statuses[status.index()].description;
    }
    return card;
}

std::vector<ui::GearShelf> gear_shelves(const OpenCampaign& open) {
    const Pack& pack = *open.pack;
    const Campaign& campaign = open.save.campaign();
    const Gear& owned = campaign.owned;
    const Gear& fresh = open.fresh_gear;
    const Kit& kit = campaign.kit;
    const std::vector<sim::EntityId> on_offer = companions_on_offer(pack, campaign, open.chapter);
    std::vector<ui::GearShelf> shelves{
        {ui::GearKind::weapon,
         options_from(pack, {owned.weapons, {kit.weapon}, fresh.weapons}, weapon_option)},
        {ui::GearKind::armor,
         options_from(pack, {owned.armor, {kit.armor}, fresh.armor}, armor_option)},
        {ui::GearKind::maneuver,
         options_from(pack, {owned.maneuvers, kit.maneuvers, fresh.maneuvers}, maneuver_option),
         static_cast<int>(sim::maneuver_slots)},
        {ui::GearKind::companion,
         options_from(pack, {on_offer, companions_taken(pack, campaign, open.chapter)},
                      companion_option),
         pack.story.chapters[open.chapter].companions}};
    std::erase_if(shelves, [](const ui::GearShelf& shelf) {
        return shelf.options.empty() || shelf.limit == 0;
    });
    return shelves;
}

ui::ExperienceCard experience_card(const Pack& pack, const Advance& advance) {
    const int began_at = sim::experience_for(pack.rules.tuning, advance.level);
    const int ends_at = sim::experience_for(pack.rules.tuning, advance.level + 1);
    const int span = std::max(ends_at - began_at, 1);
    return {.look = pack.stage.actors[advance.entity.index()],
            .gained = advance.gained,
            .level = advance.level,
            .into_level = std::min(advance.experience - began_at, span),
            .level_span = span,
            .levelled_up = advance.level > advance.level_before};
}

ui::FactionCard faction_card(const FactionNews& news) {
    return {.name = news.heard_from.empty()
                        ? news.name
                        : fmt::format("{} (word from {})", news.name, news.heard_from),
            .says = news.says,
            .reputation = news.opinion.reputation,
            .alert = news.opinion.alert,
            .reputation_change = news.change.reputation,
            .alert_change = news.change.alert};
}

template <class Id>
void add_loot(ui::CampaignInfo& info, const Pack& pack, const std::vector<Id>& found,
              ui::GearOption (*describe)(const Pack&, Id)) {
    for (ui::GearOption& option : options_from(pack, {found, {}, found}, describe)) {
        info.loot.push_back(std::move(option));
    }
}

} // namespace

void describe_camp(ui::CampaignInfo& info, const OpenCampaign& open) {
    info.difficulties = mapped(sim::values_of<Difficulty>, [&open](Difficulty difficulty) {
        return difficulty_card(*open.pack, difficulty);
    });
    info.difficulty = sim::index_of(open.save.campaign().difficulty);
    const Pack& pack = *open.pack;
    const std::vector<Chapter>& chapters = pack.story.chapters;
    info.name = pack.stage.pack_name;
    info.hero = pack.stage.actors[pack.story.hero.index()];
    info.next = open.chapter;
    info.encounters.clear();
    for (std::size_t chapter = 0; chapter < chapters.size(); ++chapter) {
        const ChapterState state = chapter_state(pack, open.save.campaign(), chapter);
        info.encounters.push_back(encounter_card(pack, chapters[chapter].encounter));
        info.encounters.back().won = state == ChapterState::finished;
        info.encounters.back().locked = state == ChapterState::locked;
    }
    info.warnings.clear();
    info.shelves.clear();
    if (open.chapter >= chapters.size()) {
        info.story = joined(pack.story.ending, "\n", &sim::Speech::text);
        return;
    }
    const Briefing briefing = briefing_for(pack, open.save.campaign(), open.chapter);
    info.story = joined(chapters[open.chapter].before, "\n", &sim::Speech::text);
    info.warnings = briefing.consequences;
    std::vector<ui::CastMember>& foes = info.encounters[open.chapter].foes;
    foes.clear();
    for (const Foe& foe : briefing.foes) {
        foes.push_back(cast_member(pack, foe.entity, foe.count));
    }
    if (!chapters[open.chapter].fixed_party) {
        info.shelves = gear_shelves(open);
    }
}

void describe_rewards(ui::CampaignInfo& info, const Pack& pack, const Debrief& debrief) {
    info.aftermath = joined(debrief.story, "\n", &sim::Speech::text);
    info.district.reset();
    if (debrief.safety_change != 0) {
        info.district = {debrief.district, debrief.safety, debrief.safety_change};
    }
    info.experience.clear();
    for (const Advance& advance : debrief.advances) {
        if (advance.gained > 0) {
            info.experience.push_back(experience_card(pack, advance));
        }
    }
    info.loot.clear();
    add_loot(info, pack, debrief.found.weapons, weapon_option);
    add_loot(info, pack, debrief.found.armor, armor_option);
    add_loot(info, pack, debrief.found.maneuvers, maneuver_option);
    add_loot(info, pack, debrief.recruits, companion_option);
    info.factions.clear();
    for (const FactionNews& news : debrief.factions) {
        info.factions.push_back(faction_card(news));
    }
}

bool has_rewards_to_show(const ui::CampaignInfo& info) {
    return !info.aftermath.empty() || info.district || !info.experience.empty() ||
           !info.loot.empty() || !info.factions.empty();
}

} // namespace riposte::game
