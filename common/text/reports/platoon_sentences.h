#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// "4", or for several dice "3+5 = 8".
std::string dice_phrase(const wire::Roll& roll);
/// "Alpha must roll a D6 for Lewis gun, which returns on 4+."
std::string question_sentence(std::string_view platoon, const wire::Question& question);
/// "Table 1, rolled 6: A farmer lends his lorry."
std::string note_sentence(const wire::Note& note);
/// "upgrade S2", "add a Medic"
std::string reward_phrase(const wire::Reward& reward);
/// What was done, without what came of it.
std::string deed_sentence(std::string_view platoon, const wire::Chapter& chapter);

// For `fact_text`.
std::string fixture_sentence(const wire::Battle& fixture);
std::string lined_up_sentence(const wire::Battle& battle);
std::string platoon_sentence(const wire::PlatoonChanged& changed);
std::string platoon_sentence(const wire::PlatoonRevised& revised);
std::string platoon_sentence(const wire::PlatoonAsked& asked);
std::string platoon_sentence(const wire::Sequel& sequel);
std::string platoon_sentence(const wire::RoundPaired& paired);
std::string platoon_sentence(const wire::Challenge& challenge);
std::string platoon_sentence(const wire::Retired& retired);

}  // namespace vedette
