#include "game/app/session/inspection.h"

#include "game/app/menus/fight_screens.h"
#include "game/app/session/online.h"
#include "game/app/session/starting.h"
#include "game/app/session/ticking.h"
#include "game/content/tuned.h"
#include "support/error.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

// A long past is caught up on over several frames, and more slowly in a crowd.
constexpr std::size_t fighter_ticks_a_frame = 4000;
constexpr std::size_t least_ticks_a_frame = 16;
constexpr double preview_seconds = 1;

// The past is stepped again with a trace, so the fight itself never pays for one.
void catch_up_inspector(ui::Inspector& inspector, Timeline& timeline) {
    if (!inspector.recorded_until()) {
        const sim::Ticks first = timeline.first_tick();
        inspector.record(timeline.choreography_at(first), {}, timeline.hash_at(first));
    }
    const sim::Ticks from = std::max(*inspector.recorded_until(), timeline.first_tick());
    if (from >= timeline.last_tick()) {
        return;
    }
    const std::size_t crowd = timeline.choreography_at(from).figures.size() + 1;
    const auto batch = std::max(fighter_ticks_a_frame / crowd, least_ticks_a_frame);
    const sim::Ticks until =
        std::min(from + sim::Ticks{static_cast<int>(batch)}, timeline.last_tick());
    std::optional<Match> match;
    if (timeline.can_simulate()) {
        match = timeline.match_at(from);
    }
    for (sim::Ticks tick = from + sim::Ticks{1}; tick <= until; tick += sim::Ticks{1}) {
        sim::Trace trace;
        if (match) {
            advance(*match, timeline.commands_at(tick), &trace);
        }
        inspector.record(match ? match->choreography : timeline.choreography_at(tick), trace,
                         timeline.hash_at(tick));
    }
}

ui::InspectorView inspector_view(App& app) {
    Session& session = *app.session;
    Fight& fight = session.fight;
    const SharedPack& pack = fight.timeline().pack();
    ui::InspectorView view{.stage = &pack->stage,
                           .hash = fight.timeline().hash_at(fight.shown_tick()),
                           .first_tick = fight.timeline().first_tick(),
                           .last_tick = fight.timeline().last_tick(),
                           .paused = session.pace.paused,
                           .speed_percent = session.pace.speed_percent,
                           .controls_time = !is_online(app),
                           .editable = !is_online(app),
                           .step_milliseconds = app.costs.step_milliseconds,
                           .draw_milliseconds = app.costs.draw_milliseconds,
                           .tuned_yaml = overrides_as_yaml(session.plan.pack->source.overrides),
                           .message = session.inspector_message};
    for (const Override& tuned : session.plan.pack->source.overrides) {
        view.tuned_paths.push_back(tuned.path);
    }
    view.place_of = [pack](std::string_view path) {
        const std::optional<Place> place = place_of(*pack, path);
        if (!place || place->line == 0) { // an override is on no line
            return std::string();
        }
        return fmt::format("{}:{}", place->file.substr(place->file.rfind('/') + 1), place->line);
    };
    const Match* match = fight.match();
    view.choreography = match != nullptr ? &match->choreography : &fight.seen();
    if (match != nullptr) {
        view.rules = &pack->rules;
        view.world = &match->world;
    }
    if (match != nullptr && !fight.is_live()) {
        view.hash_check =
            match->hash == view.hash ? ui::HashCheck::matches : ui::HashCheck::differs;
    }
    return view;
}

void move_time_as_asked(App& app, const ui::InspectorRequests& requests) {
    Session& session = *app.session;
    session.pace.paused = requests.pause.value_or(session.pace.paused);
    session.pace.speed_percent = requests.speed_percent.value_or(session.pace.speed_percent);
    if (requests.seek) {
        session.pace.paused = true;
        if (session.fight.at_present() && *requests.seek > session.fight.shown_tick()) {
            run_one_tick(app);
        } else {
            seek_to(app, *requests.seek);
        }
    }
    if (requests.branch) {
        branch_here(app);
        session.pace.paused = false;
    }
    if (requests.retry) {
        restart_fight(app);
    }
}

void tune_as_asked(App& app, const ui::InspectorRequests& requests) {
    const Pack& pack = *app.session->plan.pack;
    if (requests.reset_tunes) {
        app.session->inspector_message.clear();
        change_rules(app, untuned(pack));
    } else if (!requests.tunes.empty()) {
        std::vector<Override> overrides;
        overrides.reserve(requests.tunes.size());
        for (const ui::Tune& tune : requests.tunes) {
            overrides.push_back({tune.path, tune.value});
        }
        app.session->inspector_message.clear();
        change_rules(app, pack_or_throw(try_override(pack, overrides)));
    }
}

void command_as_asked(App& app, const std::vector<sim::Command>& commands) {
    if (commands.empty()) {
        return;
    }
    Session& session = *app.session;
    branch_here(app);
    for (sim::Command command : commands) {
        command.player = session.seats[0]->hands.player();
        session.queued.push_back(command);
    }
    if (!time_runs(app)) {
        run_one_tick(app);
    }
}

// Effects age only as the scene is fed, so a paused one gets the same tick again.
void play_preview_on(App& app, double frame_seconds) {
    Session& session = *app.session;
    if (session.preview_seconds_left > 0 && !time_runs(app)) {
        for (int due = session.pace.steps.advance(frame_seconds); due > 0; --due) {
            app.view.scene.feed(session.seen());
        }
    }
    session.preview_seconds_left = std::max(session.preview_seconds_left - frame_seconds, 0.0);
}

void serve_inspector(App& app, const ui::InspectorRequests& requests) {
    Session& session = *app.session;
    if (requests.preview) {
        preview_cue(app.view, *requests.preview);
        session.preview_seconds_left = preview_seconds;
    }
    if (requests.save_replay) {
        session.inspector_message = session.recording.exists()
                                        ? "Kept as " + session.recording.keep()
                                        : "Nothing is being recorded.";
    }
    if (is_online(app)) {
        return;
    }
    tune_as_asked(app, requests);
    move_time_as_asked(app, requests);
    command_as_asked(app, requests.commands);
}

} // namespace

void toggle_inspector(App& app) {
    if (!app.session) {
        return;
    }
    ui::Inspector& inspector = app.view.inspector;
    Session& session = *app.session;
    inspector.set_open(!inspector.is_open());
    if (inspector.is_open() && app.menus.screen()) {
        app.menus.close();
        session.pace.paused = !is_online(app);
    }
    // With the panels gone there would be no way to get a live fight moving again.
    if (!inspector.is_open() && session.fight.is_live()) {
        return_to_present(app);
        session.pace.paused = false;
        session.pace.speed_percent = 100;
        if (session.seen().outcome != sim::Outcome::unfinished) {
            open_pause(app);
        }
    }
}

void inspect(App& app, double frame_seconds) {
    ui::Inspector& inspector = app.view.inspector;
    if (!app.session || !inspector.is_open()) {
        return;
    }
    play_preview_on(app, frame_seconds);
    catch_up_inspector(inspector, app.session->fight.timeline());
    const ui::InspectorRequests requests =
        inspector.draw(inspector_view(app), static_cast<float>(frame_seconds));
    try {
        serve_inspector(app, requests);
    } catch (const BadInput& error) {
        app.session->inspector_message = error.what();
    }
}

} // namespace riposte::game
