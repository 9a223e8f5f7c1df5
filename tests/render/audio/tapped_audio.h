// The mix as it would go to a device. SDL's disk driver writes it into a small pipe, so the audio
// thread runs only a few buffers ahead of what the test has heard, however busy the machine is.
#pragma once

#include "render/audio/audio.h"
#include "render/audio/mixing.h"

#include <SDL_stdinc.h>
#include <array>
#include <fcntl.h>
#include <optional>
#include <stdexcept>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace riposte::render {

class TappedAudio {
public:
    explicit TappedAudio(const std::string& pipe_path) {
        mkfifo(pipe_path.c_str(), S_IRUSR | S_IWUSR);
        pipe_ = open(pipe_path.c_str(), O_RDONLY | O_NONBLOCK); // there is no writer yet
        if (pipe_ < 0 || fcntl(pipe_, F_SETPIPE_SZ, page) < 0 || fcntl(pipe_, F_SETFL, 0) < 0) {
            throw std::runtime_error("no pipe could be made at " + pipe_path);
        }
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", pipe_path.c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "2", 1); // leaves time for the music to be synthesised
        audio_.emplace("assets", AudioOutput::device);
    }
    TappedAudio(const TappedAudio&) = delete;
    TappedAudio& operator=(const TappedAudio&) = delete;
    ~TappedAudio() {
        // Closing the device waits for the audio thread, which waits for room in the pipe.
        std::thread drain([this] {
            for (std::array<char, page> rest{}; read(pipe_, rest.data(), rest.size()) > 0;) {
            }
        });
        audio_.reset();
        drain.join();
        close(pipe_);
    }

    Audio* operator->() { return &*audio_; }
    [[nodiscard]] const sound::Clip& mix() const { return mix_; }

    // Lets the mix run on for this long.
    void listen(float seconds) {
        std::size_t filled = mix_.size() * sizeof(float);
        mix_.resize(mix_.size() + 2 * sound::frames_in(seconds));
        for (const std::size_t size = mix_.size() * sizeof(float); filled < size;) {
            const ssize_t got =
                read(pipe_, reinterpret_cast<char*>(mix_.data()) + filled, size - filled);
            if (got <= 0) {
                throw std::runtime_error("the audio device is not playing");
            }
            filled += static_cast<std::size_t>(got);
        }
    }

private:
    static constexpr int page = 4096; // the least that a pipe holds

    int pipe_ = -1;
    std::optional<Audio> audio_;
    sound::Clip mix_;
};

} // namespace riposte::render
