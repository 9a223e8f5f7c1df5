#include "game/app/app_state.h"

#include "support/error.h"
#include "support/log.h"
#include "support/version.h"

namespace riposte::game {
namespace {

WindowOptions as_set(WindowOptions window, const ui::Settings& settings) {
    window.fullscreen = settings.fullscreen;
    return window;
}

} // namespace

App::App(const AppOptions& options)
    : settings_file(read_settings(options.settings_path, settings)),
      view(as_set(options.window, settings), options.audio), attended(options.attended) {
    menu_data.version = game_version();
    apply_settings(view, settings);
    if (!settings_file.notice.empty()) {
        warn(*this, settings_file.notice);
    }
}

void warn(App& app, const std::string& message) {
    log_warning(message);
    app.view.notices.post(message, ui::Tone::warning);
}

void attempt(App& app, const std::function<void()>& action) {
    try {
        action();
    } catch (const BadInput& error) {
        warn(app, error.what());
    }
}

void commit_settings(App& app) {
    attempt(app, [&app] { write_settings(app.settings_file, app.settings); });
    apply_settings(app.view, app.settings);
}

} // namespace riposte::game
