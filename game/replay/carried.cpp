#include "game/replay/carried.h"

#include "game/content/load.h"
#include "game/content/uses.h"
#include "game/replay/record_json.h"
#include "game/replay/tables.h"
#include "game/replay/wire.h"
#include "support/files.h"

namespace riposte::game {
namespace {

constexpr std::size_t max_carried_pack_bytes = 16 * mebibyte; // the loader has the tighter limit
constexpr std::size_t max_carried_world_bytes = 16 * mebibyte;
constexpr std::size_t max_carried_entries = 65536;

} // namespace

std::string pack_to_bytes(const Pack& pack) {
    const PackSource source = portable_source(pack);
    std::string plain;
    put_text(plain, pack.stage.pack_id);
    put_number(plain, source.files.size());
    for (const PackFile& file : source.files) {
        put_text(plain, file.name);
        put_text(plain, file.text);
    }
    put_number(plain, source.overrides.size());
    for (const Override& change : source.overrides) {
        put_text(plain, change.path);
        put_text(plain, change.value);
    }
    return compress(plain);
}

PackSource source_from_bytes(std::string_view bytes, std::span<const sim::UsedPack> used_art) {
    const std::string plain = decompress(bytes, max_carried_pack_bytes);
    std::string_view in = plain;
    read_text(in); // the pack's id, which its files give too
    PackSource source{.uses = content::carried_uses(used_art)};
    source.files.resize(read_number(in, max_carried_entries));
    for (PackFile& file : source.files) {
        file.name = read_text(in);
        file.text = read_text(in);
    }
    source.overrides.resize(read_number(in, max_carried_entries));
    for (Override& change : source.overrides) {
        change.path = read_text(in);
        change.value = read_text(in);
    }
    return source;
}

SharedPack pack_from_bytes(std::string_view bytes) {
    const std::string plain = decompress(bytes, max_carried_pack_bytes);
    std::string_view in = plain;
    const std::string art = art_folder_named(std::string(read_text(in)));
    try {
        return pack_or_throw(try_compile_pack(source_from_bytes(bytes), art));
    } catch (const BadInput& error) {
        throw Malformed(error.what());
    }
}

void put_command(std::string& out, const sim::Command& command) {
    const char* row = reinterpret_cast<const char*>(&command);
    for_each_column(command_tables().back().columns, row, [&](const Column& column) {
        put_signed(out, column.get(row + column.offset));
    });
}

sim::Command read_command(std::string_view& in) {
    sim::Command command;
    char* row = reinterpret_cast<char*>(&command);
    for_each_column(command_tables().back().columns, row, [&](const Column& column) {
        const std::int64_t value = read_signed(in);
        if (!column.words.empty() && static_cast<std::size_t>(value) >= column.words.size()) {
            throw Malformed("a command's " + column.name + " is unknown");
        }
        column.set(row + column.offset, value);
    });
    return command;
}

std::string setup_to_bytes(const sim::Setup& setup) {
    return json_line(record_json(setup));
}

std::shared_ptr<const sim::Setup> setup_from_bytes(const sim::Rules& rules,
                                                   std::string_view bytes) {
    auto setup = std::make_shared<sim::Setup>();
    read_json(bytes, [&](const JsonInput& json) { read_record(json, *setup); });
    if (!sim::is_sound(rules, *setup)) {
        throw Malformed("its setup is unsound");
    }
    return setup;
}

std::string world_to_bytes(const sim::World& world) {
    const std::vector<std::uint8_t> saved = sim::save_world(world);
    return compress({reinterpret_cast<const char*>(saved.data()), saved.size()});
}

sim::LoadedWorld unpack_world(const sim::Rules& rules, std::string_view bytes) {
    const std::string plain = decompress(bytes, max_carried_world_bytes);
    return sim::load_world(rules,
                           {reinterpret_cast<const std::uint8_t*>(plain.data()), plain.size()});
}

sim::World world_from_bytes(const sim::Rules& rules, std::string_view bytes) {
    sim::LoadedWorld loaded = unpack_world(rules, bytes);
    if (!loaded.world) {
        throw Malformed("its world is unsound: " + loaded.error);
    }
    return std::move(*loaded.world);
}

} // namespace riposte::game
