// The audio device, through SDL_mixer, and the thread that synthesises for it.
#pragma once

#include "render/audio/mixing.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <thread>

namespace riposte::render::sound {

enum class BedKind : std::uint8_t { music, ambience };

class Speaker {
public:
    // Null when there is no device, with the cause in `error`.
    static std::unique_ptr<Speaker> open(std::string& error);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    // Starts on its effects in the background; one that is wanted sooner is made on the spot.
    void set_recipes(SharedRecipes recipes);
    void play(const std::string& effect, float gain, float pan);
    void stop_effects();
    // The old loops play on until the new ones are ready.
    void set_loops(BedKind kind, std::vector<std::string> names);
    void set_gains(BedKind kind, const StemGains& gains);

private:
    struct Effect;
    using Job = std::function<void(const std::stop_token&)>;

    Speaker();
    void work(const std::stop_token& stop);
    void queue(std::deque<Job>& jobs, std::deque<Job> fresh);

    SharedRecipes recipes_;
    std::map<std::string, std::shared_ptr<Effect>, std::less<>> effects_;
    std::array<Bed, 2> beds_;
    Limiter limiter_;

    std::mutex jobs_mutex_;
    std::condition_variable_any jobs_waiting_;
    std::array<std::deque<Job>, 3> jobs_; // for each bed, then for the effects
    std::jthread worker_;
};

} // namespace riposte::render::sound
