#include "game/app/modes/gauntlet/gauntlet_mode.h"

#include "game/app/flow/forms.h"
#include "game/app/flow/reload.h"
#include "game/app/run/describe.h"
#include "game/app/session/ticking.h"
#include "game/app/ticks/local_ticks.h"
#include "support/error.h"
#include "support/log.h"

#include <utility>

namespace riposte::game {
namespace {

constexpr double keep_every_seconds = 0.4;
constexpr double ready_with_guests_seconds = 2; // in which they load the fight
constexpr int bots_speed_percent = 2000;        // so that a whole run takes a minute or two
constexpr sim::Ticks before_a_moment{3 * sim::ticks_per_second};

} // namespace

GauntletMode::GauntletMode(Services& services, SharedPack pack, std::optional<BotKind> bot)
    : Mode(services), pack_(std::move(pack)), bot_(bot), watcher_(*pack_), save_(open_save()),
      screens_(services, pack_) {
    services.menu_data.gauntlet = {.form = {.name = services.settings.player_name,
                                            .turns = services.settings.clock == ui::Clock::turns}};
    open_start();
    if (!save_->message().empty()) {
        services.menu_data.message_title = "There is trouble with the save";
        services.menu_data.message = save_->message();
        services.menu_data.can_join_again = false;
        services.menus.go_to(ui::Screen::message);
    }
}

GauntletMode::~GauntletMode() {
    try {
        keep_fight();
    } catch (const std::exception& error) {
        log_warning(error.what());
    }
    services_.menu_data.fight.invitation.reset();
}

bool GauntletMode::handle(const ui::Request& request) {
    using namespace ui::request;
    const auto sit_out = [this](SitOut asked) {
        company_.sit_out(sim::PlayerId::at(asked.player));
        services_.controls.pads.unseat_all();
        screens_.open();
    };
    const auto host = [this](HostRun) {
        try_form(services_.menu_data.net, [this] { start_hosting(); });
    };
    return dispatch(
               request, sit_out, host, [this](BeginRun asked) { begin(asked); },
               [this](ContinueRun) { resume(); },
               [this](ChooseOption asked) { choose(asked.option); }, [this](GiveUp) { give_up(); },
               [this](AnotherRun) { open_start(); },
               [this](WatchMoment asked) { watch_moment(asked.moment); },
               [this](CopySeed) { screens_.copy_seed(); },
               [this](Enlist asked) { enlist(asked.player); }) ||
           Mode::handle(request);
}

void GauntletMode::update() {
    if (std::exchange(run_was_taken_, false)) {
        shows_fight_ = false;
        stop_hosting();
        open_start();
    }
    if (session() == nullptr) {
        ui::FightInfo& info = services_.menu_data.fight;
        info = {.in_run = true};
        source().describe(info);
    }
    if (playing_) {
        follow_run();
    } else if (!company_.hosts()) {
        reload_if_saved(services_, nullptr, watcher_, pack_, [this](const SharedPack& pack) {
            gauntlet::design_of(*pack);
            pack_ = pack;
            save_ = open_save();
            open_start();
        });
    }
}

void GauntletMode::follow_run() {
    if (company_.serve(*pack_, run_)) {
        commit();
    }
    if (Session* shown = session()) {
        if (shown->plan.in_run() && shown->since_outcome >= results_delay(*shown) &&
            !shows_results()) {
            go_on();
        } else if (services_.seconds >= kept_at_seconds_ + keep_every_seconds) {
            keep_fight();
        }
        return;
    }
    if (run_.stage == gauntlet::Stage::fight && !screens_.tells_outcome() &&
        services_.menus.screen() != ui::Screen::invite) {
        open_fight();
        return;
    }
    if (services_.menus.screen() == ui::Screen::run_menu) {
        screens_.suggest_for_newcomer(run_);
        services_.menu_data.gauntlet.form.name.clear();
    }
    screens_.refresh();
}

void GauntletMode::leave() {
    if (session() != nullptr && !session()->plan.in_run()) {
        go_on();
        return;
    }
    keep_fight();
    stop_hosting();
    open_start();
}

bool GauntletMode::is_fighting() const {
    return shows_fight_ && session() != nullptr;
}

void GauntletMode::follow_step() {
    if (!is_fighting()) {
        return;
    }
    const Match& match = session()->fight.live();
    gauntlet::note_tick(run_, match);
    if (match.world.progress.outcome != sim::Outcome::unfinished) {
        shows_fight_ = false;
        gauntlet::end_fight(*pack_, run_, match, session()->recording.path());
        commit();
    }
}

// Only a loss has anything to teach; a win goes straight on to what it has earned.
bool GauntletMode::shows_results() const {
    return !session()->plan.in_run() || session()->seen().outcome == sim::Outcome::defeat;
}

void GauntletMode::go_on() {
    shows_fight_ = false;
    end_fight();
    screens_.open();
}

void GauntletMode::choose(std::size_t option) {
    if (screens_.tells_outcome()) {
        screens_.dismiss_outcome();
    } else if (gauntlet::choose(*pack_, run_, services_.menu_data.gauntlet.player, option)) {
        commit();
    }
    screens_.refresh();
}

void GauntletMode::give_up() {
    gauntlet::give_up(run_);
    commit();
    go_on();
}

void GauntletMode::watch_moment(std::size_t moment) {
    const gauntlet::MomentShown shown = moments_of(gauntlet::summary_of(*pack_, run_)).at(moment);
    Replay replay = read_replay(shown.replay);
    if (shown.tick < replay.header.first_tick) {
        services_.view.notices.post("That was before this fight was resumed. Its first part is "
                                    "under Replays.");
    }
    stop_hosting();
    watch(std::move(replay));
    seek_to(*session(), shown.tick - before_a_moment);
}

// A host must have a fight to give a newcomer, whose pack is how they learn the gauntlet. Between
// fights it is never stepped.
void GauntletMode::start_hosting() {
    const HostOptions options = hosting_asked_for(services_.menu_data.net, services_.settings);
    auto ticks = std::make_unique<HostTicks>(
        listen_as_asked(options), options.code,
        start_match(pack_, {.encounter = pack_->gauntlet->worlds.front().bosses.front()}),
        services_.real_time, HostKind::party);
    keep_fight();
    shows_fight_ = false;
    company_.set_host(ticks.get());
    company_.post(run_);
    use_source(std::move(ticks));
    screens_.open();
    services_.menus.go_to(ui::Screen::invite);
}

void GauntletMode::stop_hosting() {
    if (company_.hosts()) {
        company_.set_host(nullptr);
        use_source(std::make_unique<LocalTicks>());
    }
}

void GauntletMode::enlist(std::optional<std::size_t> player) {
    company_.add_to_couch(*pack_, run_,
                          enlisting(*pack_, services_.menu_data.gauntlet.form, player));
    Pads& pads = services_.controls.pads;
    if (const std::optional<PadId> pad = services_.controls.last_pad; pad && !pads.seat_of(*pad)) {
        pads.seat(*pad, company_.couch().size() - 1);
    }
    // A fight is taken up again from its save, with one more on the couch.
    keep_fight();
    commit();
    go_on();
}

void GauntletMode::commit() {
    gauntlet::Ids feats;
    write_save([&] { feats = save_->keep(run_); });
    company_.post(run_);
    screens_.describe(run_, company_.chooser(run_), save_->profile(), feats);
    for (const sim::PlayerId player : company_.couch()) {
        services_.menu_data.gauntlet.party.at(player.index()).on_couch = player.index() > 0;
    }
}

void GauntletMode::keep_fight() {
    kept_at_seconds_ = services_.seconds;
    if (is_fighting() && std::exchange(kept_tick_, run_.tally.ticks) != run_.tally.ticks) {
        write_save([this] { save_->keep_fight(run_, session()->fight.live()); });
    }
}

// A disk that stays full is told of once, and the run goes on.
void GauntletMode::write_save(const std::function<void()>& write) {
    try {
        write();
    } catch (const gauntlet::RunTaken& taken) {
        warn(services_.view, taken.what());
        run_was_taken_ = true;
    } catch (const BadInput& failure) {
        if (std::exchange(save_failure_, failure.what()) != failure.what()) {
            warn(services_.view, "The run is not being saved: " + save_failure_);
        }
    }
}

void GauntletMode::open_fight() {
    screens_.mark_players();
    try {
        take_up(save_->open_fight(run_),
                {.clock = run_.start.turns ? ClockKind::turns : ClockKind::realtime,
                 .bot = bot_,
                 .couch = company_.couch()});
    } catch (const BadInput& failure) {
        warn(services_.view, failure.what());
        leave();
        return;
    }
    Session& shown = *session();
    shows_fight_ = true;
    kept_tick_ = 0;
    shown.pace.speed_percent = bot_ ? bots_speed_percent : 100;
    if (shown.seen().tick > sim::Ticks{0}) {
        shown.ready_seconds = ready_after_resuming_seconds;
    } else if (company_.has_guests_in(run_)) {
        shown.ready_seconds = ready_with_guests_seconds;
    }
    for (std::size_t member = 1; member < run_.party.size(); ++member) {
        if (run_.party[member].away && !company_.hosts()) {
            shown.queued.push_back({sim::PlayerId::at(member), sim::command::Drop{}});
        }
    }
    for (SeatIndex seat = 1; seat < company_.couch().size(); ++seat) {
        if (!shown.seats[seat]) {
            services_.view.notices.post(
                run_.party[company_.couch()[seat].index()].name +
                ", press Back or Select on your gamepad. Until then the AI plays for you.");
        }
    }
}

} // namespace riposte::game
