// A client simulates what the host orders, and shows a prediction that runs ahead of it, so that
// its own presses show at once and reach the host in time for their tick. It keeps its own clock:
// call update once a frame.
#pragma once

#include "game/match/bot.h"
#include "game/match/match.h"
#include "game/net/transport.h"

namespace riposte::game {

enum class ClientStatus : std::uint8_t {
    connecting,
    playing,
    ended,   // the host closed the game, or this player left it
    refused, // it never got in
    lost     // it was in, and is not any more
};

// Any may be empty. All are called from within update.
struct ClientHooks {
    // On joining, and whenever the host begins another fight: start a view and a Recorder here.
    std::function<void(const Match& start, sim::PlayerId player)> fight_began;
    // Before each tick shown: appends the player's commands. Kinds that are the host's are left
    // out.
    Bot input;
    // Each tick to draw. Corrections are eased in, no cue comes twice, and the fight's start and
    // outcome come only once the host has confirmed them. Ticks rise, but may skip after a stall.
    std::function<void(const sim::Choreography& shown)> shown;
    // Each tick as the host ordered it, once and in order: what a Recorder or a Timeline takes.
    std::function<void(std::span<const sim::Command> commands, const Match& after)> confirmed;
};

struct JoinRequest {
    std::string address; // only for messages
    std::string code;
    std::string name; // shown to the host, and picks among this profile's seats; may be empty
    std::string seats_folder; // for the secrets that reclaim seats; if empty, the player's own
};

class Client {
public:
    Client(std::unique_ptr<Transport> transport, const JoinRequest& request);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client(); // drops: the AI covers, and the fighter can be reclaimed

    void update(double now_seconds, const ClientHooks& hooks);
    void quit(); // leaves for good, and takes the fighter along

    [[nodiscard]] ClientStatus status() const;
    [[nodiscard]] const std::string& message() const; // why it ended, was refused or was lost
    std::vector<std::string> drain_notices();         // such as a desync, each given once
    [[nodiscard]] int desyncs() const;
    [[nodiscard]] bool waits_for_host() const; // which is there, but has its fight paused

    // The host is a party's: see Host::post.
    [[nodiscard]] bool is_in_party() const;
    [[nodiscard]] bool has_place() const;
    std::optional<std::string> drain_posting(); // the latest, given once
    void ask(std::string text);

    // These need a fight to have begun.
    [[nodiscard]] sim::PlayerId player() const;
    [[nodiscard]] const Match& confirmed() const;
    [[nodiscard]] const Match& predicted() const; // at the tick last shown: for forecasts
    [[nodiscard]] double blend() const;           // 0 to 1: how far the clock is into the next tick

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace riposte::game
