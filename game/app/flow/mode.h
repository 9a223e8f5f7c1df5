// The flow round the fights. There is one mode at a time, and the title screen ends it. This plain
// one plays a pack's fights in order, with their pause and results screens, and leaves to the
// title. Each way to play in game/app/modes overrides what it does differently.
#pragma once

#include "game/app/flow/services.h"

#include <memory>
#include <variant>

namespace riposte::game {

class Mode {
public:
    explicit Mode(Services& services); // with ticks from this computer's clock
    virtual ~Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;

    // False for a request that is not this mode's. It may throw BadInput.
    virtual bool handle(const ui::Request& request);
    virtual void update(); // once a frame, after the ticks
    [[nodiscard]] virtual render::MenuMusic menu_music() const { return render::MenuMusic::title; }

    // A mode may have the window to itself, as the editor does. These two say whether it has.
    virtual bool take_event(const SDL_Event& /*event*/) { return false; }
    virtual bool draw_alone(double /*frame_seconds*/) { return false; }
    [[nodiscard]] virtual std::optional<render::Rect> field_pixels() const; // one being typed in
    virtual bool may_quit() { return true; } // false if it has something to ask first
    [[nodiscard]] virtual bool plays_a_draft() const { return false; } // leaving goes to the editor

    [[nodiscard]] Session* session() const { return session_.get(); } // null between fights
    [[nodiscard]] TickSource& source() const { return *source_; }

    // An empty `record_to` is the replays folder. Any other throws BadInput if it cannot be
    // written.
    void start_fight(const FightPlan& plan, const std::string& record_to = "");
    // Puts a match on show as it stands, unrecorded.
    void show_match(const Match& match, std::optional<BotKind> bot = {});
    // A fight of a run goes on from where it stands, and is recorded from there.
    void take_up(const Match& match, FightPlan plan);
    void watch(Replay replay);
    void retry();
    void end_fight();

    void open_pause(); // or the results, once the fight is over
    void close_menus();
    // The player has left the window, or lost their pad.
    void pause_for_absence();
    // Tells the fight and the menus over it of each other. Call it before either is worked or
    // drawn.
    void sync_menus();

protected:
    // Ends any fight first.
    void use_source(std::unique_ptr<TickSource> source);

    virtual void leave();         // the fight, for wherever this mode goes back to
    virtual void follow_step() {} // after each step of the fight
    virtual void settle() {}      // on the tick that brings the fight's outcome
    [[nodiscard]] virtual bool shows_results() const {
        return true;
    }                                            // once the outcome has sunk in
    [[nodiscard]] virtual bool has_next() const; // the results offer to continue
    virtual void go_on();
    // The setup of the fight on show, in a pack that has been saved anew. It may throw BadInput.
    virtual sim::Setup setup_in(const SharedPack& pack, sim::EncounterId encounter);

    Services& services_;

private:
    void open_session(Fight fight, FightPlan plan);
    void open_over_fight(ui::Screen screen);
    void follow_outcome();
    void restart_with(const SharedPack& pack);
    [[nodiscard]] bool can_retry() const;

    std::unique_ptr<TickSource> source_;
    std::unique_ptr<Session> session_;
};

// The third argument only tells which kind of request the handler takes.
template <class Handler, class Asked>
bool offer_request(const ui::Request& request, const Handler& handler,
                   void (Handler::*)(Asked) const) {
    const Asked* asked = std::get_if<Asked>(&request);
    if (asked != nullptr) {
        handler(*asked);
    }
    return asked != nullptr;
}

// Calls the handler that takes this kind of request. False if none does.
template <class... Handlers>
bool dispatch(const ui::Request& request, const Handlers&... handlers) {
    return (offer_request(request, handlers, &Handlers::operator()) || ...);
}

} // namespace riposte::game
