#include "game/app/settings_file.h"

#include "game/app/input/input_names.h"
#include "support/error.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/json.h"
#include "support/json_reader.h"
#include "support/log.h"
#include "support/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace riposte::game {
namespace {

constexpr int settings_format = 1;

// Their defaults could hurt or expose someone who had turned them off, so in doubt each is 0.
const std::array<std::string, 4> guarded_keys{"flash_percent", "shake_percent", "camera_percent",
                                              "host_reach"};

struct StoredField {
    JsonPath path;
    std::string expected; // in words
    std::function<JsonInput(const ui::Settings&)> get;
    std::function<bool(ui::Settings&, const JsonInput&)> set; // false if it is no such value
};

// Choices are stored by their place, which survives a change to their wording on screen.
StoredField row_field(const ui::SettingRow& row) {
    const auto set = [row](ui::Settings& settings, const JsonInput& value) {
        if (!value.is_number() && !value.is_boolean()) {
            return false;
        }
        const double number = value.is_boolean() ? value.get<int>() : value.get<double>();
        row.set(settings, static_cast<int>(std::clamp<double>(number, row.least, row.most)));
        return true;
    };
    return {{std::string(row.key)}, "a number", row.get, set};
}

StoredField name_field() {
    const auto set = [](ui::Settings& settings, const JsonInput& value) {
        if (!value.is_string() || value.get<std::string>().size() > ui::longest_player_name) {
            return false;
        }
        settings.player_name = value;
        return true;
    };
    return {{"player_name"},
            fmt::format("a text of at most {} bytes", ui::longest_player_name),
            &ui::Settings::player_name,
            set};
}

StoredField binding_field(ui::Control control, ui::BindingSlot slot) {
    const auto get = [=](const ui::Settings& settings) {
        return stored_input(settings.bindings.at(control, slot));
    };
    const auto set = [=](ui::Settings& settings, const JsonInput& value) {
        const std::optional<ui::Input> input =
            value.is_string() ? parse_stored_input(value.get<std::string>()) : std::nullopt;
        if (input && input->kind == ui::InputKind::none) {
            settings.bindings.at(control, slot) = *input;
        } else if (input && ui::fits(slot, *input)) {
            ui::rebind(settings.bindings, control, slot, *input);
        } else {
            return false;
        }
        return true;
    };
    return {{"bindings", fmt::format("{}.{}", sim::name_of(control), sim::name_of(slot))},
            "a key or button that fits there",
            get,
            set};
}

std::vector<StoredField> stored_fields() {
    std::vector<StoredField> fields{name_field()};
    std::ranges::transform(ui::setting_rows(), std::back_inserter(fields), row_field);
    for (std::size_t control = 0; control < ui::control_count; ++control) {
        for (std::size_t slot = 0; slot < sim::count_of<ui::BindingSlot>; ++slot) {
            fields.push_back(binding_field(static_cast<ui::Control>(control),
                                           static_cast<ui::BindingSlot>(slot)));
        }
    }
    return fields;
}

struct ParsedSettings {
    ui::Settings settings;
    std::string notice;
    bool writable = true;
};

// Sets the one with this key to 0 if it is guarded. With no key, all of them.
void play_safe(ui::Settings& settings, std::string_view key = {}) {
    for (const ui::SettingRow& row : ui::setting_rows()) {
        if ((key.empty() || key == row.key) && std::ranges::count(guarded_keys, row.key) > 0) {
            row.set(settings, 0);
        }
    }
}

ParsedSettings unreadable(ui::Settings settings, const std::string& cause) {
    play_safe(settings);
    return {std::move(settings),
            cause + ". Until that is mended, settings are not saved, and flashes, shake, camera "
                    "motion and hosting "
                    "to the network start off.",
            false};
}

ParsedSettings parse_settings(const std::string& path, const std::string& text) {
    const auto& [members, fault] = outline_json(text);
    ParsedSettings parsed;
    const auto pass_over = [&](const JsonMember& member, const std::string& key,
                               const std::string& why) {
        parsed.notice = fmt::format("{}: line {}: {}, so it is not used{}.", path,
                                    line_at(text, member.after_key), why,
                                    parsed.notice.empty() ? "" : "; other lines have mistakes too");
        play_safe(parsed.settings, key);
    };
    const std::vector<StoredField> fields = stored_fields();
    for (const StoredField& field : fields) {
        const auto member = members.find(field.path);
        if (member != members.end() && !field.set(parsed.settings, member->second.value)) {
            pass_over(member->second, field.path.back(),
                      fmt::format("{} is not {}", field.path.back(), field.expected));
        }
    }
    // Someone who has turned the shake off wants a still picture, unless they say otherwise.
    if (!members.contains({"camera_percent"}) && parsed.settings.shake_percent == 0) {
        parsed.settings.camera_percent = 0;
    }
    for (const auto& [keys, member] : members) {
        if (keys.size() != 1 || std::ranges::count(fields, keys, &StoredField::path) > 0) {
            continue;
        }
        const std::string meant = near_miss(keys[0], guarded_keys);
        if (!meant.empty() && !members.contains({meant})) {
            pass_over(member, meant, fmt::format("{} should be spelt {}", keys[0], meant));
        } else if (keys[0] == "bindings" && !member.value.is_object()) {
            pass_over(member, keys[0], "bindings is not an object");
        }
    }
    if (!fault.empty() || !members.contains({}) || !members.at({}).value.is_object()) {
        return unreadable(parsed.settings,
                          path + ": " +
                              (fault.empty() ? "line 1: it is not a JSON object" : fault));
    }
    const JsonInput format = members.at({}).value.value("format", JsonInput());
    if (format.is_number() && format > settings_format) {
        return {parsed.settings,
                "Your settings are from a newer Riposte, so changes are not saved.", false};
    }
    return parsed;
}

void rebase_settings(SettingsFile& file, ui::Settings theirs, ui::Settings& settings) {
    theirs.fullscreen = file.stored.fullscreen; // one window filling the display is enough
    ui::Settings merged = theirs;
    for (const StoredField& field : stored_fields()) {
        if (field.get(settings) != field.get(file.stored)) {
            field.set(merged, field.get(settings));
        }
    }
    file.stored = std::move(theirs);
    settings = std::move(merged);
}

std::string whole_file(const ui::Settings& settings) {
    Json file{{"format", settings_format}};
    for (const StoredField& field : stored_fields()) {
        (field.path.size() > 1 ? file[field.path[0]] : file)[field.path.back()] =
            field.get(settings);
    }
    return json_indented(file);
}

// Reading a binding may swap it with another. Writing all that are unusual leaves none to chance.
std::string with_changes(std::string text, const ui::Settings& before, const ui::Settings& now) {
    const JsonOutline outline = outline_json(text);
    for (const StoredField& field : stored_fields()) {
        const bool implied = field.path.size() > 1 && !outline.members.contains(field.path) &&
                             field.get(now) != field.get({});
        if (field.get(now) != field.get(before) || (implied && now.bindings != before.bindings)) {
            set_member(text, field.path, field.get(now));
        }
    }
    return text;
}

} // namespace

std::string settings_path() {
    return config_folder() + "/settings.json";
}

SettingsFile read_settings(const std::string& path, ui::Settings& settings) {
    SettingsFile file{.path = path};
    ParsedSettings parsed{settings};
    try {
        if (!path.empty()) {
            remove_stale_drafts(path);
            file.seen = read_if_present(path, mebibyte);
        }
        if (file.seen) {
            parsed = parse_settings(path, *file.seen);
        }
    } catch (const BadInput& error) {
        parsed = unreadable(settings, error.what());
    }
    file.notice = parsed.notice;
    file.stored = settings = parsed.settings;
    return file;
}

bool refresh_settings(SettingsFile& file, ui::Settings& settings) {
    std::optional<std::string> text;
    try {
        text = file.path.empty() ? std::nullopt : read_if_present(file.path, mebibyte);
    } catch (const BadInput&) {
        return false; // the next write says why
    }
    if (std::exchange(file.seen, text) == text || !text) {
        return false;
    }
    const ParsedSettings parsed = parse_settings(file.path, *text);
    if (!parsed.notice.empty()) {
        log_warning(parsed.notice);
    }
    const ui::Settings before = settings;
    if (parsed.writable) {
        rebase_settings(file, parsed.settings, settings);
    }
    return settings != before;
}

void write_settings(SettingsFile& file, ui::Settings& settings) {
    if (file.path.empty()) {
        return;
    }
    const FileLock lock = lock_folder_of(file.path);
    const std::optional<std::string> old = read_if_present(file.path, mebibyte);
    if (old) {
        const ParsedSettings parsed = parse_settings(file.path, *old);
        const bool told = std::exchange(file.notice, parsed.notice) == parsed.notice;
        if (!parsed.writable && told) {
            return;
        }
        if (!parsed.writable) {
            throw BadInput(parsed.notice);
        }
        if (std::exchange(file.seen, old) != old) {
            rebase_settings(file, parsed.settings, settings);
        }
    }
    const std::string text = old ? with_changes(*old, file.stored, settings) : whole_file(settings);
    if (text != old) {
        write_atomically(file.path, text);
    }
    file.seen = text;
    file.stored = settings;
}

} // namespace riposte::game
