#include "game/campaign/campaign.h"

#include "game/campaign/levels.h"
#include "support/error.h"
#include "support/lists.h"

#include <algorithm>

namespace riposte::game {
namespace {

template <class Id> bool add_once(std::vector<Id>& list, Id id) {
    if (!id || contains(list, id)) {
        return false;
    }
    list.push_back(id);
    return true;
}

// Returns those that were new.
template <class Id> std::vector<Id> add_all(std::vector<Id>& list, const std::vector<Id>& more) {
    std::vector<Id> added;
    for (const Id id : more) {
        if (add_once(list, id)) {
            added.push_back(id);
        }
    }
    return added;
}

Gear add_gear(Gear& owned, const Gear& more) {
    return {add_all(owned.weapons, more.weapons), add_all(owned.armor, more.armor),
            add_all(owned.maneuvers, more.maneuvers)};
}

template <class Id>
std::vector<Id> only_those_in(const std::vector<Id>& allowed, const std::vector<Id>& wanted) {
    std::vector<Id> kept;
    for (const Id id : wanted) {
        if (contains(allowed, id)) {
            add_once(kept, id);
        }
    }
    return kept;
}

const sim::Encounter& encounter_of(const Pack& pack, std::size_t chapter) {
    return pack.rules.encounters[pack.story.chapters.at(chapter).encounter.index()];
}

FactionNews news_from(const Pack& pack, const Campaign& campaign, std::size_t faction) {
    const FactionVoice& voice = pack.story.factions[faction];
    const std::vector<sim::Opinion>& opinions = campaign.standing.factions;
    FactionNews news{voice.name, faction < opinions.size() ? opinions[faction] : sim::Opinion{}};
    const auto [reputation, alert] = news.opinion;
    for (const Saying& saying : voice.sayings) {
        if (alert >= saying.alert_at_least.value_or(alert) &&
            reputation <= saying.reputation_at_most.value_or(reputation) &&
            reputation >= saying.reputation_at_least.value_or(reputation) &&
            (!saying.once_won || campaign_won(pack, campaign))) {
            news.says = saying.text;
        }
    }
    return news;
}

// Companions of one kind are one veteran, who learns as much as the best of them.
std::vector<Advance> share_experience(const Pack& pack, Campaign& campaign,
                                      const std::vector<sim::Share>& shares) {
    std::vector<Advance> advances;
    for (const sim::Share& share : shares) {
        auto advance = std::ranges::find(advances, share.entity, &Advance::entity);
        if (advance == advances.end()) {
            advance = advances.insert(advance, {share.entity});
        }
        advance->gained = std::max(advance->gained, share.experience);
    }
    for (Advance& advance : advances) {
        const int before = experience_of(campaign, advance.entity);
        advance.experience = std::min(before + advance.gained, max_experience);
        advance.level_before = sim::level_at(pack.rules.tuning, before);
        advance.level = sim::level_at(pack.rules.tuning, advance.experience);
        std::erase_if(campaign.veterans,
                      [&](const Veteran& veteran) { return veteran.entity == advance.entity; });
        campaign.veterans.push_back({advance.entity, advance.experience});
    }
    return advances;
}

void record_fallout(const Pack& pack, Campaign& campaign, const sim::Encounter& encounter,
                    const sim::Aftermath& aftermath, Debrief& debrief) {
    campaign.standing = aftermath.standing;
    for (std::size_t faction = 0; faction < pack.story.factions.size(); ++faction) {
        FactionNews news = news_from(pack, campaign, faction);
        for (const auto& [whose, heard_from, change] : aftermath.changes) {
            if (whose.index() == faction && (change.reputation != 0 || change.alert != 0)) {
                news.change.reputation += change.reputation;
                news.change.alert += change.alert;
                news.heard_from = heard_from ? pack.story.factions[heard_from.index()].name : "";
            }
        }
        if (news.change.reputation != 0 || news.change.alert != 0) {
            debrief.factions.push_back(std::move(news));
        }
    }
    if (encounter.district) {
        const std::size_t district = encounter.district.index();
        debrief.district = pack.story.district_names[district];
        debrief.safety_change = aftermath.safety_change;
        if (district < campaign.standing.safety.size()) {
            debrief.safety = campaign.standing.safety[district];
        }
    }
}

// What is new goes into any free slot, so that it is not overlooked.
void collect(Campaign& campaign, const Chapter& chapter, const std::vector<sim::Loot>& loot,
             Debrief& debrief) {
    Gear won = chapter.rewards;
    for (const sim::Loot& drop : loot) {
        add_gear(won, {{drop.weapon}, {drop.armor}, {drop.maneuver}});
    }
    debrief.found = add_gear(campaign.owned, won);
    debrief.recruits = add_all(campaign.recruited, chapter.recruits);
    Kit kit = campaign.kit;
    add_all(kit.maneuvers, debrief.found.maneuvers);
    add_all(kit.companions, debrief.recruits);
    if (!kit.armor && !debrief.found.armor.empty()) {
        kit.armor = debrief.found.armor.front();
    }
    equip(campaign, kit);
}

} // namespace

sim::StatusId status_of(Difficulty difficulty) {
    constexpr sim::EnumTable<Difficulty, sim::StatusId> statuses{
        sim::gentle_status, sim::StatusId{}, sim::harsh_status};
    return statuses[difficulty];
}

Campaign new_campaign(const Pack& pack) {
    Campaign campaign;
    grant_what_is_due(pack, campaign);
    if (pack.story.hero) {
        const sim::Entity& hero = pack.rules.entities[pack.story.hero.index()];
        equip(campaign, {hero.weapon, hero.armor, campaign.owned.maneuvers, campaign.recruited});
    }
    return campaign;
}

void grant_what_is_due(const Pack& pack, Campaign& campaign) {
    if (pack.story.hero) {
        const sim::Entity& hero = pack.rules.entities[pack.story.hero.index()];
        add_gear(campaign.owned, {{hero.weapon}, {hero.armor}, hero.maneuvers});
    }
    add_gear(campaign.owned, pack.story.gear);
    add_all(campaign.recruited, pack.story.companions);
    for (const Chapter& chapter : pack.story.chapters) {
        if (contains(campaign.finished, chapter.encounter)) {
            add_gear(campaign.owned, chapter.rewards);
            add_all(campaign.recruited, chapter.recruits);
        }
    }
}

ChapterState chapter_state(const Pack& pack, const Campaign& campaign, std::size_t chapter) {
    const std::vector<Chapter>& chapters = pack.story.chapters;
    if (contains(campaign.finished, chapters.at(chapter).encounter)) {
        return ChapterState::finished;
    }
    // Looking back only as far as the last finished chapter, one that a later version of the pack
    // puts earlier locks nothing again.
    for (std::size_t earlier = chapter; earlier-- > 0;) {
        if (contains(campaign.finished, chapters[earlier].encounter)) {
            break;
        }
        if (!chapters[earlier].optional) {
            return ChapterState::locked;
        }
    }
    return ChapterState::open;
}

std::optional<std::size_t> next_chapter(const Pack& pack, const Campaign& campaign) {
    std::size_t next = pack.story.chapters.size();
    while (next > 0 && !contains(campaign.finished, pack.story.chapters[next - 1].encounter)) {
        --next;
    }
    while (next < pack.story.chapters.size() && is_endless(pack.rules, pack.story.chapters[next])) {
        ++next;
    }
    return next < pack.story.chapters.size() ? std::optional(next) : std::nullopt;
}

bool campaign_won(const Pack& pack, const Campaign& campaign) {
    return !campaign.finished.empty() &&
           std::ranges::all_of(pack.story.chapters, [&](const Chapter& chapter) {
               return chapter.optional || contains(campaign.finished, chapter.encounter);
           });
}

int experience_of(const Campaign& campaign, sim::EntityId entity) {
    const auto veteran = std::ranges::find(campaign.veterans, entity, &Veteran::entity);
    return veteran == campaign.veterans.end() ? 0 : veteran->experience;
}

void equip(Campaign& campaign, const Kit& kit) {
    Kit taken{contains(campaign.owned.weapons, kit.weapon) ? kit.weapon : campaign.kit.weapon,
              contains(campaign.owned.armor, kit.armor) ? kit.armor : sim::ArmorId{},
              only_those_in(campaign.owned.maneuvers, kit.maneuvers),
              only_those_in(campaign.recruited, kit.companions)};
    taken.maneuvers.resize(std::min(taken.maneuvers.size(), sim::maneuver_slots));
    campaign.kit = std::move(taken);
}

std::vector<sim::EntityId> companions_on_offer(const Pack& pack, const Campaign& campaign,
                                               std::size_t chapter) {
    const sim::Encounter& encounter = encounter_of(pack, chapter);
    std::vector<sim::EntityId> offered = campaign.recruited;
    std::erase_if(offered, [&](sim::EntityId recruit) {
        return contains(encounter.party, recruit, &sim::Spawn::entity) ||
               contains(encounter.enemies, recruit, &sim::Spawn::entity);
    });
    return offered;
}

std::vector<sim::EntityId> companions_taken(const Pack& pack, const Campaign& campaign,
                                            std::size_t chapter) {
    std::vector<sim::EntityId> taken =
        only_those_in(companions_on_offer(pack, campaign, chapter), campaign.kit.companions);
    const auto places = static_cast<std::size_t>(pack.story.chapters[chapter].companions);
    taken.resize(std::min(taken.size(), places));
    return taken;
}

std::vector<sim::EntityId> with_companion_toggled(const Pack& pack, const Campaign& campaign,
                                                  std::size_t chapter, sim::EntityId companion) {
    // The next in line must not step into the place of one who is left behind.
    std::vector<sim::EntityId> taken = companions_taken(pack, campaign, chapter);
    if (std::erase(taken, companion) > 0) {
        return taken;
    }
    // One who has to make room still comes to a chapter with more places.
    std::vector<sim::EntityId> preferred{companion};
    add_all(preferred, campaign.kit.companions);
    return preferred;
}

sim::Setup setup_for(const Pack& pack, const Campaign& campaign, std::size_t chapter,
                     std::uint64_t seed) {
    const sim::Encounter& encounter = encounter_of(pack, chapter);
    if (chapter_state(pack, campaign, chapter) == ChapterState::locked) {
        throw BadInput("the chapter " + encounter.id + " is locked; finish the one before it");
    }
    const Chapter& written = pack.story.chapters[chapter];
    sim::Setup setup{.encounter = written.encounter, .seed = seed, .standing = campaign.standing};
    const sim::StatusId difficulty = status_of(campaign.difficulty);
    if (written.fixed_party) {
        if (difficulty) {
            setup.party.push_back(
                {.entity = encounter.party.front().entity, .statuses = {{difficulty}}});
        }
        return setup;
    }
    const auto level = [&](sim::EntityId entity) {
        return sim::level_at(pack.rules.tuning, experience_of(campaign, entity));
    };
    const Kit& kit = campaign.kit;
    setup.party.push_back(
        {pack.story.hero, kit.weapon, kit.armor, kit.maneuvers, level(pack.story.hero)});
    trade_levels_for_talents(pack, campaign, setup.party.front());
    for (const sim::Spawn& spawn : std::span(encounter.party).subspan(1)) {
        // A loadout for one who comes later would bring in a second of them now.
        if (spawn.delay.value == 0) {
            setup.party.push_back({.entity = spawn.entity, .level = level(spawn.entity)});
        }
    }
    for (const sim::EntityId companion : companions_taken(pack, campaign, chapter)) {
        setup.party.push_back({.entity = companion, .level = level(companion)});
    }
    for (sim::Loadout& member : setup.party) {
        if (difficulty) {
            member.statuses.push_back({difficulty});
        }
    }
    return setup;
}

void count_foes(const Pack& pack, const std::vector<sim::Spawn>& spawns, std::vector<Foe>& foes) {
    for (const sim::Spawn& spawn : spawns) {
        auto foe = std::ranges::find(foes, spawn.entity, &Foe::entity);
        if (foe == foes.end()) {
            const sim::WeaponId weapon = pack.rules.entities[spawn.entity.index()].weapon;
            foe =
                foes.insert(foe, {spawn.entity, 0, pack.rules.weapons[weapon.index()].damage_type});
        }
        foe->count += spawn.count;
    }
}

Briefing briefing_for(const Pack& pack, const Campaign& campaign, std::size_t chapter) {
    const sim::Encounter& encounter = encounter_of(pack, chapter);
    const sim::EncounterLook& look =
        pack.stage.encounters[pack.story.chapters[chapter].encounter.index()];
    Briefing briefing;
    count_foes(pack, encounter.enemies, briefing.foes);
    std::vector<sim::EntityId> absent;
    for (std::size_t index = 0; index < encounter.consequences.size(); ++index) {
        const sim::Consequence& consequence = encounter.consequences[index];
        if (sim::applies(consequence, encounter, campaign.standing)) {
            count_foes(pack, consequence.reinforcements, briefing.foes);
            add_all(absent, consequence.absent);
            briefing.consequences.push_back(look.consequences[index]);
        }
    }
    std::erase_if(briefing.foes, [&](const Foe& foe) { return contains(absent, foe.entity); });
    return briefing;
}

Debrief finish_fight(const Pack& pack, Campaign& campaign, std::size_t chapter,
                     const sim::World& world) {
    const Chapter& written = pack.story.chapters.at(chapter);
    const sim::Outcome outcome = world.progress.outcome;
    campaign.fights = std::min(campaign.fights + 1, max_fights);
    Debrief debrief{.finished = outcome == sim::Outcome::victory ||
                                (outcome == sim::Outcome::escaped && written.escape_counts)};
    if (!debrief.finished) {
        return debrief;
    }
    const sim::Aftermath aftermath = sim::aftermath_of(pack.rules, world, campaign.standing);
    collect(campaign, written, aftermath.loot, debrief);
    debrief.story = written.after;
    debrief.greetings = written.greetings;
    const bool won_before = campaign_won(pack, campaign);
    if (add_once(campaign.finished, written.encounter)) {
        debrief.advances = share_experience(pack, campaign, aftermath.shares);
        record_fallout(pack, campaign, encounter_of(pack, chapter), aftermath, debrief);
    }
    debrief.campaign_over = !won_before && campaign_won(pack, campaign);
    return debrief;
}

} // namespace riposte::game
