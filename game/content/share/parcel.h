// All of a pack that a friend needs, held in memory between a folder and a bundle.
#pragma once

#include "game/content/pack.h"
#include "support/files.h"

namespace riposte::game {

inline constexpr std::size_t max_parcel_files = 10'000;
inline constexpr std::size_t max_parcel_bytes = 256 * mebibyte;

// A parcel keeps each pack that it uses in a folder below this one, named by id. The loader passes
// over hidden folders, so their files are not read as the pack's own.
inline constexpr std::string_view carried_packs_folder = ".uses";

struct Parcel {
    std::vector<PackFile> files;       // each named from the pack's folder
    std::vector<std::string> left_out; // what lay among them, and is no part of a pack
};

// Whether a file is one that the game reads, or a README, licence or credits. Nothing else is sent
// or installed, so a designer's notes stay at home and a stranger's programs are never written.
bool belongs_in_parcel(std::string_view name);

// Throws BadInput when these are more than a parcel may hold.
void require_parcel_size(std::uint64_t files, std::uint64_t bytes);

// The pack's files, and those of the packs that it uses but for the shipped ones. Throws BadInput.
Parcel parcel_of(const Pack& pack);

} // namespace riposte::game
