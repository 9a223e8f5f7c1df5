// Property tests, with RapidCheck.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>
#include <string>
#include <unordered_map>

namespace riposte::sim {

// Tries the property on this many generated cases, the same ones on every run. A case that breaks
// an RC_ASSERT is shrunk, and fails the test.
template <class Property> void check_property(int cases, Property property) {
    rc::detail::TestParams params;
    params.seed = 20'260'101;
    params.maxSuccess = cases;
    rc::detail::TestListenerAdapter quiet;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params, quiet,
                                  std::unordered_map<std::string, rc::detail::Reproduce>{});
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

// From `least` to `most`, both included, even in the first cases. It shrinks toward `least`.
inline rc::Gen<int> any_from(int least, int most) {
    return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

} // namespace riposte::sim
