#include "game/app/modes/campaign/campaign_cards.h"

#include "game/app/flow/cards.h"
#include "game/campaign/levels.h"
#include "support/lists.h"

#include <algorithm>
#include <fmt/format.h>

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
        options.back().chosen = contains(stock.chosen, id);
        options.back().is_new = contains(stock.fresh, id);
    }
    return options;
}

ui::DifficultyCard difficulty_card(const Pack& pack, Difficulty difficulty) {
    using Words = std::array<const char*, 4>;
    constexpr sim::EnumTable<Difficulty, Words> cards{
        Words{"Gentle", "glyph_heal", "For those who are new to duels.", ""},
        Words{"Normal", "glyph_guard", "For those who like to be tested.",
              "The fights as they were made."},
        Words{"Harsh", "glyph_heavy", "For those who seldom miss a tell.", ""}};
    const auto [name, icon, audience, detail] = cards[difficulty];
    ui::DifficultyCard card{name, icon, audience, detail};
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
    append(info.loot, options_from(pack, {found, {}, found}, describe));
}

std::vector<ui::SpokenLine> spoken_lines(const Pack& pack, std::span<const sim::Speech> lines) {
    return mapped(lines, [&pack](const sim::Speech& line) {
        return ui::SpokenLine{line.speaker ? std::optional(pack.stage.actors[line.speaker.index()])
                                           : std::nullopt,
                              line.text};
    });
}

// The lines before anyone but the narrator speaks.
std::span<const sim::Speech> narration_of(const Exchange& lines) {
    return {lines.begin(), std::ranges::find_if(
                               lines, [](const sim::Speech& line) { return bool{line.speaker}; })};
}

std::string caption_of(std::span<const sim::Speech> lines) {
    return joined(lines, "\n", &sim::Speech::text);
}

ui::RecruitCard recruit_card(const Pack& pack, sim::EntityId recruit, Exchange greetings) {
    std::erase_if(greetings,
                  [recruit](const sim::Speech& line) { return line.speaker != recruit; });
    return {pack.stage.actors[recruit.index()], joined(greetings, " ", &sim::Speech::text),
            mapped(pack.rules.entities[recruit.index()].maneuvers,
                   [&pack](sim::ManeuverId skill) { return maneuver_option(pack, skill); })};
}

std::optional<ui::LevelOffer> level_offer(const Pack& pack, const Campaign& campaign) {
    const std::vector<Talent> talents = talents_on_offer(pack, campaign);
    if (talents.empty()) {
        return std::nullopt;
    }
    const auto look_of = [&pack](const Talent& talent) -> const sim::StatusLook& {
        return pack.stage.statuses[talent.status.index()];
    };
    ui::LevelOffer offer{.level = first_unspent_level(campaign)};
    offer.is_last = offer.level == hero_level(pack, campaign);
    offer.options.push_back(
        {{.name = "Hardiness",
          .description = fmt::format("Raises max health by {}.", pack.rules.tuning.level_hp),
          .icon = "status_mend",
          .colour = render::rgb(0x8fd06a),
          .kind = "Health"}});
    for (const Talent& talent : talents) {
        const sim::StatusLook& look = look_of(talent);
        offer.options.push_back({{.name = look.name,
                                  .description = look.description,
                                  .icon = look.icon,
                                  .colour = render::rgb(0x4da6ff),
                                  .kind = "Talent",
                                  .frame = ui::CardFrame::rare}});
    }
    offer.taken = mapped(talents_taken(pack, campaign),
                         [&](const Talent& talent) { return look_of(talent).name; });
    return offer;
}

// Once the drills are behind the player, and again when the campaign is.
bool is_time_for_the_gauntlet(const std::vector<ui::EncounterCard>& cards, std::size_t next) {
    const auto is_drill = [](const ui::EncounterCard& card) {
        return card.kind == sim::EncounterKind::drill;
    };
    return next >= cards.size() || (next > 0 && is_drill(cards[next - 1]) && !cards[next].won &&
                                    std::ranges::none_of(std::span(cards).subspan(next), is_drill));
}

void describe_party(ui::CampaignInfo& info, const Pack& pack, const Campaign& campaign) {
    const Kit& kit = campaign.kit;
    info.hero = pack.stage.actors[pack.story.hero.index()];
    info.held = kit.weapon ? pack.stage.weapons[kit.weapon.index()].held : "";
    info.worn = kit.armor ? pack.stage.armor[kit.armor.index()].worn : "";
    info.companions = mapped(campaign.recruited, [&pack](sim::EntityId companion) {
        return pack.stage.actors[companion.index()];
    });
    info.level = level_offer(pack, campaign);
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
    info.map = map_of(pack);
    info.ending = spoken_lines(pack, pack.story.ending);
    info.credits = pack.story.credits;
    describe_party(info, pack, open.save.campaign());
    info.next = open.chapter;
    info.encounters.clear();
    for (std::size_t chapter = 0; chapter < chapters.size(); ++chapter) {
        const ChapterState state = chapter_state(pack, open.save.campaign(), chapter);
        info.encounters.push_back(encounter_card(pack, chapters[chapter].encounter));
        info.encounters.back().won = state == ChapterState::finished;
        info.encounters.back().locked = state == ChapterState::locked;
        if (const std::vector<int>& place = chapters[chapter].place; place.size() == 2) {
            info.encounters.back().place = render::Point(place[0], place[1]) / 100.F;
        }
    }
    info.offers_gauntlet = is_time_for_the_gauntlet(info.encounters, open.chapter);
    info.prologue.clear();
    info.warnings.clear();
    info.shelves.clear();
    if (open.chapter >= chapters.size()) {
        info.story = caption_of(narration_of(pack.story.ending));
        return;
    }
    const Briefing briefing = briefing_for(pack, open.save.campaign(), open.chapter);
    const Exchange& before = chapters[open.chapter].before;
    info.story = caption_of(narration_of(before));
    info.prologue = spoken_lines(pack, std::span(before).subspan(narration_of(before).size()));
    info.warnings = briefing.consequences;
    info.encounters[open.chapter].foes = mapped(briefing.foes, [&pack](const Foe& foe) {
        return cast_member(pack, foe.entity, foe.count);
    });
    if (!chapters[open.chapter].fixed_party) {
        info.shelves = gear_shelves(open);
    }
}

void describe_rewards(ui::CampaignInfo& info, const Pack& pack, const Debrief& debrief) {
    const bool only_narrated = narration_of(debrief.story).size() == debrief.story.size();
    info.aftermath = only_narrated ? caption_of(debrief.story) : "";
    info.after_talk = spoken_lines(pack, only_narrated ? Exchange{} : debrief.story);
    info.recruits = mapped(debrief.recruits, [&](sim::EntityId recruit) {
        return recruit_card(pack, recruit, debrief.greetings);
    });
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
    info.factions = mapped(debrief.factions, faction_card);
}

bool has_rewards_to_show(const ui::CampaignInfo& info) {
    return !info.aftermath.empty() || info.district || !info.experience.empty() ||
           !info.loot.empty() || !info.factions.empty();
}

} // namespace riposte::game
