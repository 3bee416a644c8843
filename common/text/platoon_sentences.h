#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// "4", or for several dice "3+5 = 8".
std::string dice_phrase(const wire::Roll& roll);
/// "Table 1, rolled 6: A farmer lends his lorry."
std::string note_sentence(const wire::Note& note);
/// "upgrade S2", "add a Medic"
std::string reward_phrase(const wire::Reward& reward);
/// What was done, without what came of it.
std::string deed_sentence(std::string_view platoon, const wire::Chapter& chapter);

/// Empty unless the fact concerns a platoon or its ladder.
std::optional<std::string> platoon_fact_sentence(const wire::Fact& fact);

}  // namespace vedette
