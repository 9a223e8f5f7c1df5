// The bundle reader. Whatever it accepts must stay inside the pack's folder.
#include "game/content/share/bundle.h"
#include "support/error.h"
#include "tests/fuzz/require.h"

#include <filesystem>

namespace {

using namespace riposte;
using namespace riposte::game;

const std::string& sound_bundle() {
    static const std::string bytes = bundle_bytes(
        {{{"pack.yaml", "id: tiny"}, {"props/a.png", std::string(99, 'a')}, {".uses/b/b.yml", ""}}},
        "tiny");
    return bytes;
}

void read_and_judge(std::string_view bytes) try {
    for (const PackFile& file : read_bundle(bytes).files) {
        const std::string place = (std::filesystem::path("/pack") / file.name).lexically_normal();
        require(place.starts_with("/pack/"), "every file to be inside the pack's folder");
    }
} catch (const BadInput&) {
    return; // refusing is right; anything else that escapes is a finding
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    require(read_bundle(sound_bundle()).files.size() == 3, "its sound bundle to be read");
    return 0;
}

// Random bytes are seldom a ZIP file, so each input is also laid over a sound one, and made into
// the name of a file in one.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(reinterpret_cast<const char*>(data), size);
    read_and_judge(input);
    std::string overlaid = sound_bundle();
    for (std::size_t at = 0; at < std::min(size, overlaid.size()); ++at) {
        overlaid[at] = static_cast<char>(overlaid[at] ^ input[at]);
    }
    read_and_judge(overlaid);
    std::string renamed = sound_bundle();
    const std::string name = "tiny/props/a.png";
    for (std::size_t at = renamed.find(name); at != std::string::npos;
         at = renamed.find(name, at + 1)) {
        renamed.replace(at, std::min(size, name.size()), input.substr(0, name.size()));
    }
    read_and_judge(renamed);
    return 0;
}
