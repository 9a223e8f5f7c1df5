#include "game/app/modes/gauntlet/company.h"

#include "game/gauntlet/save.h"
#include "support/error.h"
#include "support/lists.h"

namespace riposte::game {
namespace {

// The player that one who asks to enlist would be, or nobody.
sim::PlayerId place_asked_for(const Pack& pack, const gauntlet::Run& run, const RunAsk& ask) {
    const std::size_t size = run.party.size();
    if (gauntlet::is_over(run)) {
        return {};
    }
    if (ask.kind == RunAskKind::come_back) {
        return ask.number < size && run.party[ask.number].away ? sim::PlayerId::at(ask.number)
                                                               : sim::PlayerId{};
    }
    const bool can_join = ask.kind == RunAskKind::join && size < sim::max_players &&
                          contains(gauntlet::design_of(pack).heroes, ask.word, &gauntlet::Hero::id);
    return can_join ? sim::PlayerId::at(size) : sim::PlayerId{};
}

void enlist(const Pack& pack, gauntlet::Run& run, const RunAsk& ask) {
    if (ask.kind == RunAskKind::join) {
        gauntlet::join(pack, run, entrant_of(ask));
    } else {
        gauntlet::set_away(pack, run, ask.number, false);
    }
}

void carry_out_ask(const Pack& pack, gauntlet::Run& run, Host& host, const GuestAsk& heard) {
    const std::optional<RunAsk> ask = decode_ask(heard.text);
    if (!ask) {
        return;
    }
    if (host.has_placed_guest(heard.player)) {
        const std::size_t player = heard.player.index();
        if (ask->kind == RunAskKind::choose && ask->word == offer_stamp(run, player)) {
            gauntlet::choose(pack, run, player, ask->number);
        }
        return;
    }
    const sim::PlayerId place = place_asked_for(pack, run, *ask);
    if (place && host.give_place(heard.player, place)) {
        enlist(pack, run, *ask);
    }
}

bool seat_on_couch(Host& host, sim::PlayerId player) {
    const std::optional<sim::PlayerId> seat = host.claim_seat(player);
    const bool placed = seat && host.give_place(*seat, player);
    if (seat && !placed) {
        host.release_seat(*seat);
    }
    return placed;
}

} // namespace

bool Company::is_guest(sim::PlayerId player) const {
    return hosts() && host_->with_host([&](Host& host) { return host.has_placed_guest(player); });
}

bool Company::has_guests_in(const gauntlet::Run& run) const {
    const auto present = std::ranges::count(run.party, false, &gauntlet::Member::away);
    return static_cast<std::size_t>(present) > couch_.size();
}

void Company::set_host(HostTicks* host) {
    host_ = host;
    for (std::size_t seat = 1; seat < couch_.size() && hosts(); ++seat) {
        host_->with_host([&](Host& own) { return seat_on_couch(own, couch_[seat]); });
    }
}

void Company::start_over() {
    while (couch_.size() > 1) {
        sit_out(couch_.back());
    }
    if (hosts()) {
        host_->with_host([](Host& host) { host.clear_places(); });
    }
}

void Company::add_to_couch(const Pack& pack, gauntlet::Run& run, const RunAsk& ask) {
    const sim::PlayerId place = place_asked_for(pack, run, ask);
    if (!place ||
        (hosts() && !host_->with_host([&](Host& host) { return seat_on_couch(host, place); }))) {
        throw BadInput("The party is full.");
    }
    enlist(pack, run, ask);
    couch_.push_back(place);
}

void Company::sit_out(sim::PlayerId player) {
    if (player != couch_.front() && std::erase(couch_, player) > 0 && hosts()) {
        host_->with_host([&](Host& host) { host.release_seat(player); });
    }
}

bool Company::serve(const Pack& pack, gauntlet::Run& run) {
    const int steps = run.steps;
    if (hosts()) {
        host_->with_host([&](Host& host) {
            while (const std::optional<GuestAsk> heard = host.next_ask()) {
                carry_out_ask(pack, run, host, *heard);
            }
        });
    }
    for (std::size_t member = 1; member < run.party.size(); ++member) {
        const sim::PlayerId player = sim::PlayerId::at(member);
        gauntlet::set_away(pack, run, member, !contains(couch_, player) && !is_guest(player));
    }
    return run.steps != steps;
}

void Company::post(gauntlet::Run run) {
    if (!hosts()) {
        return;
    }
    // Its paths mean nothing on another computer.
    for (gauntlet::Fought& fight : run.fights) {
        fight.replay.clear();
    }
    host_->with_host([text = gauntlet::encode_run(run)](Host& host) { host.post(text); });
}

std::size_t Company::chooser(const gauntlet::Run& run) const {
    const auto owed = std::ranges::find_if(
        couch_, [&](sim::PlayerId player) { return !run.party.at(player.index()).picks.empty(); });
    return owed != couch_.end() && !gauntlet::is_over(run) ? owed->index() : 0;
}

} // namespace riposte::game
