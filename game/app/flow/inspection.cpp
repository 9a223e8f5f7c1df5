#include "game/app/flow/inspection.h"

#include "game/content/saving.h"
#include "game/content/tuned.h"
#include "support/error.h"
#include "support/lists.h"

#include <fmt/format.h>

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

ui::InspectorView inspector_view(Session& session, FrameCosts costs) {
    const bool is_ours = session.source.grants(Authority::time);
    Fight& fight = session.fight;
    const SharedPack& pack = fight.timeline().pack();
    ui::InspectorView view{.stage = &pack->stage,
                           .hash = fight.timeline().hash_at(fight.shown_tick()),
                           .first_tick = fight.timeline().first_tick(),
                           .last_tick = fight.timeline().last_tick(),
                           .paused = session.pace.paused,
                           .speed_percent = session.pace.speed_percent,
                           .controls_time = is_ours,
                           .editable = is_ours,
                           .under_menu = session.cover != Cover::none,
                           .step_milliseconds = costs.step_milliseconds,
                           .draw_milliseconds = costs.draw_milliseconds,
                           .status_paths = pack->status_paths,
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

void move_time_as_asked(Session& session, const ui::InspectorRequests& requests) {
    session.pace.paused = requests.pause.value_or(session.pace.paused);
    session.pace.speed_percent = requests.speed_percent.value_or(session.pace.speed_percent);
    if (requests.seek) {
        session.pace.paused = true;
        if (session.fight.at_present() && *requests.seek > session.fight.shown_tick()) {
            session.source.step(session);
        } else {
            seek_to(session, *requests.seek);
        }
    }
    if (requests.branch) {
        branch_here(session);
        session.pace.paused = false;
    }
}

void tune_as_asked(Session& session, const ui::InspectorRequests& requests) {
    const Pack& pack = *session.plan.pack;
    if (requests.reset_tunes) {
        session.inspector_message.clear();
        change_rules(session, untuned(pack));
    } else if (!requests.tunes.empty()) {
        const auto overrides = mapped(requests.tunes, [](const ui::Tune& tune) {
            return Override{tune.path, tune.value};
        });
        session.inspector_message.clear();
        change_rules(session, pack_or_throw(try_override(pack, overrides)));
    }
}

// The watcher then reloads the pack, as after any save.
void save_tuned(Session& session) {
    const Pack& pack = *session.plan.pack;
    PackText text(pack.source.files);
    for (const Override& change : pack.source.overrides) {
        text.write(change);
    }
    const std::vector<std::string> saved =
        save_pack(pack.location, pack.source.files, text.files());
    session.inspector_message = saved.empty() ? "The files have these numbers already."
                                              : "Saved " + joined(saved, ", ") + '.';
}

void command_as_asked(Session& session, const std::vector<sim::Command>& commands) {
    if (commands.empty()) {
        return;
    }
    branch_here(session);
    for (sim::Command command : commands) {
        command.player = session.seats[0]->hands.player();
        session.queued.push_back(command);
    }
    if (!session.source.runs(session)) {
        session.source.step(session);
    }
}

// Effects age only as the scene is fed, so a paused one gets the same tick again.
void play_preview_on(Session& session, double frame_seconds) {
    if (session.preview_seconds_left > 0 && !session.source.runs(session)) {
        sim::Choreography still = session.seen();
        still.cues.clear();
        for (int due = session.pace.steps.advance(frame_seconds); due > 0; --due) {
            session.view.scene.feed(still);
        }
    }
    session.preview_seconds_left = std::max(session.preview_seconds_left - frame_seconds, 0.0);
}

void serve_inspector(Mode& mode, const ui::InspectorRequests& requests) {
    Session& session = *mode.session();
    if (requests.preview) {
        preview_cue(session.view, *requests.preview);
        session.preview_seconds_left = preview_seconds;
    }
    if (requests.save_replay) {
        session.inspector_message = session.recording.exists()
                                        ? "Kept as " + session.recording.keep()
                                        : "Nothing is being recorded.";
    }
    if (!session.source.grants(Authority::time)) {
        return;
    }
    tune_as_asked(session, requests);
    move_time_as_asked(session, requests);
    if (requests.retry) {
        mode.retry();
    }
    command_as_asked(session, requests.commands);
}

} // namespace

void toggle_inspector(Mode& mode) {
    Session& session = *mode.session();
    ui::Inspector& inspector = session.view.inspector;
    if (session.plan.in_run()) {
        session.view.notices.post("The inspector stays shut in a run. It opens on the replay.");
        return;
    }
    inspector.set_open(!inspector.is_open());
    if (inspector.is_open() && session.cover != Cover::none) {
        mode.close_menus();
        try_pause(session);
    }
    // With the panels gone there would be no way to get a live fight moving again.
    if (!inspector.is_open() && session.fight.is_live()) {
        return_to_present(session);
        session.pace.paused = false;
        session.pace.speed_percent = 100;
        if (session.seen().outcome != sim::Outcome::unfinished) {
            mode.open_pause();
        }
    }
}

bool has_own_files(const Session& session) {
    return session.watcher && session.source.grants(Authority::time);
}

Errand inspect(Mode& mode, FrameCosts costs, double frame_seconds) {
    Session& session = *mode.session();
    ui::Inspector& inspector = session.view.inspector;
    play_preview_on(session, frame_seconds);
    catch_up_inspector(inspector, session.fight.timeline());
    ui::InspectorView view = inspector_view(session, costs);
    view.has_files = has_own_files(session);
    view.is_draft = mode.plays_a_draft();
    const ui::InspectorRequests requests = inspector.draw(view, static_cast<float>(frame_seconds));
    if (requests.edit || (requests.save_tunes && is_shipped(session.plan.pack->location))) {
        return requests.edit ? Errand::edit : Errand::save_elsewhere;
    }
    try {
        if (requests.save_tunes) {
            save_tuned(session);
        }
        serve_inspector(mode, requests);
    } catch (const BadInput& error) {
        session.inspector_message = error.what();
    }
    return Errand::none;
}

} // namespace riposte::game
