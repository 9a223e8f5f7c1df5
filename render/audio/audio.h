// The fight as sound. Feed it every tick's choreography; it never throws, and waits only for an
// effect that is wanted before the background thread has made it.
#pragma once

#include "sim/choreography.h"
#include "sim/stage.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace riposte::render {

struct Volumes {
    int master_percent = 80;
    int effects_percent = 100;
    int music_percent = 60;
    int ambience_percent = 70;
};

RIPOSTE_ENUM(MenuSound, move, confirm, back, adjust, denied)
RIPOSTE_ENUM(MenuMusic, title, camp, route) // each is the name of a piece

// `none` opens no device and synthesises nothing, but still chooses and reports its sounds.
enum class AudioOutput : std::uint8_t { device, none };

struct Listener {
    sim::RoomId room;   // cues from other rooms are not heard
    sim::Vec2 position; // the floor in the middle of the screen
    std::vector<sim::PlayerId> local_players{sim::PlayerId{0}};
};

struct Played {
    std::uint32_t cue_id = 0; // 0 for a footstep, a cry, a sting or a menu's sound
    std::string sound;
    float pan = 0; // -1 is left, 1 is right
};

class Audio {
public:
    // Starts SDL's audio itself, and synthesises ASSETS/sounds in the background.
    Audio(const std::string& assets_folder, AudioOutput output);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    // Once a frame: looks for a lost device and replaces it, and returns what the
    // player should be told, each thing once, about the device or a file of sounds.
    std::vector<std::string> poll_notices();

    void set_volumes(const Volumes& volumes);
    // Takes the feedback contract, the names of music and ambience, and the pack's own sounds/.
    void set_stage(const sim::Stage& stage);
    // Adds a notice for each of the stage's recordings that nothing plays. A gauntlet has
    // `more_music`.
    void report_unplayed(std::span<const std::string> more_music);

    // Once a tick. Every cue in it is played.
    void feed(const sim::Choreography& choreography, const Listener& listener);
    // Before a retry or a seek: forgets the played cues and stops the effects.
    void restart();
    // Plays a cue that the simulation never sent, for a designer to hear.
    void preview(const sim::Cue& cue);
    void play(MenuSound sound);
    // What the latest feed, preview or play set off.
    [[nodiscard]] std::span<const Played> played() const;
    [[nodiscard]] bool sounded(const sim::Cue& cue) const; // it is among played(), and not muted
    // Synthesises the effect, and says whether it can be heard at the present volumes.
    [[nodiscard]] bool is_audible(std::string_view sound) const;
    [[nodiscard]] bool is_muted() const; // effects are turned right down, or the device is missing

    // Music for the screens outside a fight; the next feed brings the fight's back.
    void play_menu_music(MenuMusic piece);
    [[nodiscard]] const std::string& music() const; // the name of the piece that is playing
    // While the fight is paused, its music drops to the calm layer.
    void set_paused(bool paused);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace riposte::render
