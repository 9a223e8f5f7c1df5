#include "game/app/modes/coop/host_mode.h"

#include "game/app/flow/library.h"
#include "game/app/ticks/host_ticks.h"
#include "support/error.h"
#include "support/numbers.h"

namespace riposte::game {

HostOptions hosting_asked_for(const ui::NetForm& form, const ui::Settings& settings) {
    const int port = whole_number<std::uint16_t>(form.host_port).value_or(0);
    if (port == 0 && !form.host_port.empty()) {
        throw BadInput("a port is a number from 1 to 65535");
    }
    return {.bind = settings.host_reach == ui::HostReach::this_computer ? "127.0.0.1" : "",
            .port = port,
            .code = form.host_code};
}

HostMode::HostMode(Services& services, const FightPlan& plan, const HostOptions& options)
    : Mode(services) {
    const int port = options.port == 0 ? default_port : options.port;
    use_source(std::make_unique<HostTicks>(listen_udp(options.bind, port), options.code,
                                           start_match(plan.pack, plan.setup), services.real_time));
    services.controls.pads.unseat_all();
    start_fight(plan, options.fight.record);
}

HostMode::HostMode(Services& services, const FightPlan& plan)
    : HostMode(services, plan, hosting_asked_for(services.menu_data.net, services.settings)) {
    open_pause();
}

bool HostMode::handle(const ui::Request& request) {
    using namespace ui::request;
    const auto pick = [this](PickFight) {
        load_shipped_worlds(services_);
        go_to_listing(services_, session()->plan);
    };
    const auto start = [this](StartFight asked) {
        start_fight(plan_for(services_, asked));
        if (!source().has_company()) {
            open_pause();
        }
    };
    return dispatch(request, pick, start) || Mode::handle(request);
}

} // namespace riposte::game
