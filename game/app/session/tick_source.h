// Where a fight's ticks come from. The kinds are in game/app/ticks, and nothing else knows which of
// them it has. A source may serve one fight after another, as friends stay connected.
#pragma once

#include "game/app/input/pads.h"
#include "game/match/match.h"
#include "ui/menus/screens.h"

#include <string>

namespace riposte::game {

struct Session;

// What the players at this screen decide. Each includes those before it.
enum class Authority : std::uint8_t {
    fighter, // what their own fighter does
    fight,   // which fight is played, and who else on the couch walks into it
    time     // when it pauses, slows or rewinds, and under which rules it runs
};

class TickSource {
public:
    explicit TickSource(Authority authority) : authority_(authority) {}
    virtual ~TickSource() = default;
    TickSource(const TickSource&) = delete;
    TickSource& operator=(const TickSource&) = delete;

    [[nodiscard]] bool grants(Authority wanted) const { return authority_ >= wanted; }

    // Once a frame, with the session if there is one. It shows the ticks that have been made
    // elsewhere, and returns how many are due to be made by `step`.
    virtual int poll(Session* session, double now_seconds, double frame_seconds) = 0;
    virtual void step(Session& /*session*/) {}
    [[nodiscard]] virtual bool runs(const Session& session) const = 0;
    // How far the frame stands between the last two ticks.
    [[nodiscard]] virtual float blend(const Session& session) const = 0;
    // The world of the picture. Null for a replay that can only be watched.
    virtual const Match* match_on_show(Session& session);

    // The session's present has been replaced, by a new fight or a rewind.
    virtual void begin_fight(const Match& /*start*/) {}
    // The player that a place on the couch is, or nobody if the game is full.
    virtual sim::PlayerId claim_seat(SeatIndex seat) { return sim::PlayerId::at(seat); }
    virtual void release_seat(SeatIndex /*seat*/) {}
    // For each place on the couch that is empty as a fight begins.
    virtual void note_empty_seat(Session& /*session*/, SeatIndex /*seat*/) {}

    // Someone at another computer is in the fight, or is running it.
    [[nodiscard]] virtual bool has_company() const { return false; }
    [[nodiscard]] virtual std::string status() const { return {}; } // a quiet line for the HUD
    virtual void describe(ui::FightInfo& /*info*/) const {}         // for the menus over the fight

private:
    Authority authority_;
};

} // namespace riposte::game
