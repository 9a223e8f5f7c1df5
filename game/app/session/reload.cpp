#include "game/app/session/reload.h"

#include "game/app/menus/campaign_flow.h"
#include "game/app/menus/fight_screens.h"
#include "game/app/menus/library.h"
#include "game/app/session/starting.h"
#include "game/content/tuned.h"
#include "support/error.h"
#include "support/log.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

// Rows may have moved, so the encounter is found again by its id.
FightPlan replanned(App& app, FightPlan plan, const SharedPack& pack) {
    const std::string& id = plan.pack->rules.encounters[plan.setup.encounter.index()].id;
    const sim::EncounterId encounter = encounter_named(*pack, id);
    plan.setup = plan.in_campaign ? reopen_campaign(app, pack, encounter, plan.setup.seed)
                                  : sim::Setup{.encounter = encounter, .seed = plan.setup.seed};
    plan.pack = pack;
    return plan;
}

std::string news_of_tunes(std::size_t before, std::size_t after) {
    return before == 0 ? ""
                       : fmt::format(" Tuned numbers: {} kept, {} now as in the files.", after,
                                     before - after);
}

void tell_of_reload(App& app, const Pack& before, const Pack& after) {
    log_info("reloaded " + after.location);
    app.view.notices.post(
        "Reloaded " + after.stage.pack_name + "." +
        news_of_tunes(before.source.overrides.size(), after.source.overrides.size()));
}

void take_up_in_fight(App& app, const SharedPack& saved) {
    const bool was_paused = app.menus.began_at(ui::Screen::pause);
    const SharedPack tuned = app.session->plan.pack;
    const SharedPack pack = still_tuned(*tuned, saved);
    app.session->plan = replanned(app, app.session->plan, pack);
    add_world(app, saved);
    restart_fight(app);
    // The designer is still in the editor, and would come back to a lost fight.
    if (was_paused) {
        open_pause(app);
    }
    tell_of_reload(app, *tuned, *pack);
}

void take_up_in_camp(App& app, const SharedPack& saved) {
    const SharedPack tuned = app.campaign->pack;
    const SharedPack pack = still_tuned(*tuned, saved);
    reopen_camp(app, pack);
    add_world(app, saved);
    note_started_campaigns(app);
    tell_of_reload(app, *tuned, *pack);
}

// On screen there is no room for the pack's folder.
std::string without_folder(Diagnostic diagnostic) {
    std::string& file = diagnostic.place.file;
    file.erase(0, file.rfind('/') + 1);
    return to_text(diagnostic);
}

void tell_warnings(App& app, const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) {
        log_info(to_text(warning));
    }
    if (warnings.empty()) {
        return;
    }
    const std::string message =
        without_folder(warnings.front()) +
        (warnings.size() > 1 ? fmt::format(" (and {} more)", warnings.size() - 1) : "");
    app.view.notices.post(message, ui::Tone::warning);
    if (app.session) {
        app.session->inspector_message = message;
    }
}

void tell_errors(App& app, const std::vector<Diagnostic>& diagnostics) {
    std::vector<std::string> errors;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::error) {
            log_warning("not reloaded: " + to_text(diagnostic));
            errors.push_back(without_folder(diagnostic));
        }
    }
    // The HUD lists them all, but it shrinks beside the inspector and does not show under a menu.
    if (app.menus.screen()) {
        app.view.notices.post(errors.at(0), ui::Tone::warning);
    }
    if (app.session) {
        app.session->inspector_message = errors.at(0);
        app.session->pack_errors = std::move(errors);
    }
}

std::optional<LoadResult> poll_pack_on_show(App& app) {
    const auto poll = [&app](std::optional<PackWatcher>& watcher) {
        return watcher ? watcher->poll(static_cast<std::int64_t>(app.seconds * 1000))
                       : std::nullopt;
    };
    if (app.session) {
        return poll(app.session->watcher);
    }
    const bool in_camp =
        app.menus.began_at(ui::Screen::camp) || app.menus.began_at(ui::Screen::rewards);
    return app.campaign && in_camp ? poll(app.campaign->watcher) : std::nullopt;
}

} // namespace

void reload_if_saved(App& app) {
    const std::optional<LoadResult> saved = poll_pack_on_show(app);
    if (!saved) {
        return;
    }
    if (app.session) {
        app.session->pack_errors.clear();
        app.session->inspector_message.clear();
    }
    if (!saved->pack) {
        tell_errors(app, saved->diagnostics);
        return;
    }
    try {
        (app.session ? take_up_in_fight : take_up_in_camp)(app, saved->pack);
        tell_warnings(app, saved->diagnostics);
    } catch (const BadInput& error) {
        tell_errors(app, {{.message = error.what()}});
    }
}

} // namespace riposte::game
