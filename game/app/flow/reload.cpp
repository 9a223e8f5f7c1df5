#include "game/app/flow/reload.h"

#include "game/app/flow/check_media.h"
#include "game/app/flow/library.h"
#include "game/content/tuned.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/log.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

std::string news_of_tunes(std::size_t before, std::size_t after) {
    return before == 0 ? ""
                       : fmt::format(" Tuned numbers: {} kept, {} now as in the files.", after,
                                     before - after);
}

// On screen there is no room for the pack's folder.
std::string without_folder(Diagnostic diagnostic) {
    std::string& file = diagnostic.place.file;
    file.erase(0, file.rfind('/') + 1);
    return to_text(diagnostic);
}

void tell_warnings(Services& services, Session* session, const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) {
        log_info(to_text(warning));
    }
    if (warnings.empty()) {
        return;
    }
    const std::string message =
        without_folder(warnings.front()) +
        (warnings.size() > 1 ? fmt::format(" (and {} more)", warnings.size() - 1) : "");
    services.view.notices.post(message, ui::Tone::warning);
    if (session != nullptr) {
        session->inspector_message = message;
    }
}

void tell_errors(Services& services, Session* session, const std::vector<Diagnostic>& diagnostics) {
    std::vector<std::string> errors;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::error) {
            log_warning("not reloaded: " + to_text(diagnostic));
            errors.push_back(without_folder(diagnostic));
        }
    }
    // The HUD lists them all, but it shrinks beside the inspector and does not show under a menu.
    if (services.menus.screen()) {
        services.view.notices.post(errors.at(0), ui::Tone::warning);
    }
    if (session != nullptr) {
        session->inspector_message = errors.at(0);
        session->pack_errors = std::move(errors);
    }
}

} // namespace

void reload_if_saved(Services& services, Session* session, PackWatcher& watcher,
                     const SharedPack& in_use, const std::function<void(const SharedPack&)>& use) {
    const std::optional<LoadResult> saved =
        watcher.poll(static_cast<std::int64_t>(services.seconds * 1000));
    if (!saved) {
        return;
    }
    if (session != nullptr) {
        session->pack_errors.clear();
        session->inspector_message.clear();
    }
    if (!saved->pack) {
        tell_errors(services, session, saved->diagnostics);
        return;
    }
    try {
        const SharedPack pack = still_tuned(*in_use, saved->pack);
        const std::string news =
            news_of_tunes(in_use->source.overrides.size(), pack->source.overrides.size());
        use(pack);
        add_world(services, saved->pack);
        note_started_campaigns(services);
        log_info("reloaded " + pack->location);
        services.view.notices.post("Reloaded " + pack->stage.pack_name + "." + news);
        std::vector<Diagnostic> warnings = saved->diagnostics;
        append(warnings, check_media(*saved->pack));
        tell_warnings(services, session, warnings);
    } catch (const BadInput& error) {
        tell_errors(services, session, {{.message = error.what()}});
    }
}

} // namespace riposte::game
