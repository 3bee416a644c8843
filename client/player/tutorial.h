#pragma once

#include <string>
#include <string_view>

#include "client/seat/picture/picture.h"

namespace vedette::client {

inline constexpr std::string_view kTutorialScenario = "drill";

/// Red scouts with a 4, Black's joker freezes it, and Red attacks and wins.
inline constexpr std::string_view kTutorialChance = R"(
cards = ["JH", "black-joker", "KS", "7D", "QH"]
dice = [4, 3, 6, 5, 5, 4, 3, 2, 1, 6, 5, 4, 2, 2, 1, 3]
)";

/// What to try next. It goes by the position, so it still makes sense if the player strays.
std::string tutorial_lesson(const Picture& picture);

}  // namespace vedette::client
