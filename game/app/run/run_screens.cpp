#include "game/app/run/run_screens.h"

#include "game/app/run/asks.h"
#include "game/app/run/describe.h"
#include "game/gauntlet/lookup.h"
#include "support/lists.h"

#include <SDL_clipboard.h>
#include <utility>

namespace riposte::game {
namespace {

// So that a press meant for the fight, or for the last screen, does not choose on this one.
constexpr double deaf_after_fight_seconds = 0.5;
constexpr double deaf_after_choice_seconds = 0.2;

} // namespace

RunScreens::RunScreens(Services& services, SharedPack pack)
    : services_(services), pack_(std::move(pack)) {}

void RunScreens::start_over(SharedPack pack) {
    pack_ = std::move(pack);
    news_.clear();
    feats_.clear();
    behind_outcome_.reset();
    services_.menu_data.gauntlet.offer = {};
}

void RunScreens::describe(const gauntlet::Run& run, std::size_t player,
                          const gauntlet::Profile& profile, const gauntlet::Ids& feats_earned) {
    ui::GauntletInfo& info = services_.menu_data.gauntlet;
    ui::OfferShown before = std::move(info.offer);
    describe_run(info, *pack_, run, player);
    room_ = gauntlet::world_of(*pack_, run.acts.empty() ? gauntlet::Map{} : run.acts.back())
                .rooms.front();
    stamp_ = offer_stamp(run, player);
    if (info.ending) {
        append(feats_, feat_tokens(*pack_, profile, feats_earned));
        info.ending->feats = feats_;
        describe_profile(info, *pack_, profile);
        behind_outcome_.reset();
        return;
    }
    feats_.clear();
    tell_news(run, std::move(before));
}

void RunScreens::tell_news(const gauntlet::Run& run, ui::OfferShown before) {
    const bool is_new = std::exchange(news_, run.news) != run.news;
    const bool event_ended = !behind_outcome_ && before.place == ui::Place::event &&
                             run.event.empty() && !run.news.empty();
    if (event_ended) {
        before.lines = run.news;
        before.options = {{.token = {.name = "Go on"}}};
    } else if (is_new && !run.news.empty()) {
        services_.view.notices.post(joined(run.news, " "));
    }
    if (event_ended || behind_outcome_) {
        behind_outcome_ = std::exchange(services_.menu_data.gauntlet.offer, std::move(before));
    }
}

void RunScreens::dismiss_outcome() {
    if (behind_outcome_) {
        services_.menu_data.gauntlet.offer = *std::exchange(behind_outcome_, std::nullopt);
        opened_stamp_.clear();
    }
}

void RunScreens::open() {
    set_backdrop(services_.view, pack_->stage);
    services_.menus.open(ui::Screen::run);
    opened_stamp_.clear();
    refresh();
    services_.controls.menu_keys.ignore_presses_until(services_.seconds + deaf_after_fight_seconds);
}

void RunScreens::refresh() {
    services_.view.backdrop = room_;
    const std::string stamp = tells_outcome() ? "outcome" : stamp_;
    if (services_.menus.screen() == ui::Screen::run &&
        std::exchange(opened_stamp_, stamp) != stamp) {
        services_.menus.open(ui::Screen::run);
        services_.controls.menu_keys.let_go();
        services_.controls.menu_keys.ignore_presses_until(services_.seconds +
                                                          deaf_after_choice_seconds);
    }
}

void RunScreens::mark_players() const {
    const std::vector<ui::BuildShown>& party = services_.menu_data.gauntlet.party;
    for (std::size_t player = 0; player < party.size(); ++player) {
        services_.view.scene_options.players.seats.at(player) = {party[player].colour,
                                                                 party[player].name};
    }
}

void RunScreens::copy_seed() const {
    if (const std::optional<ui::Ending>& ending = services_.menu_data.gauntlet.ending) {
        const bool copied = SDL_SetClipboardText(ending->seed.c_str()) == 0;
        services_.view.notices.post(
            (copied ? "Copied the seed " : "There is no clipboard. The seed is ") + ending->seed);
    }
}

void RunScreens::suggest_for_newcomer(const gauntlet::Run& run) const {
    ui::GauntletInfo& info = services_.menu_data.gauntlet;
    for (std::size_t colour = ui::run_colours.size(); colour-- > 0;) {
        if (!contains(info.party, ui::run_colours.at(colour).colour, &ui::BuildShown::colour)) {
            info.form.colour = colour;
        }
    }
    for (std::size_t hero = info.heroes.size(); hero-- > 0;) {
        if (info.heroes[hero].locked_by.empty() &&
            !contains(run.party, pack_->gauntlet->heroes[hero].id, &gauntlet::Member::hero)) {
            info.form.hero = hero;
        }
    }
}

} // namespace riposte::game
