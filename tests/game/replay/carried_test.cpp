#include "game/content/load.h"
#include "game/replay/carried.h"
#include "game/replay/wire.h"
#include "support/files.h"
#include "tests/support/messages.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

TEST(CarriedPack, LeavesCommentsAndFileNamesAtHome) {
    const SharedPack pack = compile_pack(
        {{{"private/notes.yaml", "# private\nid: moor\nentities: [{id: hound}] # private"}},
         {{"entities.hound.hp", "9"}}});
    const std::string bytes = pack_to_bytes(*pack);
    EXPECT_TRUE(mentions(decompress(bytes, mebibyte), "hound"));
    EXPECT_FALSE(mentions(decompress(bytes, mebibyte), "private"));
    EXPECT_EQ(pack_from_bytes(bytes)->hash, pack->hash);
}

} // namespace
} // namespace riposte::game
