#include "render/art/art_files.h"

#include "render/raster/key.h"

#include <SDL_image.h>
#include <filesystem>

namespace riposte::render {

std::optional<std::string> read_art_file(const std::string& path) {
    constexpr std::uintmax_t most_bytes = 4U << 20U;
    std::error_code failure;
    if (std::filesystem::file_size(path, failure) > most_bytes || failure) {
        return std::nullopt;
    }
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&SDL_free)> data{SDL_LoadFile(path.c_str(), &size),
                                                          SDL_free};
    if (!data) {
        return std::nullopt;
    }
    return std::string{static_cast<const char*>(data.get()), size};
}

std::uint64_t art_stamp(const std::string& folder) {
    std::uint64_t stamp = 0;
    if (folder.empty()) {
        return stamp;
    }
    for (const char* kind : {"/figures", "/props", "/icons"}) {
        std::error_code failure;
        for (std::filesystem::directory_iterator entry{folder + kind, failure}, end; entry != end;
             entry.increment(failure)) {
            stamp += Key::of(entry->path().native(), entry->file_size(failure),
                             entry->last_write_time(failure).time_since_epoch().count())
                         .value;
        }
    }
    return stamp;
}

Image load_svg(const std::string& path, Spot size) {
    const std::optional<std::string> text = read_art_file(path);
    if (!text || text->empty() || size.x <= 0 || size.y <= 0) {
        return {};
    }
    SDL_RWops* stream = SDL_RWFromConstMem(text->data(), static_cast<int>(text->size()));
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface{
        IMG_LoadSizedSVG_RW(stream, size.x, size.y), SDL_FreeSurface};
    SDL_RWclose(stream);
    if (!surface) {
        return {};
    }
    Image image{{surface->w, surface->h}, {0, 0}};
    for (int y = 0; y < image.height; ++y) {
        const Uint8* from =
            static_cast<const Uint8*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch;
        for (int x = 0; x < image.width; ++x, from += 4) {
            image.row(y)[x] = premultiplied({from[0], from[1], from[2], from[3]});
        }
    }
    return image;
}

} // namespace riposte::render
