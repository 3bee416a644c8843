#pragma once

#include <string_view>

namespace vedette::test {

void fuzz_scenario(std::string_view input);
void fuzz_roster(std::string_view input);
/// The keys of a scenario's [map], so that the readers of each shape get all of the effort.
void fuzz_map(std::string_view input);
void fuzz_picture(std::string_view input);

}  // namespace vedette::test
