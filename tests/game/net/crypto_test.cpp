// The CPace vectors are those of draft-irtf-cfrg-cpace-21, appendix B.3.
#include "game/net/crypto.h"

#include <gtest/gtest.h>

#include <vector>

namespace riposte::game {
namespace {

std::string from_hex(const std::string& digits) {
    std::string bytes;
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        bytes += static_cast<char>(std::stoi(digits.substr(at, 2), nullptr, 16));
    }
    return bytes;
}

const std::string vector_session = from_hex("7e4b4791d6a8ef019b936c79fb7f2c57");

Cpace vector_party(Cpace::Role role, const std::string& scalar,
                   std::string_view password = "Password") {
    return {role, password, from_hex("0b415f696e69746961746f720b425f726573706f6e646572"),
            vector_session, from_hex(scalar)};
}

TEST(Cpace, ItGivesThePublishedSharesAndKey) {
    const Cpace a = vector_party(
        Cpace::Role::initiator, "da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08");
    const Cpace b = vector_party(
        Cpace::Role::responder, "d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d");
    EXPECT_EQ(a.share(),
              from_hex("d6bac480f2c386c394efc7c47adb9925dcd2630b64f240c50f8d0eec482b9157"));
    EXPECT_EQ(b.share(),
              from_hex("3ea7e0b19560d7c0b0f5734f63b955286dfa8232b5ebe63324e2d9e7433f7258"));
    const std::string key = from_hex("b69effbf61b51d56401c0f65601abe428de8206feaaf0e32198896dc"
                                     "ae7b35cd2b38950a39dfd5d4a79164614c2984f7daa460b588c1e80c"
                                     "3fa2068af7900447");
    const Cpace::Result at_a = a.finish("ADa", b.share(), "ADb").value();
    const Cpace::Result at_b = b.finish("ADb", a.share(), "ADa").value();
    EXPECT_EQ(at_a.key, key);
    EXPECT_EQ(at_b.key, key);
    EXPECT_EQ(at_a.own_tag, at_b.other_tag);
    EXPECT_EQ(at_b.own_tag, at_a.other_tag);
    EXPECT_NE(at_a.own_tag, at_a.other_tag) << "a tag sent back must not pass";
}

TEST(Cpace, ItAbortsOnThePublishedInvalidShares) {
    for (const Cpace::Role role : {Cpace::Role::initiator, Cpace::Role::responder}) {
        const Cpace party =
            vector_party(role, "7cd0e075fa7955ba52c02759a6c90dbbfc10e6d40aea8d283e407d88cf538a05");
        const std::string rest = "3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c";
        EXPECT_TRUE(party.finish("", from_hex("2c" + rest), ""));
        EXPECT_FALSE(party.finish("", from_hex("2b" + rest), ""));
        EXPECT_FALSE(party.finish("", std::string(32, '\0'), ""));
        EXPECT_FALSE(party.finish("", from_hex(rest), ""));
    }
}

TEST(Cpace, SharesAreFreshAndAnotherPasswordGivesAnotherKey) {
    const Cpace a = vector_party(Cpace::Role::initiator, "");
    EXPECT_NE(a.share(), vector_party(Cpace::Role::initiator, "").share());
    const Cpace b = vector_party(Cpace::Role::responder, "", "password");
    EXPECT_NE(a.finish("", b.share(), "")->key, b.finish("", a.share(), "")->key);
}

struct Ciphers : testing::Test {
    const std::string one_way = random_bytes(32);
    const std::string other_way = random_bytes(32);
    Cipher sender{one_way, other_way};
    Cipher receiver{other_way, one_way};
};

TEST_F(Ciphers, ADatagramThatIsChangedCutOrSentBackIsDroppedAndTheTrueOneStillOpens) {
    const std::string datagram = sender.encrypt("guard");
    for (std::size_t bit = 0; bit < 8 * datagram.size(); ++bit) {
        std::string changed = datagram;
        changed[bit / 8] ^= static_cast<char>(1U << bit % 8);
        EXPECT_FALSE(receiver.decrypt(changed)) << bit;
        EXPECT_FALSE(receiver.decrypt(datagram.substr(0, bit / 8)));
    }
    EXPECT_FALSE(sender.decrypt(datagram));
    EXPECT_EQ(receiver.decrypt(datagram), "guard");
}

TEST_F(Ciphers, ADatagramOpensOnceInAnyOrderWithinTheWindow) {
    std::vector<std::string> sent(1100);
    for (std::string& datagram : sent) {
        datagram = sender.encrypt("guard");
    }
    EXPECT_NE(sent[0].substr(8), sent[1].substr(8));
    for (const std::size_t at : {5, 3, 4, 1099, 76, 600}) {
        EXPECT_TRUE(receiver.decrypt(sent[at])) << at;
        EXPECT_FALSE(receiver.decrypt(sent[at])) << at;
    }
    for (const std::size_t at : {5, 75, 76, 1099}) {
        EXPECT_FALSE(receiver.decrypt(sent[at])) << at;
    }
}

} // namespace
} // namespace riposte::game
