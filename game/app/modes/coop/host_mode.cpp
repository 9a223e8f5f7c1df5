#include "game/app/modes/coop/host_mode.h"

#include "game/app/flow/forms.h"
#include "game/app/flow/library.h"
#include "game/app/ticks/host_ticks.h"

namespace riposte::game {

HostMode::HostMode(Services& services, const FightPlan& plan, const HostOptions& options)
    : Mode(services) {
    use_source(std::make_unique<HostTicks>(listen_as_asked(options), options.code,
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
        load_worlds(services_);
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
