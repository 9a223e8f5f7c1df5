#include "game/app/modes/campaign/campaign_mode.h"

#include "game/app/flow/library.h"
#include "game/app/flow/reload.h"
#include "game/campaign/levels.h"
#include "support/error.h"

#include <algorithm>

namespace riposte::game {
namespace {

// Past the last when the campaign has no such fight.
std::size_t chapter_of(const Pack& pack, sim::EncounterId encounter) {
    const std::vector<Chapter>& chapters = pack.story.chapters;
    return static_cast<std::size_t>(std::ranges::find(chapters, encounter, &Chapter::encounter) -
                                    chapters.begin());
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

CampaignMode::CampaignMode(Services& services, const SharedPack& pack)
    : Mode(services), open_{pack, Save(pack)}, watcher_(*pack) {
    set_backdrop(services.view, pack->stage);
    if (const std::optional<ui::SaveTrouble> trouble = trouble_with(open_.save.state())) {
        services.menu_data.save_problem = {*trouble, open_.save.message()};
        services.menus.open(ui::Screen::save_problem);
    } else {
        open_camp();
    }
    if (open_.save.state() == SaveState::none) {
        services.menus.go_to(ui::Screen::difficulty);
    }
}

bool CampaignMode::handle(const ui::Request& request) {
    using namespace ui::request;
    return dispatch(
               request, [this](RestartCampaign) { start_again(); },
               [this](UseBackupSave) { open_camp(); },
               [this](ChooseChapter asked) { choose_chapter(asked.chapter); },
               [this](ChooseGear asked) { choose_gear(asked.shelf, asked.option); },
               [this](ChooseDifficulty asked) { choose_difficulty(asked.row); },
               [this](SpendLevel asked) { spend_level(asked.option); },
               [this](March) { march(); }) ||
           Mode::handle(request);
}

void CampaignMode::update() {
    Mode::update();
    const ui::Menus& menus = services_.menus;
    if (!menus.began_at(ui::Screen::camp)) {
        return;
    }
    reload_if_saved(services_, nullptr, watcher_, open_.pack,
                    [this](const SharedPack& pack) { reopen_camp(pack); });
    // Another window has written the save. A player who went back to a chapter stays on it.
    const std::size_t chapter = open_.chapter;
    const bool went_back = chapter != next_chapter(*open_.pack, open_.save.campaign());
    if (open_.save.refresh()) {
        offer_next_chapter();
        if (went_back) {
            choose_chapter(chapter);
        }
    }
    // People talk in the room of the fight that they talk about.
    const Pack& pack = *open_.pack;
    if (menus.screen() == ui::Screen::prologue && open_.chapter < pack.story.chapters.size()) {
        const sim::EncounterId next = pack.story.chapters[open_.chapter].encounter;
        services_.view.backdrop = pack.stage.encounters[next.index()].rooms.front();
    }
}

// What a victory brings is a pile of screens over the camp, each of which goes back to the next.
void CampaignMode::leave() {
    const sim::RoomId room = services_.view.scene.room();
    end_fight();
    set_backdrop(services_.view, open_.pack->stage);
    services_.menus.open(ui::Screen::camp);
    if (!open_.has_rewards) {
        return;
    }
    const ui::CampaignInfo& info = services_.menu_data.campaign;
    services_.view.backdrop = room;
    for (const auto& [screen, is_due] :
         {std::pair{ui::Screen::credits, open_.has_ended},
          {ui::Screen::ending, open_.has_ended && !info.ending.empty()},
          {ui::Screen::level, info.level && !open_.has_ended},
          {ui::Screen::rewards, has_rewards_to_show(info)},
          {ui::Screen::recruit, !info.recruits.empty()},
          {ui::Screen::aftermath, !info.after_talk.empty()}}) {
        if (is_due) {
            services_.menus.go_to(screen);
        }
    }
}

void CampaignMode::settle() {
    const sim::World& world = session()->fight.live().world;
    const Debrief debrief =
        open_.save.finish_fight(chapter_of(*open_.pack, world.progress.encounter), world);
    save();
    // Winning again after a retry must not hide what the first victory brought.
    if (debrief.finished && !open_.has_rewards) {
        open_.has_rewards = true;
        open_.has_ended = debrief.campaign_over;
        open_.fresh_gear = debrief.found;
        describe_rewards(services_.menu_data.campaign, *open_.pack, debrief);
    }
    if (debrief.finished) {
        offer_next_chapter();
    }
}

// Nothing changes if the chapter has gone, or is locked.
sim::Setup CampaignMode::setup_in(const SharedPack& pack, sim::EncounterId encounter) {
    const std::size_t chapter = chapter_of(*pack, encounter);
    if (chapter == pack->story.chapters.size()) {
        throw BadInput("the campaign no longer has the encounter that is being fought");
    }
    OpenCampaign open{pack, Save(pack), chapter};
    sim::Setup setup = setup_for(*pack, open.save.campaign(), chapter, session()->plan.setup.seed);
    open_ = std::move(open);
    watcher_ = PackWatcher(*pack);
    describe_camp(services_.menu_data.campaign, open_);
    return setup;
}

void CampaignMode::open_camp() {
    if (open_.save.state() == SaveState::recovered) {
        save();
    }
    offer_next_chapter();
    services_.menus.open(ui::Screen::camp);
}

// It stays on the same chapter, if that is still open.
void CampaignMode::reopen_camp(const SharedPack& pack) {
    if (pack->story.chapters.empty()) {
        throw BadInput("the pack no longer has a campaign");
    }
    const std::size_t chapter = same_chapter_in(*pack, open_);
    open_ = {pack, Save(pack)};
    set_backdrop(services_.view, pack->stage);
    offer_next_chapter();
    choose_chapter(chapter);
}

void CampaignMode::start_again() {
    attempt(services_.view, [this] { open_.save.start_again(); });
    open_.fresh_gear = {};
    note_started_campaigns(services_);
    open_camp();
    services_.menus.go_to(ui::Screen::difficulty);
}

void CampaignMode::offer_next_chapter() {
    const Pack& pack = *open_.pack;
    open_.chapter = next_chapter(pack, open_.save.campaign()).value_or(pack.story.chapters.size());
    describe_camp(services_.menu_data.campaign, open_);
}

void CampaignMode::choose_chapter(std::size_t chapter) {
    if (chapter < open_.pack->story.chapters.size() &&
        chapter_state(*open_.pack, open_.save.campaign(), chapter) != ChapterState::locked) {
        open_.chapter = chapter;
        describe_camp(services_.menu_data.campaign, open_);
    }
}

void CampaignMode::choose_gear(ui::GearKind shelf, std::size_t option) {
    const Campaign& campaign = open_.save.campaign();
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
            *open_.pack, campaign, open_.chapter,
            companions_on_offer(*open_.pack, campaign, open_.chapter).at(option));
        break;
    }
    open_.save.equip(kit);
    save();
    describe_camp(services_.menu_data.campaign, open_);
}

void CampaignMode::choose_difficulty(std::size_t row) {
    open_.save.choose_difficulty(sim::values_of<Difficulty>.at(row));
    save();
    describe_camp(services_.menu_data.campaign, open_);
}

void CampaignMode::spend_level(std::size_t option) {
    const std::vector<Talent> talents = talents_on_offer(*open_.pack, open_.save.campaign());
    if (option <= talents.size()) {
        open_.save.spend_level(option == 0 ? "" : talents[option - 1].id);
        save();
        describe_camp(services_.menu_data.campaign, open_);
    }
}

void CampaignMode::march() {
    const Pack& pack = *open_.pack;
    if (open_.chapter < pack.story.chapters.size()) {
        open_.has_rewards = false;
        start_fight(
            {open_.pack, setup_for(pack, open_.save.campaign(), open_.chapter, fresh_seed())});
    }
}

void CampaignMode::save() {
    attempt(services_.view, [this] { open_.save.write(); });
    note_started_campaigns(services_);
}

} // namespace riposte::game
