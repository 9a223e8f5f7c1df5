#include "game/app/session/online.h"

#include "game/app/menus/fight_screens.h"
#include "game/app/menus/library.h"
#include "game/app/session/starting.h"
#include "game/app/session/ticking.h"
#include "game/net/udp.h"
#include "support/error.h"
#include "support/log.h"

#include <arpa/inet.h>
#include <cctype>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <utility>

namespace riposte::game {
namespace {

// "Every address" is no use to a friend, so it becomes this machine's first on a real network.
std::string address_to_give(const std::string& bound) {
    ifaddrs* first = nullptr;
    if (bound != "0.0.0.0" || getifaddrs(&first) != 0) {
        return bound;
    }
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
    for (const ifaddrs* link = first; link != nullptr; link = link->ifa_next) {
        const bool usable = (link->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (usable && link->ifa_addr != nullptr && link->ifa_addr->sa_family == AF_INET) {
            return inet_ntoa(reinterpret_cast<const sockaddr_in*>(link->ifa_addr)->sin_addr);
        }
    }
    return "127.0.0.1";
}

std::string playing_with(const JoinOptions& options) {
    return "Playing with " + options.address;
}

void begin_as_guest(App& app, const Match& start, sim::PlayerId player) {
    Online& online = app.online;
    online.players[0] = player;
    app.menu_data.net.busy = false;
    show_match(app, start, online.joining.bot);
    app.session->predicted = start.choreography;
    attempt(app, [&] { app.session->recording.begin(start, online.joining.record); });
    online.joining.record.clear();
}

void keep_confirmed(App& app, std::span<const sim::Command> commands, const Match& after) {
    Session& session = *app.session;
    session.recording.record(commands, after);
    session.fight.step(commands);
    // After a desync has been repaired, the past no longer leads here.
    if (session.fight.live().hash != after.hash) {
        session.fight = Fight(after);
    }
}

ClientHooks guest_hooks(App& app) {
    return {
        .fight_began = [&app](const Match& start,
                              sim::PlayerId player) { begin_as_guest(app, start, player); },
        .input = [&app](const sim::Choreography& /*seen*/,
                        std::vector<sim::Command>& commands) { gather_commands(app, commands); },
        .shown =
            [&app](const sim::Choreography& shown) {
                app.session->predicted = shown;
                follow_new_tick(app);
            },
        .confirmed = [&app](std::span<const sim::Command> commands,
                            const Match& after) { keep_confirmed(app, commands, after); }};
}

// A picture that stood still with no word of why would look like a hang.
void follow_hosts_pause(App& app) {
    Online& online = app.online;
    const bool waits = online.guest->waits_for_host();
    if (waits == std::exchange(online.waits_for_host, waits)) {
        return;
    }
    online.status = waits ? "Waiting for the host" : playing_with(online.joining);
    if (waits && !app.menus.screen()) {
        open_pause(app);
    } else if (!waits && app.menus.began_at(ui::Screen::pause)) {
        app.menus.close();
    }
}

void tell_of_lost_host(App& app, ClientStatus status, const std::string& message) {
    const bool recorded = app.session && app.session->recording.exists();
    const bool lost = status == ClientStatus::lost;
    app.lost_host = app.online.joining;
    show_title(app);
    app.menu_data.message_title = lost ? "The host is lost" : "The host has left";
    app.menu_data.message =
        as_sentence(message) + (recorded ? "\nThe fight so far is under Replays." : "");
    app.menu_data.can_join_again = lost;
    app.menus.open(ui::Screen::message);
}

void follow_host(App& app) {
    Client& guest = *app.online.guest;
    guest.update(app.seconds, guest_hooks(app));
    for (const std::string& notice : guest.take_notices()) {
        warn(app, notice);
    }
    const ClientStatus status = guest.status();
    if (status == ClientStatus::connecting || status == ClientStatus::playing) {
        follow_hosts_pause(app);
        return;
    }
    const std::string message = guest.message();
    if (status == ClientStatus::refused && app.online.refusal_is_fatal) {
        throw BadInput(message);
    }
    log_info(message);
    if (status == ClientStatus::refused) {
        hang_up(app);
        app.menu_data.net.error = as_sentence(message);
        return;
    }
    tell_of_lost_host(app, status, message);
}

void follow_guests(App& app) {
    Host& host = *app.online.host;
    const int guests_before = host.guests();
    app.online.host_holds = host_is_holding(app);
    host.poll(app.seconds);
    for (const std::string& notice : host.take_notices()) {
        log_info(notice);
        app.view.notices.post(notice);
    }
    // The host may be in another window, passing on the code.
    if (host.guests() > guests_before) {
        app.view.audio.play(render::MenuSound::confirm);
    }
}

} // namespace

std::string as_sentence(std::string message) {
    if (!message.empty()) {
        message[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(message[0])));
    }
    return message + ".";
}

bool is_online(const App& app) {
    return app.online.host || app.online.guest;
}

bool has_company(const App& app) {
    return app.online.guest || (app.online.host && app.online.host->guests() > 0);
}

bool host_is_holding(const App& app) {
    // Under the results time runs on, so that a latecomer gets to them too.
    return app.online.host && app.menus.began_at(ui::Screen::pause) &&
           (app.online.host_holds || !has_company(app));
}

void start_hosting(App& app, const FightPlan& plan, const HostOptions& options) {
    Listening listening = listen_udp(options.bind, options.port == 0 ? default_port : options.port);
    auto host = std::make_unique<Host>(std::move(listening.transport), options.code,
                                       start_match(plan.pack, plan.setup));
    app.controls.pads.unseat_all();
    start_fight(app, plan, options.fight.record);
    app.online.host = std::move(host);
    app.online.address = fmt::format("{}:{}", address_to_give(listening.address), listening.port);
    app.online.status =
        fmt::format("Hosting at {}, code {}", app.online.address, app.online.host->code());
    log_info(app.online.status);
}

void start_joining(App& app, const JoinOptions& options) {
    const JoinRequest request{
        .address = options.address, .code = options.code, .name = options.name};
    app.online.guest = std::make_unique<Client>(connect_udp(options.address), request);
    app.online.joining = options;
    app.online.status = playing_with(options);
    app.menu_data.net.address = options.address;
    app.menu_data.net.code = options.code;
    app.menu_data.net.busy = true;
}

void follow_network(App& app) {
    if (app.online.guest) {
        follow_host(app);
    } else if (app.online.host) {
        follow_guests(app);
    }
}

void hang_up(App& app) {
    if (app.online.guest && app.online.guest->status() == ClientStatus::playing) {
        app.online.guest->quit();
    }
    app.online = {};
    app.menu_data.net.busy = false;
}

} // namespace riposte::game
