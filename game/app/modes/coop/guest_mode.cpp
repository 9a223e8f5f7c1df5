#include "game/app/modes/coop/guest_mode.h"

#include "game/app/flow/forms.h"
#include "game/app/ticks/local_ticks.h"
#include "support/error.h"
#include "support/log.h"

#include <utility>

namespace riposte::game {

GuestMode::GuestMode(Services& services, JoinOptions options, OnRefusal on_refusal)
    : Mode(services), options_(std::move(options)), on_refusal_(on_refusal) {
    call();
}

bool GuestMode::handle(const ui::Request& request) {
    using namespace ui::request;
    const auto again = [this](JoinAgain) {
        services_.menus.open(ui::Screen::join);
        call();
    };
    return (run_ && run_->handle(request)) ||
           dispatch(request, again, [this](CancelJoin) { hang_up(); }) || Mode::handle(request);
}

void GuestMode::update() {
    if (client_ == nullptr) {
        return;
    }
    for (const std::string& notice : client_->drain_notices()) {
        warn(services_.view, notice);
    }
    const ClientStatus status = client_->status();
    if (status == ClientStatus::connecting || status == ClientStatus::playing) {
        run_ ? run_->update() : follow_hosts_pause();
        return;
    }
    // The end of a run can be read after its host has gone.
    if (run_ && run_->stays_at_the_end()) {
        return;
    }
    const std::string message = client_->message();
    if (status == ClientStatus::refused && on_refusal_ == OnRefusal::exit) {
        throw BadInput(message);
    }
    log_info(message);
    if (status == ClientStatus::refused) {
        hang_up();
        services_.menu_data.net.error = as_sentence(message);
    } else {
        tell_of_lost_host(status == ClientStatus::lost, message);
    }
}

void GuestMode::leave() {
    hang_up();
    Mode::leave();
}

void GuestMode::call() {
    auto ticks = std::make_unique<GuestTicks>(
        options_, [this](const Match& start) { return open_hosts_fight(start); });
    run_.reset();
    client_ = &ticks->client();
    use_source(std::move(ticks));
    ui::NetForm& form = services_.menu_data.net;
    form.address = options_.address;
    form.code = options_.code;
    form.error.clear();
    form.busy = true;
}

void GuestMode::hang_up() {
    if (client_ != nullptr && client_->status() == ClientStatus::playing) {
        client_->quit();
    }
    run_.reset();
    client_ = nullptr;
    use_source(std::make_unique<LocalTicks>());
    on_refusal_ = OnRefusal::tell_on_form;
    waits_for_host_ = false;
    services_.menu_data.net.busy = false;
}

Session* GuestMode::open_hosts_fight(const Match& start) {
    services_.menu_data.net.busy = false;
    if (client_->is_in_party()) {
        if (!run_) {
            run_ = std::make_unique<RunGuest>(services_, *this, *client_, options_);
        }
        run_->note_new_fight();
        return nullptr;
    }
    show_match(start, options_.bot);
    attempt(services_.view, [&] { session()->recording.begin(start, options_.record); });
    options_.record.clear();
    return session();
}

// A picture that stood still with no word of why would look like a hang.
void GuestMode::follow_hosts_pause() {
    const bool waits = client_->waits_for_host();
    if (waits == std::exchange(waits_for_host_, waits)) {
        return;
    }
    if (waits && !services_.menus.screen()) {
        open_pause();
    } else if (!waits && services_.menus.began_at(ui::Screen::pause)) {
        close_menus();
    }
}

void GuestMode::tell_of_lost_host(bool lost, const std::string& message) {
    const bool recorded = session() != nullptr && session()->recording.exists();
    leave();
    ui::MenuData& data = services_.menu_data;
    data.message_title = lost ? "The host is lost" : "The host has left";
    data.message = as_sentence(message) + (recorded ? "\nThe fight so far is under Replays." : "");
    data.can_join_again = lost;
    services_.menus.open(ui::Screen::message);
}

} // namespace riposte::game
