#include "game/app/menus/net_forms.h"

#include "game/app/menus/fight_screens.h"
#include "game/app/session/online.h"
#include "support/error.h"
#include "support/numbers.h"

namespace riposte::game {
namespace {

int typed_port(const std::string& digits) {
    const int port = whole_number<std::uint16_t>(digits).value_or(0);
    if (port == 0 && !digits.empty()) {
        throw BadInput("a port is a number from 1 to 65535");
    }
    return port;
}

void try_form(ui::NetForm& form, const std::function<void()>& action) {
    form.error.clear();
    try {
        action();
    } catch (const BadInput& error) {
        form.error = as_sentence(error.what());
    }
}

} // namespace

HostOptions hosting_asked_for(const ui::NetForm& form, const ui::Settings& settings) {
    return {.bind = settings.host_reach == ui::HostReach::this_computer ? "127.0.0.1" : "",
            .port = typed_port(form.host_port),
            .code = form.host_code};
}

void host_from_form(App& app, const FightPlan& plan) {
    ui::NetForm& form = app.menu_data.net;
    try_form(form, [&] {
        start_hosting(app, plan, hosting_asked_for(form, app.settings));
        open_pause(app);
    });
}

void join_from_form(App& app) {
    ui::NetForm& form = app.menu_data.net;
    commit_settings(app); // the name is one
    try_form(form, [&] {
        start_joining(
            app, {.address = form.address, .code = form.code, .name = app.settings.player_name});
    });
}

void join_again(App& app) {
    app.menus.open(ui::Screen::join);
    try_form(app.menu_data.net, [&app] { start_joining(app, app.lost_host); });
}

} // namespace riposte::game
