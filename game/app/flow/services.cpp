#include "game/app/flow/services.h"

#include "support/version.h"

namespace riposte::game {
namespace {

WindowOptions as_set(WindowOptions window, const ui::Settings& settings) {
    window.fullscreen = settings.fullscreen;
    return window;
}

} // namespace

Services::Services(const AppOptions& options)
    : settings_file(read_settings(options.settings_path, settings)),
      view(as_set(options.window, settings), options.audio), attended(options.attended),
      real_time(options.real_time) {
    menu_data.version = game_version();
    apply_settings(view, settings);
    if (!settings_file.notice.empty()) {
        warn(view, settings_file.notice);
    }
}

void commit_settings(Services& services) {
    attempt(services.view,
            [&services] { write_settings(services.settings_file, services.settings); });
    apply_settings(services.view, services.settings);
}

} // namespace riposte::game
