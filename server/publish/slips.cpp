#include "server/publish/slips.h"

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/drawing/qr_code.h"
#include "common/formats/html.h"
#include "common/net/web_link.h"
#include "common/protocol/repeated.h"
#include "server/publish/page.h"

namespace vedette::publish {
namespace {

std::string welcome_sentence(const journal::IssuedCode& code) {
  if (code.plays_both_sides()) {
    return "You play every side.";
  }
  if (code.umpire()) {
    return "You are the umpire, and see everything.";
  }
  if (code.side().empty()) {
    return code.has_platoon() ? "You command this platoon." : "You are a spectator.";
  }
  if (code.is_spare()) {
    return fmt::format("You command all of {}, over its players.", code.side());
  }
  if (code.has_command() && !code.has_platoon()) {
    return fmt::format("You lead this command, for {}.", code.side());
  }
  return fmt::format(
      fmt::runtime(code.has_platoon() ? "You command this platoon, for {}." : "You play {}."),
      code.side());
}

Html slip_html(const journal::ControlReply& issued, const journal::IssuedCode& code,
               const SlipLinks& links) {
  const std::string& link = links.page;
  const std::string own_link = seat_link(link, code.code());
  const std::string_view warning =
      link.starts_with("https:")
          ? R"( If your browser warns that the connection is not private, that is because the club made its own certificate: tap "Advanced" or "Show details", and go on.)"
          : "";
  return markup(
      R"(<article>{}<div><h2>{} <span class="campaign">{}</span></h2>
<p><b>{}</b> At the club, join its Wi-Fi first. Point your phone's camera at the square, or open:</p><code>{}</code>
<p>There is nothing to install, and the page says what to do.{} This slip is your seat, so show it to nobody.</p>
<p class="faint">At a console instead: <kbd>{} join {}</kbd>{}</p></div>{}</article>
)",
      qr_svg(own_link),
      capitalised(code.seat()) + (code.player().empty() ? "" : fmt::format(" ({})", code.player())),
      issued.campaign(), welcome_sentence(code), own_link, warning,
      code.umpire() && !code.plays_both_sides() ? "vedette-umpire" : "vedette", code.code(),
      issued.addresses().empty()
          ? Html{}
          : markup("<br>If it finds no server, add: --server {}", issued.addresses(0)),
      links.by_name.empty() ? Html{}
                            : markup("<figure>{}<figcaption>Use this square if the large one stops "
                                     "working.</figcaption></figure>",
                                     qr_svg(seat_link(links.by_name, code.code()))));
}

}  // namespace

Strings withhold_spare_codes(journal::ControlReply& issued) {
  Strings withheld;
  for (const journal::IssuedCode& code : issued.codes()) {
    if (code.is_spare()) {
      withheld.push_back(code.seat());
    }
  }
  erase_by(*issued.mutable_codes(), &journal::IssuedCode::is_spare, true);
  return withheld;
}

std::string slips_page(const journal::ControlReply& issued, const SlipLinks& links) {
  return whole_page(
      "Invitations to " + issued.campaign(), "slips",
      markup("<main>{}</main>", markup_of(issued.codes(), [&](const journal::IssuedCode& code) {
               return slip_html(issued, code, links);
             })));
}

}  // namespace vedette::publish
