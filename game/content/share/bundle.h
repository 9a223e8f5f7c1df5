// A bundle is a pack in a ZIP file.
#pragma once

#include "game/content/share/parcel.h"

namespace riposte::game {

// The files go in one folder of that name. The same parcel always gives the same bytes.
std::string bundle_bytes(const Parcel& parcel, const std::string& folder);

// Takes any ZIP of a pack's folder or of its contents, and trusts nothing in it. Every name and
// size is checked before a byte is unpacked. Throws BadInput.
Parcel read_bundle(std::string_view bytes);

} // namespace riposte::game
