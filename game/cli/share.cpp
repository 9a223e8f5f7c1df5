// `bundle`, `install` and `uninstall`.
#include "game/app/flow/check_media.h"
#include "game/cli/command.h"
#include "game/content/load.h"
#include "game/content/share/bundle.h"
#include "game/content/share/install.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/log.h"
#include "support/spelling.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

void print_left_out(const std::vector<std::string>& names) {
    if (!names.empty()) {
        print_line(printable("Left out, as no part of a pack: " + joined(names, ", ")));
    }
}

// A pack with a damaged picture or sound still loads, and nobody should pass it on unawares.
void log_warnings(const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) {
        log_warning(fmt::format("{}: {}", warning.place.file, warning.message));
    }
}

ExitCode write_bundle(const Arguments& arguments) {
    const std::string file = arguments.text("FILE");
    if (!canonical_id(file).ends_with(".zip")) {
        throw BadInput("a bundle's name ends in .zip, as '{}.zip' does", file);
    }
    const LoadResult loaded = try_load_pack(arguments.text("PACK"), {}, check_media);
    const SharedPack pack = pack_or_throw(loaded);
    log_warnings(loaded.diagnostics);
    const Parcel parcel = parcel_of(*pack);
    const std::string bytes = bundle_bytes(parcel, pack->stage.pack_id);
    write_atomically(file, bytes);
    if (arguments.has("--json")) {
        print_line(json_line({{"id", pack->stage.pack_id},
                              {"file", file},
                              {"bytes", bytes.size()},
                              {"files", mapped(parcel.files, &PackFile::name)},
                              {"left_out", parcel.left_out}}));
        return ExitCode::done;
    }
    print_line(printable(fmt::format("Wrote {}: {} KiB, files: {}", file,
                                     (bytes.size() + 1023) / 1024, parcel.files.size())));
    print_left_out(parcel.left_out);
    print_line("A friend drops it on the game's window, or runs: riposte install " +
               shell_word(file));
    return ExitCode::done;
}

ExitCode install(const Arguments& arguments) {
    const Installation done = install_pack(arguments.text("PATH"), check_media);
    log_warnings(done.warnings);
    const std::string& id = done.pack->stage.pack_id;
    if (arguments.has("--json")) {
        print_line(json_line({{"id", id},
                              {"folder", done.pack->location},
                              {"replaced", done.replaced.empty() ? Json() : Json(done.replaced)},
                              {"left_out", done.left_out}}));
        return ExitCode::done;
    }
    print_line(fmt::format("Installed {} in {}", id, done.pack->location));
    if (!done.replaced.empty()) {
        print_line("The pack that had that id is kept in " + done.replaced);
    }
    print_left_out(done.left_out);
    print_line("It is under Worlds in the game, or run: riposte play " + shell_word(id));
    return ExitCode::done;
}

ExitCode uninstall(const Arguments& arguments) {
    const std::string id = arguments.text("ID");
    const std::string place = uninstall_pack(id);
    print_line(arguments.has("--json")
                   ? json_line({{"id", id}, {"moved_to", place}})
                   : fmt::format("Uninstalled {}. Its files are kept in {}", id, place));
    return ExitCode::done;
}

} // namespace

Subcommand bundle_command() {
    Option file = atomic_output_option("FILE", "The ZIP file to write");
    file.required = true;
    return {"bundle",
            "Make one file of a pack, to send to a friend",
            {pack_argument(), file, json_option()},
            write_bundle,
            "It holds the pack's YAML, art, sound, README and licence, and any packs of your own "
            "that it uses."};
}

Subcommand install_command() {
    return {"install",
            "Add a pack to your own, so that the menus and commands know it by id",
            {file_argument("PATH", "A bundle, a pack's folder or one YAML file"), json_option()},
            install,
            "It installs a copy. A pack of yours with the same id is moved aside, not deleted."};
}

Subcommand uninstall_command() {
    return {"uninstall",
            "Take a pack out of your own",
            {argument("ID", "As 'riposte list' shows it"), json_option()},
            uninstall,
            "Its files are moved aside, and its saves and replays stay."};
}

} // namespace riposte::game
