// The fight as pictures. Feed it every tick's choreography, and draw it as often as you like.
// Its only clock is the tick, so in one window the same ticks give the same camera and holds.
#pragma once

#include "render/canvas.h"
#include "render/players.h"
#include "sim/choreography.h"
#include "sim/stage.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace riposte::render {

struct SceneOptions {
    int shake_percent = 100;
    int flash_percent = 100;
    int camera_percent = 100; // how far it zooms and pushes; at 0 it stands still, or cuts
    int text_percent = 100;   // of damage numbers, the names of counters and the players' labels
    bool colour_blind = false;
    PlayerLooks players;
    std::optional<sim::Ticks> hit_stop; // replaces every hold that the contract asks for
    // The camera keeps these in frame, and shows the first one's room. With none of them in the
    // fight it follows any player.
    std::vector<sim::PlayerId> local_players{sim::PlayerId{0}};
    // For an editor: the camera shows this part of the floor, whole and still, and follows nobody.
    std::optional<sim::Box> frame;
};

// What the scene really did about one cue in the room that it shows.
struct Fired {
    sim::Cue cue;
    std::optional<sim::Impact> impact;
    bool sight = false;
    sim::Ticks hit_stop;
    int shake_pixels = 0;   // after the options
    int rumble_percent = 0; // for the pads of the cue's source_player and target_player
};

class Scene {
public:
    explicit Scene(Canvas& canvas); // which must outlive it
    ~Scene();
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    // Copies the stage and forgets the fight. Rooms that look the same are not painted again.
    void set_stage(const sim::Stage& stage);
    void set_options(const SceneOptions& options);
    // The answers that would make no read now, for anyone at this screen. Nothing turns white for
    // one of those.
    void set_spoiled_reads(sim::Flags<sim::Action> answers);

    // Once a tick, in order; the first may be any tick. Every cue in it is played.
    void feed(const sim::Choreography& choreography);
    // Before a retry or a seek: drops effects, holds and played cues, and the next feed cuts the
    // camera to its place.
    void restart();
    // Plays a cue that the simulation never sent, for a designer to look at.
    void preview(const sim::Cue& cue);
    // What the latest feed or preview set off.
    [[nodiscard]] std::span<const Fired> fired() const;

    // `blend` runs from 0, the tick before the latest, to 1, the latest. Covers the whole window.
    void draw(float blend);
    // An empty room, with flames that live by `seconds`: something to put a menu on.
    void draw_backdrop(sim::RoomId room, float seconds);

    // How many times its usual size the room is drawn, on the latest tick.
    [[nodiscard]] float zoom() const;
    // How far the shake has moved the picture on the latest tick.
    [[nodiscard]] Point shake() const;

    // All of these use logical units, and the camera without its shake.
    [[nodiscard]] sim::RoomId room() const; // the one shown
    [[nodiscard]] Point to_screen(sim::Vec2 floor) const;
    [[nodiscard]] sim::Vec2 to_floor(Point screen) const;
    [[nodiscard]] Path to_screen(const sim::Area& area) const; // its outline
    // The standing fighter whose body is under the point, or nobody.
    [[nodiscard]] sim::FighterId pick(Point screen) const;
    [[nodiscard]] std::optional<Rect> body_of(sim::FighterId fighter) const;
    // What nothing should be drawn over: the players, their targets, bosses, the pins of tells, and
    // words such as RIPOSTE!.
    [[nodiscard]] std::vector<Rect> focus() const;
    // How long the fighter's pose is still held by a hit-stop.
    [[nodiscard]] sim::Ticks hold_left(sim::FighterId fighter) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace riposte::render
