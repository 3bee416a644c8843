#pragma once

#include <algorithm>
#include <iterator>
#include <random>
#include <string>

#include "tests/support/scenario_spec.h"

namespace vedette::test {

/// Returns a JPEG of 60 kB that is like no other, since a colour profile survives the cleaning.
inline std::string unique_photograph(std::mt19937& random) {
  using namespace std::string_literals;
  std::string profile = "\xFF\xE2\xEA\x60ICC_PROFILE\0\1\1"s;
  std::generate_n(std::back_inserter(profile), 0xEA60 + 2 - profile.size(),
                  [&random] { return static_cast<char>(random()); });
  std::string file = source_file("tests/maps/turned.jpg");
  return file.insert(file.find("\xFF\xDB"), profile);
}

}  // namespace vedette::test
