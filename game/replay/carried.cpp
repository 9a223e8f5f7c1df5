#include "game/replay/carried.h"

#include "game/content/load.h"
#include "game/replay/wire.h"
#include "support/files.h"
#include "support/folders.h"

namespace riposte::game {
namespace {

constexpr std::size_t max_carried_pack_bytes = 16 * mebibyte; // the loader has the tighter limit
constexpr std::size_t max_carried_world_bytes = 16 * mebibyte;
constexpr std::size_t max_carried_entries = 65536;

std::string shipped_art_folder(std::string_view pack_id) {
    for (const std::string& shipped : shipped_packs()) {
        if (shipped == pack_id) {
            return data_root() + "/packs/" + shipped;
        }
    }
    return "";
}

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

SharedPack pack_from_bytes(std::string_view bytes, const std::string& art_folder) {
    const std::string plain = decompress(bytes, max_carried_pack_bytes);
    std::string_view in = plain;
    const std::string_view id = take_text(in);
    PackSource source;
    source.files.resize(take_number(in, max_carried_entries));
    for (PackFile& file : source.files) {
        file.name = take_text(in);
        file.text = take_text(in);
    }
    source.overrides.resize(take_number(in, max_carried_entries));
    for (Override& change : source.overrides) {
        change.path = take_text(in);
        change.value = take_text(in);
    }
    const std::string art = is_folder(art_folder) ? art_folder : shipped_art_folder(id);
    try {
        return pack_or_throw(try_compile_pack(std::move(source), art));
    } catch (const BadInput& error) {
        throw Malformed(error.what());
    }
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
