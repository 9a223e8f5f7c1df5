#include "game/app/flow/forms.h"

#include "support/error.h"
#include "support/numbers.h"
#include "ui/kit/phrases.h"

namespace riposte::game {

std::string as_sentence(std::string message) {
    return ui::as_title(std::move(message)) + ".";
}

void try_form(ui::NetForm& form, const std::function<void()>& action) {
    form.error.clear();
    try {
        action();
    } catch (const BadInput& error) {
        form.error = as_sentence(error.what());
    }
}

HostOptions hosting_asked_for(const ui::NetForm& form, const ui::Settings& settings) {
    const int port = whole_number<std::uint16_t>(form.host_port).value_or(0);
    if (port == 0 && !form.host_port.empty()) {
        throw BadInput("a port is a number from 1 to 65535");
    }
    return {.bind = settings.host_reach == ui::HostReach::this_computer ? "127.0.0.1" : "",
            .port = port,
            .code = form.host_code};
}

Listening listen_as_asked(const HostOptions& options) {
    return listen_udp(options.bind, options.port == 0 ? default_port : options.port);
}

} // namespace riposte::game
