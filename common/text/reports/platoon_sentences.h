#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// Returns text such as "4", or for several dice "3+5 = 8".
std::string dice_phrase(const wire::Roll& roll);
/// Returns text such as "Alpha must roll a D6 for Lewis gun, which returns on 4+."
std::string question_sentence(std::string_view platoon, const wire::Question& question);
/// Returns text such as "Table 1, rolled 6: A farmer lends his lorry."
std::string note_sentence(const wire::Note& note);
/// Returns text such as "upgrade S2" or "add a Medic".
std::string reward_phrase(const wire::Reward& reward);
/// Says what was done, without what came of it.
std::string deed_sentence(std::string_view platoon, const wire::Chapter& chapter);

// `fact_text` uses these.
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
