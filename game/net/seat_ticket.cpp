#include "game/net/seat_ticket.h"

#include "game/net/crypto.h"
#include "game/net/protocol.h"
#include "game/replay/wire.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/text.h"

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <utility>

namespace riposte::game {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::days ticket_lifetime{7};

std::string hex_of_start(std::string_view bytes) {
    return hash_text(read_fixed(bytes, sizeof(std::uint64_t)));
}

// Newest first. It removes the tickets of any game that have expired.
auto tickets_named(const std::string& folder, const std::string& prefix) {
    std::multimap<fs::file_time_type, std::string, std::greater<>> tickets;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const fs::file_time_type written = entry.last_write_time(ignored);
        if (entry.path().filename().string().starts_with(prefix)) {
            tickets.emplace(written, entry.path());
        } else if (written < fs::file_time_type::clock::now() - ticket_lifetime) {
            fs::remove(entry, ignored);
        }
    }
    return tickets;
}

} // namespace

SeatTicket::SeatTicket(std::string folder, std::string_view game_id, std::string_view name)
    : folder_(std::move(folder)),
      prefix_(hex_of_start(hmac_sha512(game_id, name.substr(0, max_name_bytes)))) {
    try {
        if (folder_.empty()) {
            folder_ = data_folder() + "/seats";
        }
        for (const auto& [written, path] : tickets_named(folder_, prefix_)) {
            if (FileLock lock(path); !lock.busy()) {
                lock_.emplace(std::move(lock));
                path_ = path;
                secret_ = read_file(path, seat_secret_bytes);
                break;
            }
        }
    } catch (const BadInput&) {
        // A ticket that cannot be read reclaims nothing, and store() reports a bad folder.
    }
}

void SeatTicket::store(const std::string& secret) {
    if (!lock_) {
        make_folders(folder_);
        path_ = folder_ + '/' + prefix_ + '-' + hex_of_start(random_bytes(8));
    }
    OutputFile file(path_); // in place, since the lock belongs to this file and not to its name
    if (!lock_) {
        lock_.emplace(path_);
        std::error_code ignored; // the folder is private too
        fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write, ignored);
    }
    file.write(secret);
    file.close();
}

void SeatTicket::discard() {
    std::error_code ignored;
    fs::remove(path_, ignored);
}

} // namespace riposte::game
