#include "render/art/sprite_sheet.h"

#include "render/raster/png.h"
#include "support/error.h"
#include "support/json_reader.h"
#include "support/spelling.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numeric>

namespace riposte::render {
namespace {

constexpr int longest_frame = 65'535; // milliseconds, as in Aseprite

// What artists often call a motion, and the game's word for it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 15> tag_synonyms{
    {{"stand", "idle"},
     {"walk", "run"},
     {"move", "run"},
     {"wind_up", "windup"},
     {"attack", "strike"},
     {"hurt", "flinch"},
     {"hit", "flinch"},
     {"block", "guard"},
     {"roll", "dash"},
     {"dodge", "dash"},
     {"stun", "staggered"},
     {"death", "fall"},
     {"die", "fall"},
     {"dead", "fall"},
     {"victory", "cheer"}}};

const JsonInput& member_of(const JsonInput& object, const char* key, std::string_view where) {
    if (!object.is_object() || !object.contains(key)) {
        throw BadInput("{} has no \"{}\"", where, key);
    }
    return object.at(key);
}

int whole_in(const JsonInput& object, const char* key, int most, const std::string& where) {
    const JsonInput& value = member_of(object, key, where);
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > most || number != std::floor(number)) {
        throw BadInput("{}: \"{}\" must be a whole number from 0 to {}", where, key, most);
    }
    return static_cast<int>(number);
}

Point pair_in(const JsonInput& object, const char* x, const char* y, const std::string& where) {
    return Spot{whole_in(object, x, largest_png_side, where),
                whole_in(object, y, largest_png_side, where)};
}

// Tags count frames in the order in which a hash lists them, which parsed JSON forgets.
std::vector<std::string> frame_names_in(std::string_view text) {
    std::vector<std::string> names;
    bool in_frames = false;
    const auto note = [&](int depth, JsonInput::parse_event_t event, const JsonInput& key) {
        if (event == JsonInput::parse_event_t::key && depth == 1) {
            in_frames = key == "frames";
        } else if (event == JsonInput::parse_event_t::key && depth == 2 && in_frames) {
            names.push_back(key.get<std::string>());
        }
        return false;
    };
    std::ignore = JsonInput::parse(text, note, false);
    return names;
}

// A formatter may have sorted the names as text, which puts 10 before 2. Those that differ only in
// their last number go by that number.
void put_in_numbered_order(std::vector<std::string>& names) {
    const auto without_number = [](std::string name) {
        constexpr const char* digits = "0123456789";
        const std::size_t end = name.find_last_of(digits) + 1;
        const std::size_t start = end == 0 ? 0 : name.find_last_not_of(digits, end - 1) + 1;
        return name.erase(start, end - start);
    };
    const std::string pattern = without_number(names.front());
    if (std::ranges::all_of(names,
                            [&](const auto& name) { return without_number(name) == pattern; })) {
        std::ranges::sort(names, {}, [](const std::string& name) {
            return std::pair<std::size_t, std::string_view>(name.size(), name);
        });
    }
}

std::vector<const JsonInput*> frames_in(const JsonInput& frames, std::string_view text) {
    if (!frames.is_structured() || frames.empty() || frames.size() > most_sprite_frames) {
        throw BadInput("\"frames\" must list from 1 to {} frames", most_sprite_frames);
    }
    std::vector<const JsonInput*> all;
    if (frames.is_array()) {
        for (const JsonInput& frame : frames) {
            all.push_back(&frame);
        }
        return all;
    }
    std::vector<std::string> names = frame_names_in(text);
    if (names.size() != frames.size()) {
        throw BadInput("two frames have the same name; export it as an Array instead of a Hash");
    }
    put_in_numbered_order(names);
    for (const std::string& name : names) {
        all.push_back(&member_of(frames, name.c_str(), "\"frames\""));
    }
    return all;
}

void add_frame(SpriteSheet& sheet, const JsonInput& written, Point picture) {
    const std::string where = fmt::format("frame {}", sheet.frames.size());
    const JsonInput& box = member_of(written, "frame", where);
    const Point corner = pair_in(box, "x", "y", where);
    const Point size = pair_in(box, "w", "h", where);
    if (corner.x + size.x > picture.x || corner.y + size.y > picture.y) {
        throw BadInput("{} reaches outside the PNG, which is {} by {} pixels; export both again",
                       where, picture.x, picture.y);
    }
    if (written.contains("rotated") && written.at("rotated") != false) {
        throw BadInput("{} is rotated; export it without rotation", where);
    }
    SpriteFrame frame{.source = {corner.x, corner.y, size.x, size.y}};
    if (written.contains("spriteSourceSize")) {
        frame.corner = pair_in(written.at("spriteSourceSize"), "x", "y", where);
    }
    if (written.contains("duration")) {
        frame.milliseconds = std::max(1, whole_in(written, "duration", longest_frame, where));
    }
    if (sheet.frames.empty()) {
        sheet.canvas = written.contains("sourceSize")
                           ? pair_in(written.at("sourceSize"), "w", "h", where)
                           : size;
    }
    sheet.frames.push_back(frame);
}

Clip clip_of(const JsonInput& tag, std::size_t frames, const std::string& where) {
    const int to = whole_in(tag, "to", static_cast<int>(frames) - 1, where);
    const int from = whole_in(tag, "from", to, where);
    const JsonInput direction = tag.value("direction", JsonInput("forward"));
    const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
    const bool reversed = direction == "reverse" || direction == "pingpong_reverse";
    if (!bounces && !reversed && direction != "forward") {
        throw BadInput("{}: \"direction\" must be forward, reverse, pingpong or pingpong_reverse",
                       where);
    }
    Clip clip(static_cast<std::size_t>(to - from) + 1);
    std::iota(clip.begin(), clip.end(), static_cast<std::size_t>(from));
    if (reversed) {
        std::ranges::reverse(clip);
    }
    for (std::size_t back = clip.size() - 1; bounces && back > 1; --back) {
        clip.push_back(clip[back - 1]);
    }
    return clip;
}

void add_clips(SpriteSheet& sheet, const JsonInput& tags) {
    if (!tags.is_array() || tags.size() > most_sprite_tags) {
        throw BadInput("\"frameTags\" must be a list of at most {} tags", most_sprite_tags);
    }
    for (const JsonInput& tag : tags) {
        const JsonInput& name = member_of(tag, "name", "a tag");
        if (!name.is_string()) {
            throw BadInput("a tag's \"name\" must be text");
        }
        const auto word = name.get<std::string>();
        sheet.clips.emplace(canonical_id(word),
                            clip_of(tag, sheet.frames.size(), "tag " + in_quotes(word)));
    }
    for (const auto& [synonym, word] : tag_synonyms) {
        const auto found = sheet.clips.find(synonym);
        if (found != sheet.clips.end() && !sheet.clips.contains(word)) {
            sheet.clips.emplace(word, found->second);
            sheet.clips.erase(found);
        }
    }
}

} // namespace

const Clip* SpriteSheet::clip(std::string_view tag) const {
    const auto found = clips.find(tag);
    return found != clips.end() ? &found->second : nullptr;
}

int SpriteSheet::milliseconds_of(const Clip& clip) const {
    int sum = 0;
    for (const std::size_t frame : clip) {
        sum += frames[frame].milliseconds;
    }
    return sum;
}

std::size_t SpriteSheet::frame_at(const Clip& clip, int milliseconds) const {
    for (const std::size_t frame : clip) {
        milliseconds -= frames[frame].milliseconds;
        if (milliseconds < 0) {
            return frame;
        }
    }
    return clip.back();
}

SpriteSheet read_sprite_sheet(std::string_view json, Spot picture) {
    const JsonInput root = parse_json(json);
    SpriteSheet sheet;
    const JsonInput& frames = member_of(root, "frames", "it is no sheet from Aseprite, since it");
    const JsonInput meta = root.value("meta", JsonInput::object());
    if (meta.contains("size")) {
        const Point exported = pair_in(meta.at("size"), "w", "h", "the sheet's \"size\"");
        if (exported != Point{picture}) {
            throw BadInput("it is for a PNG of {} by {} pixels, not {} by {}; export both again",
                           exported.x, exported.y, picture.x, picture.y);
        }
    }
    for (const JsonInput* frame : frames_in(frames, json)) {
        add_frame(sheet, *frame, Point{picture});
    }
    if (meta.contains("frameTags")) {
        add_clips(sheet, meta.at("frameTags"));
    }
    Clip untagged(sheet.clips.empty() ? sheet.frames.size() : 1);
    std::iota(untagged.begin(), untagged.end(), std::size_t{0});
    sheet.clips.emplace("idle", untagged);
    return sheet;
}

SpriteSheet single_frame(Spot picture) {
    const Point size{picture};
    return {.frames = {{.source = {0, 0, size.x, size.y}}},
            .clips = {{"idle", Clip{0}}},
            .canvas = size};
}

std::vector<std::string> motion_tags() {
    return {"idle",    "run",       "windup", "strike", "flinch", "guard", "brace", "dash",
            "retreat", "staggered", "reel",   "flee",   "fall",   "yield", "cheer"};
}

} // namespace riposte::render
