#include "render/audio/recording.h"

#include "support/error.h"

#include <SDL_audio.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <fmt/format.h>
#include <functional>
#include <sndfile.h>
#include <span>

namespace riposte::render::sound {
namespace {

constexpr int longest_recording_seconds = 360;
constexpr int most_channels = 8;
constexpr int lowest_rate = 4000;
constexpr int highest_rate = 192'000;

// libsndfile reads what is left of a WAV that is cut short, and reports nothing. One that was
// written to a pipe could not know its length, and claims about 2 or 4 GiB.
void refuse_if_cut_short(SNDFILE* file, const std::string& path) {
    constexpr unsigned least_unknown_length = 0x7F00'0000;
    SF_CHUNK_INFO whole{.id = "RIFF", .id_size = 4};
    const SF_CHUNK_ITERATOR* chunk = sf_get_chunk_iterator(file, &whole);
    std::error_code unreadable;
    const std::uintmax_t bytes = std::filesystem::file_size(path, unreadable);
    if (chunk != nullptr && sf_get_chunk_size(chunk, &whole) == SF_ERR_NO_ERROR &&
        whole.datalen > bytes && whole.datalen < least_unknown_length) {
        constexpr unsigned uncounted_bytes = 8; // the chunk's own name and length
        throw BadInput(fmt::format("this is cut short: it has {} of its {} bytes; copy or save it "
                                   "again",
                                   bytes, whole.datalen + uncounted_bytes));
    }
}

// A newer libsndfile opens an OGG that is cut short, and says so only in its log.
bool lacks_its_end(SNDFILE* file, const SF_INFO& info) {
    std::array<char, 4096> log{};
    sf_command(file, SFC_GET_LOG_INFO, log.data(), log.size());
    const std::string_view said = log.data();
    return info.frames == SF_COUNT_MAX ||
           said.find("Junk after the last page") != std::string_view::npos ||
           said.find("lacks an end-of-stream bit") != std::string_view::npos;
}

struct OpenRecording {
    SF_INFO info{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file;

    explicit OpenRecording(const std::string& path)
        : file(sf_open(path.c_str(), SFM_READ, &info), sf_close) {
        if (!file) {
            throw BadInput(fmt::format("this is damaged, or is no WAV or OGG sound ({})",
                                       sf_strerror(nullptr)));
        }
        refuse_if_cut_short(file.get(), path);
        if (info.frames <= 0 || lacks_its_end(file.get(), info)) {
            throw BadInput("this is damaged: it is empty, or its end is missing");
        }
        if (info.channels > most_channels || info.samplerate < lowest_rate ||
            info.samplerate > highest_rate) {
            throw BadInput(fmt::format("this has {} channels at {} Hz, and a recording may have {} "
                                       "channels and {} to {} Hz",
                                       info.channels, info.samplerate, most_channels, lowest_rate,
                                       highest_rate));
        }
        if (seconds() > longest_recording_seconds) {
            throw BadInput(fmt::format("this lasts {:.0f} seconds, and a recording may last {}",
                                       std::ceil(seconds()), longest_recording_seconds));
        }
    }

    [[nodiscard]] float seconds() const {
        return static_cast<float>(static_cast<double>(info.frames) / info.samplerate);
    }

    [[nodiscard]] std::size_t samples_a_second() const {
        return static_cast<std::size_t>(info.samplerate) * static_cast<std::size_t>(info.channels);
    }

    // OGG has the centre second and the subwoofer last, and SDL wants WAV's order.
    void order_channels(std::span<float> samples) const {
        if ((info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_OGG || info.channels < 6) {
            return;
        }
        for (auto frame = samples.begin(); frame != samples.end(); frame += info.channels) {
            std::swap(frame[1], frame[2]);
            std::rotate(frame + 3, frame + info.channels - 1, frame + info.channels);
        }
    }

    void each_second(const std::stop_token& stop,
                     const std::function<void(std::span<const float>)>& take) const {
        std::vector<float> buffer(samples_a_second());
        bool sounds = false;
        for (sf_count_t left = info.frames; left > 0 && !stop.stop_requested();) {
            const sf_count_t frames = sf_readf_float(file.get(), buffer.data(),
                                                     std::min<sf_count_t>(left, info.samplerate));
            if (frames <= 0) {
                throw BadInput("this is damaged: a part of it cannot be decoded");
            }
            left -= frames;
            const std::span samples(buffer.data(),
                                    static_cast<std::size_t>(frames * info.channels));
            for (float& sample : samples) {
                sample = std::isfinite(sample) ? std::clamp(sample, -1e6F, 1e6F) : 0;
                // Anything fainter is the noise that an editor adds to silence.
                sounds = sounds || std::abs(sample) > 1e-4F;
            }
            order_channels(samples);
            take(samples);
        }
        if (!sounds && !stop.stop_requested()) {
            throw BadInput("this holds only silence");
        }
    }
};

} // namespace

Recording examine_recording(const std::string& path) {
    std::error_code failure;
    return {path, OpenRecording(path).seconds(),
            std::filesystem::last_write_time(path, failure).time_since_epoch().count()};
}

Clip decode(const Recording& recording, float pitch_ratio, const std::stop_token& stop) {
    const OpenRecording source(recording.path);
    const float rate = static_cast<float>(source.info.samplerate) * pitch_ratio;
    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> stream(
        SDL_NewAudioStream(AUDIO_F32SYS, static_cast<Uint8>(source.info.channels),
                           static_cast<int>(rate), AUDIO_F32SYS, 2, sample_rate),
        SDL_FreeAudioStream);
    if (!stream) {
        throw BadInput(fmt::format("this cannot be converted ({})", SDL_GetError()));
    }
    Clip clip;
    clip.reserve(2 * frames_in(source.seconds() / pitch_ratio + 2));
    const auto convert = [&](std::span<const float> samples) {
        SDL_AudioStreamPut(stream.get(), samples.data(), static_cast<int>(samples.size_bytes()));
        const int bytes = SDL_AudioStreamAvailable(stream.get());
        const std::size_t filled = clip.size();
        clip.resize(filled + static_cast<std::size_t>(bytes) / sizeof(float));
        SDL_AudioStreamGet(stream.get(), clip.data() + filled, bytes);
    };
    source.each_second(stop, convert);
    // SDL_AudioStreamFlush loses the last samples, so silence pushes them out and is then cut off.
    convert(std::vector<float>(source.samples_a_second()));
    const double frames = static_cast<double>(source.info.frames) * sample_rate / std::floor(rate);
    clip.resize(2 * std::max<std::size_t>(1, static_cast<std::size_t>(frames)));
    return clip;
}

void listen_through(const Recording& recording) {
    OpenRecording(recording.path).each_second({}, [](std::span<const float>) {});
}

} // namespace riposte::render::sound
