#include "game/app/flow/mode.h"

#include "game/app/flow/cards.h"
#include "game/app/flow/check_media.h"
#include "game/app/flow/library.h"
#include "game/app/flow/reload.h"
#include "game/app/session/seating.h"
#include "game/app/session/ticking.h"
#include "game/app/ticks/local_ticks.h"
#include "support/log.h"

namespace riposte::game {
namespace {

constexpr double results_deaf_seconds = 0.4;

FightPlan plan_behind(const Match& match) {
    return {.pack = match.pack, .setup = *match.setup};
}

} // namespace

Mode::Mode(Services& services) : services_(services), source_(std::make_unique<LocalTicks>()) {}

bool Mode::handle(const ui::Request& request) {
    using namespace ui::request;
    const auto retry_from = [this](RetryFrom asked) {
        close_menus();
        session_->fight.seek(asked.tick);
        branch_here(*session_);
    };
    const auto keep_replay = [this](KeepReplay) {
        log_info("kept " + session_->recording.keep());
        services_.menu_data.fight.replay_kept = true;
    };
    return dispatch(
        request, [this](Resume) { close_menus(); }, [this](Retry) { retry(); },
        [this](Next) { go_on(); }, [this](Leave) { leave(); }, retry_from, keep_replay);
}

void Mode::update() {
    if (session_ && session_->watcher) {
        reload_if_saved(services_, session(), *session_->watcher, session_->plan.pack,
                        [this](const SharedPack& pack) { restart_with(pack); });
    }
}

std::optional<render::Rect> Mode::field_pixels() const {
    return services_.view.inspector.field_pixels();
}

void Mode::start_fight(const FightPlan& plan, const std::string& record_to) {
    open_session(Fight(start_match(plan.pack, plan.setup)), plan);
    if (!session_->plan.pack->location.empty()) {
        session_->watcher.emplace(*session_->plan.pack);
    }
    if (record_to.empty()) {
        record_from_here(*session_);
    } else {
        session_->recording.begin(session_->fight.live(), record_to);
    }
}

void Mode::show_match(const Match& match, std::optional<BotKind> bot) {
    FightPlan plan = plan_behind(match);
    plan.bot = bot;
    open_session(Fight(match), std::move(plan));
}

void Mode::take_up(const Match& match, FightPlan plan) {
    plan.pack = match.pack;
    plan.setup = *match.setup;
    open_session(Fight(match), std::move(plan));
    record_from_here(*session_);
}

void Mode::watch(Replay replay) {
    Fight fight(std::move(replay));
    const Match* start = fight.match();
    FightPlan plan = start != nullptr ? plan_behind(*start) : FightPlan{fight.timeline().pack()};
    open_session(std::move(fight), std::move(plan));
    if (const std::string& notice = session_->fight.timeline().notice(); !notice.empty()) {
        warn(services_.view, notice);
    }
}

void Mode::retry() {
    if (can_retry()) {
        close_menus();
        restart_fight(*session_);
    }
}

void Mode::end_fight() {
    View& view = services_.view;
    services_.menu_data.fight = {};
    session_.reset();
    view.scene_options.players = {};
    view.inspector.set_open(false);
    view.inspector.forget_fight();
    view.audio.restart();
}

void Mode::open_pause() {
    Fight& fight = session_->fight;
    const bool over = fight.at_present() && fight.seen().outcome != sim::Outcome::unfinished;
    open_over_fight(over ? ui::Screen::results : ui::Screen::pause);
}

void Mode::close_menus() {
    services_.menus.close();
    sync_menus();
}

void Mode::pause_for_absence() {
    if (!session_ || !services_.attended || source_->has_company() || services_.menus.screen() ||
        !session_->fight.is_live() || session_->plan.bot) {
        return;
    }
    if (services_.view.inspector.is_open()) {
        try_pause(*session_);
    } else {
        open_pause();
    }
}

void Mode::sync_menus() {
    const ui::Menus& menus = services_.menus;
    services_.menu_data.pad_make = services_.controls.pad_make;
    if (!session_) {
        return;
    }
    if (!menus.screen()) {
        set_cover(*session_, Cover::none);
        return;
    }
    set_cover(*session_, menus.began_at(ui::Screen::pause) ? Cover::pause : Cover::results);
    // Beneath the menus, the inspector or a host may have replaced the pack or the choreography.
    const Pack& pack = session_->fight.pack();
    ui::FightInfo& info = services_.menu_data.fight;
    info.stage = &pack.stage;
    info.tuning = &pack.rules.tuning;
    info.now = &session_->seen();
    info.runs_on = source_->runs(*session_);
    source_->describe(info);
}

void Mode::use_source(std::unique_ptr<TickSource> source) {
    if (session_) {
        end_fight();
    }
    source_ = std::move(source);
}

void Mode::leave() {
    end_fight();
    open_title_screen(services_);
}

bool Mode::has_next() const {
    const FightPlan& plan = session_->plan;
    const sim::Outcome outcome = session_->seen().outcome;
    const bool came_through = outcome == sim::Outcome::victory || outcome == sim::Outcome::escaped;
    return came_through && plan.setup.encounter.index() + 1 < plan.pack->rules.encounters.size();
}

void Mode::go_on() {
    FightPlan next = session_->plan;
    next.setup = {.encounter = sim::EncounterId::at(next.setup.encounter.index() + 1),
                  .seed = fresh_seed()};
    start_fight(next);
}

sim::Setup Mode::setup_in(const SharedPack& /*pack*/, sim::EncounterId encounter) {
    return {.encounter = encounter, .seed = session_->plan.setup.seed};
}

void Mode::open_session(Fight fight, FightPlan plan) {
    services_.menus.close();
    SessionLinks links{.view = services_.view,
                       .settings = services_.settings,
                       .controls = services_.controls,
                       .probes = services_.probes,
                       .source = *source_,
                       .on_step = [this] { follow_step(); },
                       .on_outcome = [this] { follow_outcome(); },
                       .records = services_.attended};
    session_ = std::make_unique<Session>(std::move(links), std::move(fight), std::move(plan));
    services_.view.audio.report_unplayed(gauntlet_music(session_->fight.pack()));
}

void Mode::open_over_fight(ui::Screen screen) {
    Session& session = *session_;
    ui::FightInfo& info = services_.menu_data.fight;
    info = {.viewer = services_.view.scene_options.local_players.front(),
            .summary = services_.view.hud.summary(),
            .can_retry = can_retry(),
            .can_rewind = can_retry() && source_->grants(Authority::time) &&
                          session.seen().outcome == sim::Outcome::defeat,
            .has_next = session.plan.in_run() || (can_retry() && has_next()),
            .can_keep_replay = session.recording.exists(),
            .replay_kept = session.recording.kept(),
            .in_run = session.plan.in_run()};
    if (const Match* match = session.fight.match()) {
        info.sheets = fighter_sheets(*match, info.viewer);
    }
    services_.controls.menu_keys.let_go();
    services_.menus.open(screen);
    sync_menus();
}

void Mode::follow_outcome() {
    // At once, so that quitting before the results open loses nothing.
    if (session_->since_outcome == sim::Ticks{1}) {
        settle();
    }
    if (session_->since_outcome != results_delay(*session_) || !services_.attended ||
        !shows_results()) {
        return;
    }
    if (!services_.view.inspector.is_open() || !try_pause(*session_)) {
        open_over_fight(ui::Screen::results);
        services_.controls.menu_keys.ignore_presses_until(services_.seconds + results_deaf_seconds);
    }
}

void Mode::restart_with(const SharedPack& pack) {
    const bool was_paused = services_.menus.began_at(ui::Screen::pause);
    FightPlan& plan = session_->plan;
    // Rows may have moved, so the encounter is found again by its id.
    const std::string& id = plan.pack->rules.encounters[plan.setup.encounter.index()].id;
    plan.setup = setup_in(pack, encounter_named(*pack, id));
    plan.pack = pack;
    retry();
    // The designer is still in the editor, and would come back to a lost fight.
    if (was_paused) {
        open_pause();
    }
}

bool Mode::can_retry() const {
    return session_ && session_->fight.is_live() && !session_->plan.in_run() &&
           source_->grants(Authority::fight);
}

} // namespace riposte::game
