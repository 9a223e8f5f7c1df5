// Reads one figure's files, and makes sure that something of it can be seen.
#include "render/art/art_folder.h"
#include "render/art/art_keys.h"
#include "render/art/sprite_sheet.h"
#include "render/raster/picture.h"
#include "render/raster/png.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::render {
namespace {

constexpr float usual_sprite_height = 112;
constexpr float largest_frame = 640; // sheet units

// The first row of the frame with anything in it, and the row after the last.
std::pair<int, int> drawn_rows(const Image& picture, Rect frame) {
    const Spot least = nearest(frame.corner());
    const Spot most = nearest(frame.far_corner());
    std::pair<int, int> rows{0, 0};
    for (int y = least.y; y < most.y; ++y) {
        if (std::any_of(picture.row(y) + least.x, picture.row(y) + most.x,
                        [](Pixel pixel) { return pixel != 0; })) {
            rows = {rows.second == 0 ? y - least.y : rows.first, y - least.y + 1};
        }
    }
    return rows;
}

void report_idle_tags(const SpriteSheet& sheet, const std::string& path, const Rigs& rigs,
                      yaml::Diagnostics& mistakes) {
    std::vector<std::string> known = motion_tags();
    for (const std::string& move : move_names(rigs)) {
        known.push_back(move);
        known.push_back(move + "_windup");
    }
    for (const auto& [tag, clip] : sheet.clips) {
        if (!contains(known, tag)) {
            report_problem(path,
                           fmt::format("has a tag {}, which names no motion and is not played; {}",
                                       in_quotes(tag), suggestion(tag, known)),
                           mistakes);
        }
    }
}

// It stands on the lowest pixel of its first idle frame. Throws BadInput.
void fit_sprites(WrittenFigure& figure, SpriteSheet sheet, const Image& picture) {
    const SpriteFrame& first = sheet.frames[sheet.clips.at("idle").front()];
    const auto [top, bottom] = drawn_rows(picture, first.source);
    if (bottom == 0) {
        throw BadInput("its first idle frame is blank");
    }
    const auto tall = static_cast<float>(bottom - top);
    sheet.crisp = is_pixel_art(picture);
    sheet.ground = figure.ground.value_or(
        Point{std::floor(sheet.canvas.x / 2), first.corner.y + static_cast<float>(bottom)});
    sheet.unit = (figure.height > 0 ? figure.height : usual_sprite_height) / tall;
    if (figure.height == 0 && sheet.crisp && sheet.unit > 1) {
        sheet.unit = std::round(sheet.unit);
    }
    for (const SpriteFrame& frame : sheet.frames) {
        if (std::max(frame.source.width, frame.source.height) * sheet.unit > largest_frame) {
            throw BadInput("a frame would be over {} units across; trim its frames, or give it a "
                           "smaller `height`",
                           largest_frame);
        }
    }
    figure.height = tall * sheet.unit;
    figure.shadow = figure.shadow > 0 ? figure.shadow : 0.3F * figure.height;
    figure.sprites = std::make_shared<const SpriteSheet>(std::move(sheet));
}

bool read_sprites(WrittenFigure& figure, const FigureFiles& files, const Rigs& rigs,
                  yaml::Diagnostics& mistakes) {
    const std::string* blamed = &files.picture;
    try {
        const Image picture = load_picture(files.picture, own_size);
        // Several must fit in the cache together, or each would be decoded again for every pose.
        if (picture.pixels.size() > std::size_t{2048} * 2048) {
            throw BadInput("a sprite sheet may have as many pixels as 2048 by 2048");
        }
        SpriteSheet sheet = single_frame(picture.size());
        if (!files.frames.empty()) {
            blamed = &files.frames;
            sheet =
                read_sprite_sheet(read_file(files.frames, most_sheet_json_bytes), picture.size());
            report_idle_tags(sheet, files.frames, rigs, mistakes);
        }
        fit_sprites(figure, std::move(sheet), picture);
        return true;
    } catch (const BadInput& failure) {
        std::string_view cause = failure.what();
        const bool follows_name = cause.starts_with(*blamed + ": is ");
        cause.remove_prefix(follows_name ? blamed->size() + 2 : 0);
        report_problem(*blamed, fmt::format("{}{}", follows_name ? "" : "cannot be used: ", cause),
                       mistakes);
        return false;
    }
}

bool has_parts_to_see(const WrittenFigure& figure, const FigureFiles& files, const Rigs& rigs,
                      yaml::Diagnostics& mistakes) {
    const Layering standing = standing_parts(figure, rigs);
    if (standing.empty()) {
        report_problem(files.keys, "has no part that is shown while the figure stands", mistakes);
        return false;
    }
    std::map<std::string, Rect> parts;
    for (const auto& [name, part] : figure.parts) {
        parts.emplace(name, part.rect);
    }
    for (const auto& [phase, path] : yaml::with_paths(figure.phases, "phases")) {
        for (const auto& [name, part] : phase.parts) {
            parts.emplace(yaml::path_to(path, name), part.rect);
        }
    }
    if (files.shipped ||
        !report_problem(files.picture, file_problem(files.picture, figure.size, parts), mistakes)) {
        return true;
    }
    return file_problem(files.picture, figure.size).empty() &&
           std::ranges::any_of(standing, [&](const PartOnBone& slot) {
               return file_problem(files.picture, figure.size, {{"", slot.part.rect}}).empty();
           });
}

} // namespace

std::string file_problem(const std::string& path, Point size,
                         const std::map<std::string, Rect>& parts) try {
    return picture_problem(read_file(path, most_picture_bytes), size, parts, format_of(path));
} catch (const BadInput& failure) {
    return failure.what();
}

std::optional<WrittenFigure> read_figure_files(const FigureFiles& files, const Rigs& rigs,
                                               yaml::Diagnostics& mistakes) {
    const bool may_be_whole = format_of(files.picture) == PictureFormat::png;
    std::optional<WrittenFigure> figure =
        files.keys.empty() ? whole_figure() : read_figure(files.keys, rigs, mistakes, may_be_whole);
    if (!figure) {
        return std::nullopt;
    }
    figure->sheets = {{files.picture, figure->size}};
    if (!figure->parts.empty() && !files.frames.empty()) {
        report_problem(files.frames, "is not used, since the figure's YAML lists parts", mistakes);
    }
    const bool seen = figure->parts.empty() ? read_sprites(*figure, files, rigs, mistakes)
                                            : has_parts_to_see(*figure, files, rigs, mistakes);
    return seen ? figure : std::nullopt;
}

} // namespace riposte::render
