#include "server/admin/page_wording.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace vedette::admin {

std::string without_terminal_advice(std::string message) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kRewordings{
      {{" on 0.0.0.0.", "."},
       {"another with --web", "another port in the settings"},
       {"another with --board", "another port in the settings"},
       // A port that was given for consoles has no setting.
       {", or choose another with --listen", ""}}};
  for (const auto& [phrase, replacement] : kRewordings) {
    if (const std::size_t at = message.find(phrase); at != std::string::npos) {
      message.replace(at, phrase.size(), replacement);
    }
  }
  // The sentences that advise a command come after those that say what is wrong.
  if (const std::size_t command = message.find("\"vedette-server "); command != std::string::npos) {
    const std::string_view before = std::string_view{message}.substr(0, command);
    const std::size_t end = std::max(before.rfind(". ") + 1, before.rfind(".\n") + 1);
    message.resize(end == 0 ? message.size() : end);
  }
  return message;
}

}  // namespace vedette::admin
