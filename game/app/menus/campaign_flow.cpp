#include "game/app/menus/campaign_flow.h"

#include "game/app/menus/campaign_cards.h"
#include "game/app/menus/library.h"
#include "game/app/session/starting.h"
#include "support/error.h"

#include <algorithm>

namespace riposte::game {
namespace {

void save_campaign(App& app) {
    attempt(app, [&app] { app.campaign->save.write(); });
    note_started_campaigns(app);
}

void offer_next_chapter(App& app) {
    OpenCampaign& open = *app.campaign;
    open.chapter =
        next_chapter(*open.pack, open.save.campaign()).value_or(open.pack->story.chapters.size());
    describe_camp(app.menu_data.campaign, open);
}

OpenCampaign campaign_as_saved(const SharedPack& pack) {
    return {.pack = pack, .save = Save(pack), .watcher = PackWatcher(*pack)};
}

// Rows may have moved, so the chapter is found again by its encounter's id. Past the last when it
// has gone.
std::size_t same_chapter_in(const Pack& pack, const OpenCampaign& open) {
    const auto id_of = [](const Pack& in, std::size_t chapter) -> const std::string& {
        return in.rules.encounters[in.story.chapters[chapter].encounter.index()].id;
    };
    const bool at_the_end = open.chapter >= open.pack->story.chapters.size();
    std::size_t chapter = 0;
    while (chapter < pack.story.chapters.size() &&
           (at_the_end || id_of(pack, chapter) != id_of(*open.pack, open.chapter))) {
        ++chapter;
    }
    return chapter;
}

std::optional<ui::SaveTrouble> trouble_with(SaveState state) {
    switch (state) {
    case SaveState::recovered:
        return ui::SaveTrouble::damaged_with_backup;
    case SaveState::lost:
        return ui::SaveTrouble::damaged;
    case SaveState::untouchable:
        return ui::SaveTrouble::untouchable;
    default:
        return std::nullopt;
    }
}

} // namespace

void open_campaign(App& app, const SharedPack& pack) {
    app.campaign = campaign_as_saved(pack);
    set_backdrop(app, *pack);
    if (const std::optional<ui::SaveTrouble> trouble = trouble_with(app.campaign->save.state())) {
        app.menu_data.save_problem = {*trouble, app.campaign->save.message()};
        app.menus.open(ui::Screen::save_problem);
    } else {
        open_camp(app);
    }
}

void restart_campaign(App& app) {
    OpenCampaign& open = *app.campaign;
    attempt(app, [&open] { open.save.start_again(); });
    open.fresh_gear = {};
    note_started_campaigns(app);
    open_camp(app);
}

void open_camp(App& app) {
    if (app.campaign->save.state() == SaveState::recovered) {
        save_campaign(app);
    }
    offer_next_chapter(app);
    app.menus.open(ui::Screen::camp);
}

void choose_chapter(App& app, std::size_t chapter) {
    OpenCampaign& open = *app.campaign;
    if (chapter_state(*open.pack, open.save.campaign(), chapter) != ChapterState::locked) {
        open.chapter = chapter;
        describe_camp(app.menu_data.campaign, open);
    }
}

void choose_gear(App& app, ui::GearKind shelf, std::size_t option) {
    OpenCampaign& open = *app.campaign;
    const Campaign& campaign = open.save.campaign();
    Kit kit = campaign.kit;
    switch (shelf) {
    case ui::GearKind::weapon:
        kit.weapon = campaign.owned.weapons.at(option);
        break;
    case ui::GearKind::armor:
        kit.armor = campaign.owned.armor.at(option);
        break;
    case ui::GearKind::maneuver:
        if (std::erase(kit.maneuvers, campaign.owned.maneuvers.at(option)) == 0) {
            kit.maneuvers.push_back(campaign.owned.maneuvers.at(option));
        }
        break;
    case ui::GearKind::companion:
        kit.companions = with_companion_toggled(
            *open.pack, campaign, open.chapter,
            companions_on_offer(*open.pack, campaign, open.chapter).at(option));
        break;
    }
    open.save.equip(kit);
    save_campaign(app);
    describe_camp(app.menu_data.campaign, open);
}

void march(App& app) {
    OpenCampaign& open = *app.campaign;
    if (open.chapter >= open.pack->story.chapters.size()) {
        return;
    }
    open.has_rewards = false;
    start_fight(app,
                {.pack = open.pack,
                 .setup = setup_for(*open.pack, open.save.campaign(), open.chapter, fresh_seed()),
                 .in_campaign = true});
}

void settle_campaign_fight(App& app, const sim::World& world) {
    OpenCampaign& open = *app.campaign;
    const std::vector<Chapter>& chapters = open.pack->story.chapters;
    const auto fought = std::ranges::find(chapters, world.progress.encounter, &Chapter::encounter);
    const Debrief debrief =
        open.save.finish_fight(static_cast<std::size_t>(fought - chapters.begin()), world);
    save_campaign(app);
    // Winning again after a retry must not hide what the first victory brought.
    if (debrief.finished && !open.has_rewards) {
        open.has_rewards = true;
        open.fresh_gear = debrief.found;
        describe_rewards(app.menu_data.campaign, *open.pack, debrief);
    }
    if (debrief.finished) {
        offer_next_chapter(app);
    }
}

sim::Setup reopen_campaign(App& app, const SharedPack& pack, sim::EncounterId encounter,
                           std::uint64_t seed) {
    const std::vector<Chapter>& chapters = pack->story.chapters;
    const auto chapter = std::ranges::find(chapters, encounter, &Chapter::encounter);
    if (chapter == chapters.end()) {
        throw BadInput("the campaign no longer has the encounter that is being fought");
    }
    OpenCampaign open = campaign_as_saved(pack);
    open.chapter = static_cast<std::size_t>(chapter - chapters.begin());
    sim::Setup setup = setup_for(*pack, open.save.campaign(), open.chapter, seed);
    app.campaign = std::move(open);
    describe_camp(app.menu_data.campaign, *app.campaign);
    return setup;
}

void reopen_camp(App& app, const SharedPack& pack) {
    if (pack->story.chapters.empty()) {
        throw BadInput("the pack no longer has a campaign");
    }
    const std::size_t chapter = same_chapter_in(*pack, *app.campaign);
    app.campaign = campaign_as_saved(pack);
    set_backdrop(app, *pack);
    offer_next_chapter(app);
    if (chapter < pack->story.chapters.size()) {
        choose_chapter(app, chapter);
    }
}

} // namespace riposte::game
