// The host orders everyone's commands and never waits for anyone. Its owner keeps the clock and
// the Match, and must run them at 60 ticks a second:
//
//     host.poll(now);                       // every frame
//     host.add_commands(commands);          // every tick, after adding its own players'
//     advance(match, commands);
//     host.publish(commands, match);
//
// The owner may hold the ticks back for as long as it likes, provided that it goes on polling.
#pragma once

#include "game/match/match.h"
#include "game/net/transport.h"

namespace riposte::game {

enum class HostKind : std::uint8_t {
    playing,   // seat 0 is the host's own
    dedicated, // the AI covers seat 0 until someone joins and takes it
    party      // as `playing`, but the setup says who fights, and guests watch until given a place
};

struct GuestAsk {
    sim::PlayerId player;
    std::string text;
};

class Host {
public:
    // An empty code asks for a random one.
    Host(std::unique_ptr<Transport> transport, const std::string& code, const Match& start,
         HostKind kind = HostKind::playing);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host(); // sends the last ticks and says goodbye

    // A retry, another encounter or a reloaded pack. Everyone who is connected comes along.
    void begin_fight(const Match& start);

    void poll(double now_seconds);
    // Appends the clients' commands, and their comings and goings.
    void add_commands(std::vector<sim::Command>& commands);
    void publish(std::span<const sim::Command> commands, const Match& after);

    // For a player on the host's couch, whose join and drop commands are the owner's to give.
    // `wanted` is a seat that it has already. Nothing, when the game is full.
    std::optional<sim::PlayerId> claim_seat(sim::PlayerId wanted = {});
    void release_seat(sim::PlayerId player);

    // These five are for a party. The text goes to every guest, and to each who comes later.
    void post(std::string text);
    std::optional<GuestAsk> next_ask();
    // Whoever sits at `from` plays as `to` from here on. False if someone else does.
    bool give_place(sim::PlayerId from, sim::PlayerId to);
    void clear_places();
    [[nodiscard]] bool has_placed_guest(sim::PlayerId player) const;

    [[nodiscard]] const std::string& code() const;
    [[nodiscard]] int guests() const;                           // who are connected and seated
    [[nodiscard]] std::vector<std::string> guest_names() const; // "Player 2" for one who gave none
    std::vector<std::string> drain_notices(); // such as "Player 2 joined", each given once

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace riposte::game
