// The gauntlet's start screen, and the ways from it into a run.
#include "game/app/modes/gauntlet/gauntlet_mode.h"
#include "game/app/run/describe.h"
#include "support/lists.h"
#include "support/numbers.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace riposte::game {
namespace {

std::string saved_run_text(const std::optional<gauntlet::Run>& run) {
    if (!run || gauntlet::is_over(*run)) {
        return {};
    }
    return fmt::format("{}, act {}{}", joined(run->party, " and ", &gauntlet::Member::name),
                       std::max<std::size_t>(1, run->acts.size()),
                       run->stage == gauntlet::Stage::fight ? ", in a fight" : "");
}

gauntlet::Start start_asked_for(const Pack& pack, const gauntlet::Profile& profile,
                                const ui::RunForm& form, bool daily) {
    gauntlet::Start start{.party = {entrant_of(enlisting(pack, form, {}))}, .turns = form.turns};
    if (daily) {
        start.daily = gauntlet::today();
        start.seed = gauntlet::daily_seed(start.daily);
        return start;
    }
    start.seed = whole_number<std::uint64_t>(form.seed).value_or(fresh_seed());
    start.locked = gauntlet::locked_for(pack, profile);
    for (std::size_t row = 0; row < form.heat.size(); ++row) {
        if (form.heat[row]) {
            start.heat.push_back(pack.gauntlet->heat.at(row).id);
        }
    }
    return start;
}

} // namespace

// A bot's runs earn the player nothing, and cost them no run of their own.
std::unique_ptr<gauntlet::Save> GauntletMode::open_save() const {
    return bot_ ? std::make_unique<gauntlet::Save>(pack_, "")
                : std::make_unique<gauntlet::Save>(pack_);
}

void GauntletMode::open_start() {
    ui::GauntletInfo& info = services_.menu_data.gauntlet;
    if (std::exchange(playing_, false)) {
        info.form = own_form_;
    }
    shows_fight_ = false;
    end_fight();
    screens_.start_over(pack_);
    describe_profile(info, *pack_, save_->profile());
    if (bot_) {
        for (ui::HeroCard& hero : info.heroes) {
            hero.locked_by.clear();
        }
    }
    info.saved_run = saved_run_text(save_->run());
    info.suggests_drills = !gauntlet::is_heat_open(save_->profile()) &&
                           !services_.menu_data.worlds.empty() &&
                           !services_.menu_data.worlds.front().campaign_started;
    set_backdrop(services_.view, pack_->stage);
    services_.menus.open(ui::Screen::gauntlet);
}

void GauntletMode::begin(ui::request::BeginRun asked) {
    if (std::optional<gauntlet::Run> old = save_->run(); old && !gauntlet::is_over(*old)) {
        gauntlet::give_up(*old);
        write_save([&] { save_->keep(*old); });
    }
    if (run_was_taken_) {
        return;
    }
    run_ = gauntlet::start_run(
        *pack_,
        start_asked_for(*pack_, save_->profile(), services_.menu_data.gauntlet.form, asked.daily));
    play_on();
    if (asked.invites) {
        services_.menu_data.net.error.clear();
        services_.menus.go_to(ui::Screen::invite);
    }
}

void GauntletMode::resume() {
    const std::optional<gauntlet::Run>& saved = save_->run();
    if (!saved) {
        return;
    }
    run_ = *saved;
    run_.news.clear();
    play_on();
    if (run_.stage == gauntlet::Stage::fight) {
        open_fight();
    }
    if (Session* shown = session()) {
        shown->ready_seconds = ready_after_resuming_seconds;
        open_pause();
    }
    if (run_.party.size() > 1) {
        services_.view.notices.post(
            "Friends come back through Invite friends or Add a player, in the menu.");
    }
}

void GauntletMode::play_on() {
    playing_ = true;
    own_form_ = services_.menu_data.gauntlet.form;
    company_.start_over();
    services_.controls.pads.unseat_all();
    company_.serve(*pack_, run_);
    commit();
    screens_.open();
}

} // namespace riposte::game
