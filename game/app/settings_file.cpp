#include "game/app/settings_file.h"

#include "game/app/input/input_names.h"
#include "support/error.h"
#include "support/files.h"
#include "support/folders.h"

#include <algorithm>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace riposte::game {
namespace {

using Json = nlohmann::json;

constexpr int settings_format = 1;
constexpr int deepest_settings_nesting = 16;

Json parse_settings(const std::string& text) {
    bool too_deep = false;
    const auto shallow = [&too_deep](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        too_deep = too_deep || depth > deepest_settings_nesting;
        return !too_deep;
    };
    const Json file = Json::parse(text, shallow, false, true);
    return file.is_object() && !too_deep ? file : Json();
}

// Choices are stored by their place, which survives a change to their wording on screen.
bool read_row(const Json& value, const ui::SettingRow& row, ui::Settings& settings) {
    if (!value.is_number() && !value.is_boolean()) {
        return false;
    }
    const double number = value.is_boolean() ? (value.get<bool>() ? 1 : 0) : value.get<double>();
    row.set(settings, static_cast<int>(std::clamp<double>(number, row.least, row.most)));
    return true;
}

template <class Visit> void for_each_binding(Visit visit) {
    for (std::size_t control = 0; control < ui::control_count; ++control) {
        for (std::size_t slot = 0; slot < sim::count_of<ui::BindingSlot>; ++slot) {
            const auto named_control = static_cast<ui::Control>(control);
            const auto named_slot = static_cast<ui::BindingSlot>(slot);
            visit(named_control, named_slot,
                  fmt::format("{}.{}", sim::name_of(named_control), sim::name_of(named_slot)));
        }
    }
}

bool read_binding(const Json& value, ui::Control control, ui::BindingSlot slot,
                  ui::Bindings& bindings) {
    const std::optional<ui::Input> input =
        value.is_string() ? parse_stored_input(value.get<std::string>()) : std::nullopt;
    if (input && input->kind == ui::InputKind::none) {
        bindings.at(control, slot) = *input;
        return true;
    }
    if (!input || !ui::fits(slot, *input)) {
        return false;
    }
    ui::rebind(bindings, control, slot, *input);
    return true;
}

bool read_player_name(const Json& file, ui::Settings& settings) {
    const Json name = file.value("player_name", Json(""));
    if (!name.is_string() || name.get<std::string>().size() > ui::longest_player_name) {
        return false;
    }
    settings.player_name = name;
    return true;
}

// Takes every value that makes sense, and returns what is wrong with the rest, if anything.
std::string read_values(const Json& file, ui::Settings& settings) {
    if (!file.is_object()) {
        return "it is not a JSON object";
    }
    std::string fault;
    for (const ui::SettingRow& row : ui::setting_rows()) {
        const auto value = file.find(row.key);
        if (value != file.end() && !read_row(*value, row, settings)) {
            fault = fmt::format("{} is not a number", row.key);
        }
    }
    if (!read_player_name(file, settings)) {
        fault =
            fmt::format("player_name is not a text of at most {} bytes", ui::longest_player_name);
    }
    const Json bindings = file.value("bindings", Json::object());
    if (!bindings.is_object()) {
        return "bindings is not an object";
    }
    for_each_binding([&](ui::Control control, ui::BindingSlot slot, const std::string& key) {
        const auto value = bindings.find(key);
        if (value != bindings.end() && !read_binding(*value, control, slot, settings.bindings)) {
            fault = fmt::format("{} names no such key or button", key);
        }
    });
    return fault;
}

bool is_from_newer_version(const Json& file) {
    const auto format = file.find("format");
    return format != file.end() && format->is_number() && format->get<double>() > settings_format;
}

} // namespace

std::string settings_path() {
    return config_folder() + "/settings.json";
}

SettingsFile read_settings(const std::string& path, ui::Settings& settings) {
    SettingsFile file{.path = path};
    if (path.empty() || !path_exists(path)) {
        return file;
    }
    try {
        file.text = read_file(path, mebibyte);
        const Json values = parse_settings(file.text);
        const std::string fault = read_values(values, settings);
        if (is_from_newer_version(values)) {
            return {.notice = "Your settings are from a newer Riposte, so changes are not saved."};
        }
        if (!fault.empty()) {
            file.text.clear();
            file.notice = fmt::format("The settings file was damaged: {}. It is set aside as {}.",
                                      fault, set_aside(path));
            write_settings(file, settings);
        }
    } catch (const BadInput& error) {
        return {.notice = fmt::format("Settings are not saved: {}", error.what())};
    }
    return file;
}

void write_settings(const SettingsFile& file, const ui::Settings& settings) {
    if (file.path.empty()) {
        return;
    }
    Json values = parse_settings(file.text);
    values["format"] = settings_format;
    for (const ui::SettingRow& row : ui::setting_rows()) {
        values[std::string(row.key)] = row.get(settings);
    }
    values["player_name"] = settings.player_name;
    for_each_binding([&](ui::Control control, ui::BindingSlot slot, const std::string& key) {
        values["bindings"][key] = stored_input(settings.bindings.at(control, slot));
    });
    make_folders(file.path.substr(0, file.path.rfind('/')));
    write_atomically(file.path, values.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

} // namespace riposte::game
