#include "game/app/session/reload.h"

#include "game/app/menus/campaign_flow.h"
#include "game/app/menus/fight_screens.h"
#include "game/app/menus/library.h"
#include "game/app/session/starting.h"
#include "game/support/error.h"
#include "game/support/log.h"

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

void take_up(App& app, const SharedPack& pack) {
    const bool was_paused = app.menus.screen() == ui::Screen::pause;
    app.session->plan = replanned(app, app.session->plan, pack);
    add_world(app, pack);
    restart_fight(app);
    // The designer is still in the editor, and would come back to a lost fight.
    if (was_paused) {
        open_pause(app);
    }
    log_info("reloaded " + pack->location);
    app.view.notices.post("Reloaded " + pack->stage.pack_name + ".");
}

} // namespace

void reload_if_saved(App& app) {
    if (!app.session || !app.session->watcher) {
        return;
    }
    const std::optional<LoadResult> saved =
        app.session->watcher->poll(static_cast<std::int64_t>(app.seconds * 1000));
    if (!saved) {
        return;
    }
    std::vector<std::string>& errors = app.session->pack_errors;
    errors.clear();
    for (const Diagnostic& diagnostic : saved->diagnostics) {
        if (diagnostic.severity == Severity::error) {
            errors.push_back(to_text(diagnostic));
        }
    }
    try {
        if (saved->pack) {
            take_up(app, saved->pack);
        }
    } catch (const BadInput& error) {
        errors.emplace_back(error.what());
    }
    for (const std::string& error : errors) {
        log_warning("not reloaded: " + error);
    }
    // The HUD lists them, but it does not show under a menu.
    if (!errors.empty() && app.menus.screen()) {
        app.view.notices.post(errors.front(), ui::Tone::warning);
    }
}

} // namespace riposte::game
